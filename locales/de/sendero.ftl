sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Der Scheideweg
sendero-kind-daily = Tagespfad
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Relikte
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } { $amount ->
    [one] Relikt
   *[other] Relikte
}
sendero-suit-H = Herz: Heilung
sendero-suit-D = Karo: Schätze
sendero-suit-C = Kreuz: Gefahren
sendero-suit-S = Pik: Feinde
sendero-jokers = Joker
sendero-move-draw = Ziehen
sendero-move-walk = Weiter
sendero-move-attack = Angriff
sendero-move-flee = Flucht
sendero-move-coin = Münze werfen
sendero-move-die = Würfeln
sendero-trailhead = Der Pfad nach Norden
sendero-aim = Überlebe alle { $cards } Karten und sammle Relikte. Vida ist dein Leben, mit Fuerza gewinnst du Kämpfe.
sendero-how-to-walk = **Ziehen** deckt eine Karte auf. **Weiter** geht, bis eine Entscheidung, eine Bildkarte oder ein Joker kommt.
sendero-author = Ein Spiel von Ronald Roybal
sendero-on-the-way = Unterwegs
sendero-already-full = Vida ist schon voll
sendero-no-change = Keine Änderung
sendero-becomes = { $stat } auf { $value }
sendero-halved = Relikte halbiert
sendero-enemy = LP { $hp } · Schaden { $damage }
sendero-facing = Vor dir: **{ $enemy }**
sendero-choose-in-fight = Beides beendet den Kampf.
sendero-too-weak = 🚫 Ein **Angriff** braucht { $needed } Fuerza, du hast { $held }.
sendero-needs = braucht { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] Ein **Angriff** wäre tödlich.
   *[flee] Die **Flucht** wäre tödlich.
}
sendero-chose-attack = Du hast angegriffen
sendero-chose-flee = Du bist geflohen
sendero-stakes = Fifty-fifty: +{ $prize } Relikte oder −{ $price } Vida
sendero-bargain = { $fatal ->
    [yes] Kopf oder mindestens eine { $roll } bringt **{ $prize } Relikte**. Alles andere kostet deine letzten **{ $left } Vida** und wäre ☠️ tödlich. Die Chancen stehen gleich, und ein Zurück gibt es nicht.
   *[no] Kopf oder mindestens eine { $roll } bringt **{ $prize } Relikte**. Alles andere kostet **{ $price } Vida**. Die Chancen stehen gleich, und ein Zurück gibt es nicht.
}
sendero-rolled = Du würfelst eine { $number }
sendero-won-bargain = Du gewinnst
sendero-lost-bargain = Der Teufel gewinnt
sendero-scene-alt = Eine Szene vom Pfad durch die Hochwüste, im Blechrahmen: { $scene }
sendero-ending-alt = { $drawn ->
    [one] Der Verlauf der Reise über { $drawn } Karte, am Ende Vida { $vida } und Relikte { $relics }
   *[other] Der Verlauf der Reise über { $drawn } Karten, am Ende Vida { $vida } und Relikte { $relics }
}
sendero-victory = 🌄 Du hast den Pfad überlebt
sendero-defeat = 🕯️ Du bist unterwegs gefallen
sendero-score = { $relics ->
    [one] Ergebnis: { $relics } Relikt
   *[other] Ergebnis: { $relics } Relikte
}
sendero-joker-took = { $relics ->
    [one] { $joker } nahm dir bei Karte { $card } **{ $relics } Relikt**.
   *[other] { $joker } nahm dir bei Karte { $card } **{ $relics } Relikte**.
}
sendero-hopeless = Keine Entscheidung hätte diese Reise gerettet.
sendero-new-best = ⭐ Dein neuer Rekord!
sendero-best = Dein Rekord: **{ $relics }**
sendero-rank = Dein Platz auf diesem Server: **{ $place }** von { $of }
sendero-play-again = Noch mal
sendero-summary-victory = 🌄 überlebt
sendero-summary-defeat = 🕯️ gefallen bei Karte { $card }
sendero-summary-abandoned = umgekehrt bei Karte { $card }
sendero-one-at-atime = Du bist schon unterwegs: **{ $game }**, bei Karte { $drawn }. Beende die Reise oder gib sie mit `/sendero abandon` auf.
sendero-resume = Reise fortsetzen
sendero-abandon = Aufgeben
sendero-abandon-question = { $relics ->
    [one] **Deine Reise aufgeben?**
        Du bist bei Karte { $drawn }, mit { $relics } Relikt. Sie bekommt kein Ergebnis und zählt als nicht überlebt.
   *[other] **Deine Reise aufgeben?**
        Du bist bei Karte { $drawn }, mit { $relics } Relikten. Sie bekommt kein Ergebnis und zählt als nicht überlebt.
}
sendero-abandoned = Du hast die Reise aufgegeben. `/sendero start` beginnt eine neue.
sendero-already-over = Diese Reise ist schon vorbei. Es wurde nichts geändert.
sendero-abandon-other = Deine jetzige Reise gibst du mit `/sendero abandon` auf.
sendero-turned-back = Du bist umgekehrt
sendero-no-score = Eine aufgegebene Reise hat kein Ergebnis.
sendero-period-all = Gesamt
sendero-period-week = Letzte 7 Tage
sendero-period-today = Heute
sendero-survivors-only = Nur Überlebende
sendero-first-run-counts = Hier zählt nur die erste Reise, die du heute beginnst, wenn sie vor Mitternacht (Serverzeit) endet.
sendero-begun-today = Seit Mitternacht UTC begonnene Reisen.
sendero-your-best-runs = Deine besten Reisen
sendero-no-runs = Hier gibt es noch keine beendeten Reisen.
sendero-no-scores-all = Auf dieser Rangliste steht noch keine beendete Originalreise.
sendero-no-scores-week = Keine beendeten Originalreisen in den letzten 7 Tagen.
sendero-no-scores-today = Für heute zählt noch keine Reise.
sendero-no-survivors-all = Hier hat noch niemand überlebt.
sendero-no-survivors-week = In den letzten 7 Tagen hat niemand überlebt.
sendero-no-survivors-today = Heute hat noch niemand überlebt.
sendero-how-to-begin = `/sendero start` beginnt eine Reise.
sendero-relics = { $relics ->
    [one] **{ $relics } Relikt**
   *[other] **{ $relics } Relikte**
}
sendero-survived = überlebt
sendero-stats-of-rulebook = Das Original
sendero-stats-of-crossroads = Training am Scheideweg
sendero-stats-of-daily = Der Tagespfad
sendero-runs = Reisen: **{ $runs }**
sendero-survival-rate = Überlebt: **{ $survived }** ({ $percent } %)
sendero-best-and-mean = Meiste Relikte: **{ $best }** · Im Schnitt: **{ $mean }**
sendero-deadliest = Häufigstes Ende: **{ $card }** ({ $times }-mal)

refusal-not-your-run = Diese Reise gehört jemand anderem. `/sendero start` beginnt deine eigene.
refusal-no-run = Du hast hier keine laufende Reise. `/sendero start` beginnt eine.
refusal-too-little-fuerza = Für einen Angriff fehlt dir Fuerza. Fliehen kannst du noch.
refusal-daily-stays = Deine einzige laufende Reise ist der Tagespfad, und den kannst du nicht aufgeben. `/sendero daily` holt ihn zurück.
refusal-trail-open = Ein Protokoll zeigt alle Karten. Für den Tagespfad gibt es das deshalb erst eine Stunde nach Tagesende.
