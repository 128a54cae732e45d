sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Il Bivio
sendero-kind-daily = Sentiero del giorno
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Reliquie
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } { $amount ->
    [one] Reliquia
   *[other] Reliquie
}
sendero-suit-H = Cuori: cure
sendero-suit-D = Quadri: tesori
sendero-suit-C = Fiori: pericoli
sendero-suit-S = Picche: nemici
sendero-jokers = Jolly
sendero-move-draw = Pesca
sendero-move-walk = Prosegui
sendero-move-attack = Attacca
sendero-move-flee = Fuggi
sendero-move-coin = Testa o croce
sendero-move-die = Tira il dado
sendero-trailhead = Il Sentiero del Nord
sendero-aim = Sopravvivi a tutte e { $cards } le carte, e raccogli Reliquie. La Vida è la tua vita, e la Fuerza vince gli scontri.
sendero-how-to-walk = **Pesca** gira una carta. **Prosegui** porta alla prossima scelta, figura o jolly.
sendero-author = Un gioco di Ronald Roybal
sendero-on-the-way = Lungo la strada
sendero-already-full = La Vida è già al massimo
sendero-no-change = Non cambia nulla
sendero-becomes = { $stat } a { $value }
sendero-halved = Reliquie dimezzate
sendero-enemy = PV { $hp } · Danni { $damage }
sendero-facing = Hai di fronte: **{ $enemy }**
sendero-choose-in-fight = Entrambe le scelte chiudono lo scontro.
sendero-too-weak = 🚫 **Attacca** richiede { $needed } Fuerza, e ne hai { $held }.
sendero-needs = richiede { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Attaccare** sarebbe fatale.
   *[flee] **Fuggire** sarebbe fatale.
}
sendero-chose-attack = Hai attaccato
sendero-chose-flee = Hai scelto la fuga
sendero-stakes = 50 e 50: +{ $prize } Reliquie o −{ $price } Vida
sendero-bargain = Con testa, o da { $roll } in su col dado, vinci **{ $prize } Reliquie**. Tutto il resto costa { $fatal ->
    [yes] quel che ti rimane, **{ $left } Vida**, e sarebbe ☠️ fatale.
   *[no] **{ $price } Vida**.
} Le probabilità sono pari, e non ci si può tirare indietro.
sendero-rolled = Hai fatto { $number }
sendero-won-bargain = Vinci tu
sendero-lost-bargain = Vince il Diavolo
sendero-scene-alt = Una scena del sentiero nell’alto deserto, in una cornice di latta: { $scene }
sendero-ending-alt = Un grafico del viaggio lungo { $drawn ->
    [one] { $drawn } carta
   *[other] { $drawn } carte
}, che finisce con { $vida } Vida e { $relics ->
    [one] { $relics } Reliquia
   *[other] { $relics } Reliquie
}
sendero-victory = 🌄 Hai superato il sentiero
sendero-defeat = 🕯️ Hai perso la vita sul sentiero
sendero-score = Punteggio: { $relics ->
    [one] { $relics } Reliquia
   *[other] { $relics } Reliquie
}
sendero-joker-took = { $joker } ha preso { $relics ->
    [one] **{ $relics } Reliquia**
   *[other] **{ $relics } Reliquie**
} alla carta { $card }.
sendero-hopeless = Nessuna scelta avrebbe salvato questo viaggio.
sendero-new-best = ⭐ Il tuo record personale!
sendero-best = Record personale: **{ $relics }**
sendero-rank = Il tuo posto in questo server: **{ $place }** su { $of }
sendero-play-again = Rigioca
sendero-summary-victory = 🌄 in salvo
sendero-summary-defeat = 🕯️ cade alla carta { $card }
sendero-summary-abandoned = torna indietro alla carta { $card }
sendero-one-at-atime = Hai già un viaggio in corso: **{ $game }**, alla carta { $drawn }. Finiscilo, o rinuncia con `/sendero abandon`.
sendero-resume = Riprendilo
sendero-abandon = Abbandona
sendero-abandon-question = **Abbandonare il viaggio?**
    Sei alla carta { $drawn } con { $relics ->
        [one] { $relics } Reliquia.
       *[other] { $relics } Reliquie.
    } Non avrà punteggio, e conterà come perso.
sendero-abandoned = Hai abbandonato il viaggio. `/sendero start` ne inizia un altro.
sendero-already-over = Quel viaggio è già finito, quindi non è cambiato nulla.
sendero-abandon-other = Per rinunciare al viaggio attuale, usa `/sendero abandon`.
sendero-turned-back = Hai fatto dietrofront
sendero-no-score = Un viaggio abbandonato non ha punteggio.
sendero-period-all = Di sempre
sendero-period-week = Ultimi 7 giorni
sendero-period-today = Oggi
sendero-survivors-only = Solo superstiti
sendero-first-run-counts = Qui conta solo il primo viaggio che inizi oggi, se finisce prima della mezzanotte del server.
sendero-begun-today = Viaggi iniziati dalla mezzanotte UTC.
sendero-your-best-runs = I tuoi viaggi migliori
sendero-no-runs = Qui non ci sono ancora viaggi finiti.
sendero-no-scores-all = In questa classifica non ci sono ancora viaggi finiti del gioco originale.
sendero-no-scores-week = Nessun viaggio del gioco originale finito negli ultimi 7 giorni.
sendero-no-scores-today = Per oggi non conta ancora nessun viaggio.
sendero-no-survivors-all = Qui non ci sono ancora superstiti.
sendero-no-survivors-week = Niente superstiti negli ultimi 7 giorni.
sendero-no-survivors-today = Ancora niente superstiti tra i viaggi di oggi.
sendero-how-to-begin = `/sendero start` inizia un viaggio.
sendero-relics = { $relics ->
    [one] **{ $relics } Reliquia**
   *[other] **{ $relics } Reliquie**
}
sendero-survived = in salvo
sendero-stats-of-rulebook = Il gioco originale
sendero-stats-of-crossroads = Allenamento al Bivio
sendero-stats-of-daily = Il sentiero del giorno
sendero-runs = Viaggi: **{ $runs }**
sendero-survival-rate = Superati: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Record di Reliquie: **{ $best }** · Media: **{ $mean }**
sendero-deadliest = Fine più frequente: **{ $card }** ({ $times ->
    [one] { $times } volta
   *[other] { $times } volte
})

refusal-not-your-run = Questo viaggio è di un’altra persona. `/sendero start` inizia il tuo.
refusal-no-run = Qui non hai viaggi in corso. `/sendero start` ne inizia uno.
refusal-too-little-fuerza = Hai troppo poca Fuerza per attaccare. Puoi ancora fuggire.
refusal-daily-stays = Il tuo unico viaggio in corso è il sentiero del giorno, che non si può abbandonare. `/sendero daily` lo riprende.
refusal-trail-open = Il resoconto mostra tutte le carte, quindi quello del sentiero del giorno arriva un’ora dopo la fine della giornata.
