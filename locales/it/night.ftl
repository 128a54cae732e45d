night-title = Serata di gioco
night-heat = Girone { $number }
night-final = Finale
night-only-table = Serata di gioco
night-starts-at = **Inizia { $countdown }**
night-starts-on-tap = Comincia quando chi organizza preme **Inizia**.
night-players = **Partecipanti: { $players } su { $most }**
night-learn = Non conosci il gioco? Vedi `/onepath rules`.
night-nobody-yet = Premi **Entra** per aprire la lista.
night-one-table = Fino a { $heatSize } si gioca a un solo tavolo. Oltre, si sorteggiano i gironi, con una finale.
night-heats = In tutto fanno { $heats } gironi.
night-through = { $places ->
    [1] Chi vince il proprio girone va in finale.
   *[other] I primi due posti di ogni girone valgono la finale.
}
night-ties = In caso di parità passa chi ha meno punti nell’ultima mano, poi si sorteggia.
night-time-limit = Il tempo scade al più tardi { $countdown }.
night-went-through = In finale: { $names }
night-nobody-through = Nessuno ha passato il turno.
night-join = Entra
night-leave = Esci
night-start = Inizia
night-cancel = Annulla
night-remove = Rimuovi…
night-remove-question = **Chi togliere dalla lista?** Non potrà più iscriversi a questa serata.
night-nobody-to-remove = Ancora nessuna iscrizione.
night-removed = Non è più in lista.
night-call = { $when ->
    [none] Iscrizioni aperte per una serata di gioco.
   *[other] Iscrizioni aperte per la serata di gioco: { $when }.
}
night-count-me-in = Ci sto
night-entered = ✅ Sei in lista.
night-check-in = Presente
night-check-in-planned = L’appello inizia { $minutes } minuti prima. Riceverai una menzione.
night-check-in-open = Gioca solo chi risponde all’appello. Iscriversi ora vale come risposta.
night-check-in-call = La serata di gioco sta per iniziare. Rispondi all’appello per giocare.
night-checked-in = ✅ Presenza confermata. Riceverai una menzione al tuo tavolo.
night-drop = Ritirati
night-drop-question = **Rinunciare al tuo posto in finale?** Passa a chi ti segue nel girone.
night-give-up-place = Rinuncia
night-ending-channel-busy = La serata di questa settimana salta: un’altra ha occupato il canale fino a oltre il suo orario.
night-my-table = Il mio tavolo
night-what-next = E adesso?
night-call-time = Stop al tempo
night-champions = { $champions ->
    [1] { $names } vince il titolo
   *[other] { $names } condividono il titolo
}
night-summary = Una serata di One Path Ends, con { $players ->
    [one] { $players } partecipante
   *[other] { $players } partecipanti
}
night-lone-qualifier = Nessun altro ha superato i gironi, quindi non c’è stata finale.
night-trophy = Un trofeo per chi ha { $champions ->
    [1] vinto
   *[other] vinto a pari merito
} una serata di gioco con { $players ->
    [one] { $players } partecipante.
   *[other] { $players } partecipanti.
}
night-no-champion = La serata finisce senza titolo: nessuno è arrivato in fondo.
night-ending-cancelled = La serata di gioco è stata annullata.
night-ending-too-few = La serata di gioco salta: sono venute meno di { $minSeats } persone.
night-ending-missed = La serata di gioco salta: ero irraggiungibile all’ora d’inizio. `/onepath night` ne apre un’altra.
night-ending-never-started = La serata di gioco salta: nessuno l’ha avviata entro { $hours } ore.
night-own-in-thread = Vai in { $link } e premi **La mia mano**.
night-own-in-place = **{ $table }**: `/onepath hand` mostra le tue carte.
night-own-through = Sei in finale. Riceverai una menzione quando inizia.
night-own-out = La tua serata è finita, ma puoi seguire ogni tavolo nel suo thread.
night-own-watching = Stasera non giochi, ma puoi seguire ogni tavolo nel suo thread.
night-time-question = **Fermare i tavoli ancora in gioco?**
    Finiscono ora, e decidono i totali attuali. Dove nessun round è stato conteggiato, decidono i punti in mano.
night-time-cost = Stai giocando, quindi la tua partita non potrebbe più darti né vittoria né rating in più.
night-end-now = Fermali ora
night-time-called = Il tempo è scaduto.
night-cancel-question = **Annullare questa serata di gioco?**
    I tavoli in gioco si chiudono, e il titolo non viene assegnato.
night-call-off = Annullala
night-keep = Tienila
night-already-open = Questo canale ha già una serata di gioco, quindi la ripubblico. Annullala, o usa un altro canale.

refusal-manage-events = Solo chi ha il permesso **Gestire gli eventi** o **Gestire i messaggi** può organizzare una serata di gioco.
refusal-night-needs-channel = Ogni tavolo di una serata gioca in un thread tutto suo, e qui non se ne possono creare. Usa un normale canale testuale.
refusal-night-needs-threads = Ogni tavolo di una serata gioca in un thread tutto suo. Per questo mi servono **Creare thread pubblici** e **Inviare messaggi nei thread** in questo canale.
refusal-night-deck-too-small = Una finale può avere { $finalSize } partecipanti, e questo mazzo non basta. Scegli una mano più piccola o un altro mazzo in `/viajero settings`.
refusal-night-full = Tutti e { $maxEntrants } i posti sono occupati. Se qualcuno esce, se ne libera uno.
refusal-night-started = Questa serata è già iniziata. **Il mio tavolo** mostra dove giochi.
refusal-night-over = Questa serata è finita. `/onepath join` apre un tavolo.
refusal-night-too-few = Per una serata di gioco servono almeno { $minSeats } persone.
refusal-night-moved-on = Quei tavoli hanno già finito, quindi non è cambiato nulla.
refusal-organiser-only = Può farlo solo chi organizza, o chi ha il permesso **Gestire gli eventi** o **Gestire i messaggi**.
refusal-already-entered = Sei in lista. Riceverai una menzione al tuo tavolo all’inizio della serata.
refusal-not-entered = Non sei in lista. Iscriviti con **Entra**.
refusal-night-removed = Il tuo nome è stato tolto dalla lista di questa serata.
refusal-night-too-few-checked-in = L’appello è iniziato, e finora hanno risposto meno di { $minSeats } persone.
refusal-night-no-place = Non sei in attesa della finale. Una volta date le carte, `/onepath leave` libera il tuo posto.
refusal-night-two-times = Indica **starts_in** oppure **time** (con **day** e **weekly**), non entrambi.
refusal-night-needs-time = Aggiungi anche **time**, come `20:00` o `20:30`.
refusal-night-clashes = Le iscrizioni alla serata settimanale di questo canale aprono prima di allora, e un canale ospita una serata alla volta. Salta quella settimana, o usa un altro canale.
refusal-time-unreadable = Non capisco quell’ora. Scrivila come `20:00`, `20:30` o `8pm`.
refusal-time-ambiguous = Quell’ora può essere di mattina o di sera. Scrivila come `20:00` o `08:00`, o aggiungi am o pm, come in `8pm`.
refusal-time-passed = Oggi quell’ora è già passata nel fuso del server, che trovi in `/viajero settings`.
refusal-weekly-over = Quella serata settimanale è terminata. `/onepath night` ne crea un’altra.
refusal-too-many-weeklies = Un server può avere { $maxWeeklies } serate settimanali. Prima terminane una, in `/viajero settings`.

weekly-title = Serata settimanale
weekly-every = Ogni { $day } alle { $time }
weekly-next = Prossima: { $when }
weekly-sign-up = { $role ->
    [none] Le iscrizioni aprono qui il giorno prima.
   *[other] Le iscrizioni aprono qui il giorno prima, con una menzione a { $role }.
}
weekly-how = Per crearne una, usa `/onepath night` con un giorno, un’ora e **weekly**.
weekly-skip = Salta una volta
weekly-skip-question = **Saltare questa serata: { $when }?**
weekly-skip-it = Saltala
weekly-skipped = Saltata. La prossima: { $when }.
weekly-end = Termina
weekly-end-question = **Terminare questa serata settimanale?** Si annullano anche le iscrizioni aperte.
weekly-end-it = Terminala
weekly-goes-on = Quella della prossima settimana è confermata.
weekly-ending-ended = La serata settimanale è stata terminata.
weekly-ending-thin = La serata settimanale si ferma, dopo { $nights } di fila con troppo poca gente. `/onepath night` la fa ripartire.
weekly-already-open = Questo canale ha già una serata settimanale, quindi la ripubblico. Terminala, o usa un altro canale.
