### Why a role cannot be pinged. The words in bold are Discord's own.

refusal-role-everyone = I never ping a whole server. Pick a role for those who want to hear about games.
refusal-role-closed-to-you = You may not mention that role here, so I will not do it for you. Pick another, or have **Allow anyone to @mention this role** turned on for it.
refusal-role-closed-to-me = I may not mention that role here. Pick another, or turn on **Allow anyone to @mention this role** for it.
refusal-role-closed-elsewhere = I cannot tell from here whether we may both mention that role in that channel. Pick it from there, or turn on **Allow anyone to @mention this role** for it.
