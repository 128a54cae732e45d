post-be-first = Le stesse 54 carte per tutti, e un solo tentativo. Nessuno è ancora partito.
post-streak = 🔥 Serie del server: { $days ->
    [one] **{ $days } giorno**
   *[other] **{ $days } giorni**
}
post-week-winner = { $winners ->
    [one] 🏆 La settimana scorsa ha vinto { $names }
   *[other] 🏆 La settimana scorsa hanno vinto { $names }
}

settings-page-daily = Post
settings-about-daily = Un post al giorno che invita tutti al sentiero del giorno.
post-here = Post del giorno qui
post-stop = Ferma
post-status-on = ✅ Pubblicato ogni giorno in { $channel }
post-status-silent = 💤 Nessuno percorre il sentiero da una settimana. I post in { $channel } riprendono al prossimo viaggio.
post-status-off = È disattivato.
post-status-channel-gone = ⚠️ Si è fermato perché il canale è stato eliminato, o ho lasciato il server.
post-status-no-permission = ⚠️ Si è fermato perché non posso vedere { $channel } o scriverci. Consentilo, e scegli di nuovo il canale.
post-status-failed = ⚠️ Si è fermato per un mio errore. Scegli di nuovo il canale.
post-pick-channel = Scegli un canale
post-hour = Ora, nel fuso { $zone }
post-role = Ruolo da menzionare
post-no-role = Nessuno

refusal-post-needs-text-channel = Il post del giorno richiede un canale testuale o di annunci, non un thread, un forum o una chat vocale.
refusal-post-needs-game-channel = In quel canale non si possono iniziare partite, quindi nessuno potrebbe partire dal post. Scegli uno dei canali di gioco di `/viajero settings`.
