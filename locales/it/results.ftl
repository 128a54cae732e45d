scores-button = Punteggi
scores-total = totale { $total }
scores-own-cards = Le tue carte: { $sum }
scores-floor = Fa { $sum }, e una mano non vale mai meno di 0.
scores-alt = Le carte rimaste in ogni mano. { $hands }
scores-next-round = Prossimo round
scores-dealing = Il prossimo round sta per iniziare.
scores-waiting = Carte in arrivo…
scores-begun = Il round { $round } è iniziato.
scores-see-result = Vedi il risultato
scores-all-moves = Tutte le mosse
scores-no-moves = Non è stata ancora giocata nessuna carta.
scores-earlier = ‹ Prima
scores-later = Dopo ›
scores-back = Indietro
scores-standings = Classifica finale
scores-finale-alt = La partita, round per round. I punti di ogni partecipante, dal primo all’ultimo posto: { $rounds }
scores-rematch = Rivincita
scores-play-again = Rigioca
scores-try-solo = Gioca anche tu con `/onepath solo`

result-won = { $winners ->
    [1] Vince { $names }
   *[other] { $names } vincono a pari merito
}
result-stand-in = 🤖 CPU al posto di { $name }
result-hands-decide = Il tempo è scaduto, quindi decidono i punti in mano
result-no-score = Nessun round è stato conteggiato, quindi non vince nessuno
result-no-winner = Nessuno è arrivato in fondo, quindi non vince nessuno
result-void = La partita è stata interrotta, quindi non vince nessuno
result-humans-out = Restavano solo computer, quindi decidono i totali attuali.
result-left = { $name } ha lasciato il tavolo, quindi la partita è finita in anticipo.
result-ended-early-deserted = Non c’era più nessuno, quindi la partita è finita in anticipo.
result-ended-early-stopped = La partita è stata chiusa in anticipo.
result-ended-early-idle = La partita si è chiusa dopo una settimana senza mosse.
result-ended-early-channel-gone = La partita si è chiusa con il suo canale.
result-ended-early-endless = Un round ha superato { NUMBER($mostMoves, useGrouping: "always") } mosse e rischiava di non finire mai, quindi la partita si è fermata in anticipo.
result-ended-early-time-called = Il tempo è scaduto, quindi decidono i totali attuali.
result-out-after = fuori dopo il round { $round }
result-reason-left = ritiro, quindi dietro al resto del tavolo
result-reason-away = assente, quindi dietro al resto del tavolo
result-reason-removed = espulsione: ha proseguito un computer
result-reason-never-came = forfait
result-reason-newcomer = ingresso tardivo, senza round conteggiati

careers-rating = rating { $rating } ({ $change })
careers-no-gain = Il rating sale solo se superi un’altra persona, resti fino alla fine e non rimuovi nessuno. Conta una sola vittoria a tavolino al giorno.
careers-tally = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}
careers-games = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
careers-nobody-rated = Qui nessuno ha ancora un rating. `/onepath join` apre un tavolo.
careers-not-in-dms = I rating si tengono nei server. `/onepath stats` mostra le tue partite qui.
careers-what-is-rated = Valgono per il rating le partite in un server con almeno due persone, secondo l’ordine tra le persone.
careers-no-games = Qui non ci sono ancora partite finite. `/onepath join` apre un tavolo.
careers-mean-points = Media punti a round: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Rating: **{ $rating }** (posto { $place })
careers-unrated = Ancora nessun rating: serve una partita in un server contro un’altra persona, giocata dal primo round.
careers-rating-cleared = Al momento nessun rating: la prossima partita classificata ne avvia uno nuovo.
careers-best-human = Primo posto tra le persone in { $wins ->
    [one] { $wins } partita classificata
   *[other] { $wins } partite classificate
} su { $games }
careers-ahead-of = Davanti ai computer di livello { $level } in { $wins ->
    [one] { $wins } partita
   *[other] { $wins } partite
} su { $games }
