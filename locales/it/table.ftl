table-setting = Cinque Reliquiari si destano all’Approdo della Sirena.
table-round = Round { $round }
table-round-of = Round { $round } di { $rounds }
table-round-to = Round { $round }, fuori a { $limit }
table-turn-of = Tocca a { $name }
table-ends = scade { $time }
table-paused = ⏸️ In pausa
table-any-card-opens = Apre una carta qualsiasi
table-call-card = Carta in tavola: { $card }
table-match = { $or ->
    [number] Gioca **{ $suit }** o **{ $number }**
    [dirge] Gioca **{ $suit }** o **una Nenia**
    [ally] Gioca **{ $suit }** o **un alleato** (medaglia)
   *[nothing] Gioca **{ $suit }**
}
table-call-alt = La Carta in tavola è { $card }, e il seme da seguire è { $suit }
table-cards = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } carte
}
table-points = { $points } pt
table-last-card = ultima carta!
table-out = fuori
table-host = host
table-clockwise = ⬇️ Il giro scende lungo la lista
table-anticlockwise = ⬆️ Il giro risale la lista
table-draw-pile = Mazzo { $cards }
table-next-round-joins = Dal prossimo round: { $names }
dirge-effect-resurrection = Devi riprendere uno scarto.
dirge-effect-good-fortune = Puoi aggiungere una carta qualsiasi.
dirge-effect-quickness = Chi viene dopo salta il turno.
dirge-effect-confusion = Il giro cambia verso.
dirge-effect-destruction = Gli altri pescano una carta.
table-no-confusion = In due non ha effetto
table-wild = Jolly: scegli il seme
table-abaddon = Va su qualsiasi carta, e scegli tu il seme.
table-ally = Un alleato. Se lo hai in mano a fine round, ti toglie { $medal } punti.
table-my-hand = La mia mano
table-im-back = Eccomi
table-resume = Riprendi
table-making-thread = Apro un thread…
table-playing-in = Si gioca in { $thread }
table-arrival = { $mentions } { $table }: le carte sono state date.
table-reminder = { $mention }, tocca a te in One Path Ends
table-paused-notice = ⏸️ Sono tutti assenti, quindi questa partita di One Path Ends è in pausa. Chiunque vi abbia carte può riprenderla.
table-resume-later = Entri al prossimo round. Solo chi ha carte può riprendere questa partita.
table-no-table = In questo canale non ci sono tavoli. `/onepath join` ne apre uno.

hand-you = Tu
hand-your-turn = Tocca a te
hand-no-match = Niente da giocare: peschi…
hand-playing-drawn = Va bene: la giochi…
hand-only-move = Fai l’unica mossa possibile…
hand-holding = { $points } pt in mano
hand-goal = 🎯 Svuota la mano prima degli altri. Ogni carta rimasta costa i punti che mostra, e vince il totale più basso.
hand-name-suit = Scegli un seme
hand-question-second-card = Aggiungi una carta o ti fermi?
hand-question-take = Quale scarto riprendi?
hand-question-suit = Qual è il prossimo seme?
hand-pick-to-play = Scegli una carta da giocare
hand-pick-to-take = Scegli una carta da riprendere
hand-draw = Pesca
hand-pass = Passa
hand-stop = Basta
hand-back = Indietro
hand-hint = Consiglio
hand-more = Altro
hand-refresh = Aggiorna
hand-alt = { $cards ->
    [one] La tua carta, che
   *[other] Le tue { $cards } carte: ognuna
} costa il suo numero, salvo indicazione. { $list }
hand-cost = Se il round finisse ora, le tue carte costerebbero **{ $points } pt**.
hand-away = Un computer sta giocando per te.
hand-last-to-stay = Gli altri hanno lasciato il tavolo, e dei computer giocano le loro carte. Finisci la partita per piazzarti davanti a loro.
hand-plays-in = Questo tavolo si è spostato in { $thread }
hand-no-seat = Non hai più un posto a questo tavolo. `/onepath join` ne trova un altro.
hand-left = Hai lasciato questa partita.
hand-removed = Ti è stato tolto il posto a questo tavolo.
hand-out-on-points = **Hai raggiunto il limite, quindi sei fuori.** Gli altri continuano.
hand-game-over = **La partita è finita.**
hand-overridden = Eri già in questa partita, quindi valgono le sue impostazioni e non le tue nuove opzioni. Puoi lasciarla con `/onepath leave`.

log-played = { $you ->
    [yes] Hai
   *[no] { $name } ha
} giocato { $card }
log-suit-is = il seme è { $suit }
log-others-draw = gli altri pescano
log-took = { $you ->
    [yes] Hai
   *[no] { $name } ha
} ripreso { $card }
log-drew = { $you ->
    [yes] Hai
   *[no] { $name } ha
} pescato una carta
log-drew-card = Hai pescato { $card }
log-passed = { $you ->
    [yes] Non avevi
   *[no] { $name } non aveva
} nulla da giocare né da pescare
log-stopped = { $you ->
    [yes] Non hai
   *[no] { $name } non ha
} giocato una seconda carta
log-skipped = { $you ->
    [yes] Hai
   *[no] { $name } ha
} saltato il turno
log-went-out = { $you ->
    [yes] Hai
   *[no] { $name } ha
} chiuso
log-reversed = Il giro ha cambiato verso
log-refilled = Gli scarti sono diventati il nuovo mazzo di pesca
log-timed-out = tempo scaduto
log-brief-took = { $you ->
    [yes] Hai
   *[no] { $name } ha
} preso { $card }
log-brief-drew = { $name } ha pescato
log-brief-passed = { $you ->
    [yes] Hai
   *[no] { $name } ha
} passato
log-brief-skipped = { $you ->
    [yes] Salti
   *[no] { $name } salta
} il turno

refusal-not-your-turn = Non è ancora il tuo turno.
refusal-only-watching = Non hai un posto a questo tavolo della serata, ma puoi seguirlo.
refusal-no-hints = I consigli sono per le partite in cui è entrata una sola persona.
