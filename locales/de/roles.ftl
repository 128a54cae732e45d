refusal-role-everyone = Ich pinge nie einen ganzen Server. Wähle eine Rolle für alle, die von Spielen hören wollen.
refusal-role-closed-to-you = Du darfst diese Rolle hier nicht erwähnen, also tue ich es auch nicht für dich. Wähle eine andere oder lass für sie **Jedem erlauben, diese Rolle zu @erwähnen** einschalten.
refusal-role-closed-to-me = Ich darf diese Rolle hier nicht erwähnen. Wähle eine andere oder schalte für sie **Jedem erlauben, diese Rolle zu @erwähnen** ein.
refusal-role-closed-elsewhere = Von hier aus sehe ich nicht, ob wir beide diese Rolle in jenem Kanal erwähnen dürfen. Wähle sie von dort aus oder schalte für sie **Jedem erlauben, diese Rolle zu @erwähnen** ein.
