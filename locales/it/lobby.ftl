lobby-pitch = Rispondi con lo stesso seme o numero, e svuota la mano. Le carte rimaste costano punti, e vince il totale più basso.
lobby-rounds = { $rounds } round
lobby-limit = Fuori a { $limit } punti
lobby-takes-minutes = Circa { $minutes } { $toLimit ->
    [yes] min, per più o meno { $rounds } round
   *[no] min
}
lobby-takes-days = { $rounds ->
    [1] Qualche giorno per il round
   *[other] Qualche giorno per ciascuno dei { $rounds } round
}
lobby-seats = Posti: { $taken } su { $seats }
lobby-host = host
lobby-needs-players = Gli amici premono Entra, oppure puoi aggiungere un computer.
lobby-needs-computer = Aggiungi un computer da sfidare.
lobby-host-starts = L’host preme Inizia. Dalle { $time } può farlo chiunque sia al tavolo.
lobby-you-start = Tutto pronto. Con una sola persona non c’è timer.
lobby-join = Entra
lobby-leave = Esci
lobby-start = Inizia
lobby-add-normal = Aggiungi CPU
lobby-add-easy = + Facile
lobby-add-hard = + Difficile
lobby-remove-computer = Togli CPU
lobby-settings = Opzioni
lobby-settings-help = Ogni scelta compare subito nella lobby.
lobby-settings-for-host = Solo l’host può cambiare durata, ritmo e regole.
lobby-length = Durata
lobby-pace = Ritmo
lobby-too-few-cards = Così le carte basterebbero solo per { $most } persone, e al tavolo siete in { $seated }. Dai meno carte, o libera un posto.
lobby-closed = Questa lobby di One Path Ends è chiusa. `/onepath join` ne apre un’altra.

waiting-start = **Hai un posto.** Le tue carte compariranno qui all’inizio della partita.
waiting-next-round = **Hai un posto.** Entrerai al prossimo round, con il totale più alto ancora in gioco.
waiting-needs-rival = Aspetta qualcuno, o premi **Aggiungi CPU** nella lobby.
waiting-paused = La partita è in pausa finché non torna qualcuno del tavolo.
waiting-overridden = La lobby era già aperta, quindi valgono le sue impostazioni e non le tue opzioni.
waiting-refresh = Aggiorna

presence-away = assente
presence-left = ritiro
presence-removed = espulsione
seats-former-player = Ex partecipante
seats-lock = Blocca tavolo
seats-unlock = Sblocca tavolo
seats-left-lobby = Hai liberato il tuo posto.
seats-leave-question = **Lasciare questa partita?**
seats-table = { $name }, in { $channel }
seats-solo-game = La tua partita in solitaria, in { $channel }
seats-leave-cost = Un computer prende il tuo posto, finisci dietro a chi resta e non puoi tornare.
seats-leave-ends-game = Finisce qui, e vale come sconfitta.
seats-leave-game = Lascia la partita
seats-remove-question = **Rimuovere { $name }?**
    Non potrà tornare a questo tavolo.
seats-remove-player = Rimuovi
seats-left-game = Hai lasciato la partita.
seats-removed = { $name } non è più al tavolo.
seats-removal-cost = Perché nessuno guadagni da un’espulsione, questa partita non potrebbe più darti né vittoria né rating in più.
seats-end-question = **Chiudere questo tavolo per tutti?**
    Al tavolo: { $names }.
seats-end-counts-as-leaving = Per te vale come abbandono: finisci dietro a chi resta, senza guadagnare vittoria né rating.
seats-end-table = Chiudi tavolo
seats-ended = Il tavolo è chiuso.

refusal-rounds-and-limit = Una partita finisce dopo alcuni round (`rounds`) o a un limite di punti (`limit`). Indica solo uno dei due.
refusal-not-seated = Non hai un posto a questo tavolo. `/onepath join` te ne trova uno.
refusal-no-table-here = Non sei a nessun tavolo in questo canale. Prendi posto con `/onepath join`.
refusal-table-over = Questo tavolo è chiuso. `/onepath join` ne apre un altro.
refusal-table-full = Tutti i posti di questo tavolo sono occupati. `/onepath join` ne apre un altro.
refusal-table-locked = Questo tavolo è bloccato per chi arriva tardi. `/onepath join` ne apre un altro.
refusal-last-round = Questo è l’ultimo round, quindi non si può più entrare. `/onepath join` apre un altro tavolo.
refusal-had-a-seat = Hai già avuto un posto in questa partita. `/onepath join` apre un altro tavolo.
refusal-was-removed = Ti è stato tolto il posto a questo tavolo, e non puoi tornarci. `/onepath join` ne trova un altro.
refusal-seated-elsewhere = Sei già a un altro tavolo in questo canale. Finisci lì, o usa `/onepath leave`.
refusal-too-many-seats = Sei già a { $tablesPerPlayer } tavoli, che è il limite. Prima finiscine o lasciane uno.
refusal-too-many-tables = Questo canale ha { $tablesPerChannel } tavoli, che è il limite. Prova in un thread o in un altro canale.
refusal-already-started = Questa partita è già iniziata. `/onepath hand` mostra le tue carte, e `/onepath leave` libera il posto.
refusal-too-few-players = Per giocare bisogna essere almeno in { $minSeats }. Aspetta qualcuno, o premi **Aggiungi CPU**.
refusal-host-starts = La partita la avvia l’host (👑) o chi modera. Dopo due minuti di lobby, può farlo chiunque sia al tavolo.
refusal-host-only = Può farlo solo l’host, che porta 👑.
refusal-host-or-moderator = Può farlo solo l’host (👑), o chi ha il permesso Gestire i messaggi.
refusal-slow-in-private-thread = A un tavolo lento servono i miei promemoria, e non posso scrivere in questo thread privato. @menzionami qui per farmi entrare, poi riprova.
refusal-no-computer = In questa lobby non ci sono computer da togliere.
refusal-player-not-seated = Quella persona non è a nessun tavolo in questo canale.
refusal-name-a-player = Non sei a nessun tavolo in questo canale. Per chiuderne uno altrui, indica in `player` qualcuno che ci gioca.
