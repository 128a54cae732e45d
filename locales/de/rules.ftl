rules-tab-summary = Kurz
rules-tab-details = Details
rules-tab-cards = Karten
rules-pick-suit = Farbe wählen
rules-pick-card = Karte wählen

sendero-rules-aim = Geh einen Pfad aus **{ $cards } Karten**, eine nach der anderen. Kommst du lebend an, gewinnst du. So oder so sind deine **Relikte** dein Ergebnis.
sendero-rules-start = Du startest mit **{ $vida } Vida**, deinem Leben, und **{ $fuerza } Fuerza**, deiner Kampfkraft.
sendero-rules-suits = { $hearts } Herz heilt dich.
    { $diamonds } Karo bringt Relikte.
    { $clubs } Kreuz verletzt dich.
    { $spades } Pik bringt Feinde: Greif an oder flieh.
    { $jokers } Joker setzen Vida und Fuerza neu und kosten Relikte.
sendero-rules-credit = -# Der Pfad nach Norden, ein Spiel von Ronald Roybal.
sendero-rules-fights = **Kämpfe**
    Eine einzige Wahl entscheidet den Kampf. Ein Angriff kostet 1 Fuerza je { $hpPerFuerza } LP des Feindes, aufgerundet, und seinen Schaden ÷ { $woundDivisor } an Vida, abgerundet. Die Flucht kostet { $fleeFuerza } Fuerza und seinen vollen Schaden. Fliehen kannst du immer.
sendero-rules-bargain = **Der Teufelspakt** (K♦️)
    Wirf eine Münze oder würfle. Kopf oder mindestens eine { $roll } bringt { $prize } Relikte. Alles andere kostet { $price } Vida.
sendero-rules-limits = **Grenzen**
    Vida endet bei { $maxVida }, Fuerza bei { $maxFuerza }, und nichts fällt unter 0. Bei 0 Vida ist die Reise verloren, selbst auf der letzten Karte.
sendero-rules-run = **Deine Reise**
    Du hast auf jedem Server eine, und sie wartet auf dich. `/sendero start` holt sie zurück.
sendero-rules-crossroads-tab = Scheideweg
crossroads-rules-fork = **Der Scheideweg**
    Zwei Karten liegen offen. Stell dich einer, nach den üblichen Regeln. Die andere wartet, und daneben wird eine neue aufgedeckt. Am Ende musst du durch alle { $cards }. Spar dir Heilung also für Wunden auf, und stell dich Gefahren, solange du sie verkraftest.
crossroads-rules-daily = **Der Tagespfad**
    `/sendero daily` ist ein Versuch pro Tag, mit demselben Deck und demselben Glück für alle auf dem Server. Vorn liegen die Überlebenden, je nach Relikten. Spiel zu Ende, egal wie es ausgeht, und deine Serie hält.
crossroads-rules-practice = **Training**
    `/sendero start` mit `trail:crossroads` mischt neu und zählt für keine Rangliste.
crossroads-rules-credit = -# Der Scheideweg ist Viajeros eigene Variante von Ronald Roybals Spiel.

onepath-rules-aim = Werde deine Karten vor den anderen los. { $minSeats } bis { $maxSeats } Personen bekommen je **{ $handSize } Karten**.
onepath-rules-turn = { $mayDraw ->
    [yes] **Bist du dran,** leg auf die Rufkarte, die oberste der Ablage, eine Karte gleicher **Farbe** oder **Zahl** oder einen **Abaddon** als Joker. Oder zieh eine Karte. Ein **Klagelied** hat eine Wirkung, die deine Hand dir anzeigt.
   *[no] **Bist du dran,** leg auf die Rufkarte, die oberste der Ablage, eine Karte gleicher **Farbe** oder **Zahl** oder einen **Abaddon** als Joker. Wer legen kann, muss. Sonst wird eine Karte für dich gezogen. Ein **Klagelied** hat eine Wirkung, die deine Hand dir anzeigt.
}
onepath-rules-scoring = **Ist jemand fertig,** kosten dich deine übrigen Karten Punkte. Werde also die teuren zuerst los. Die **niedrigste Summe** gewinnt die Partie.
onepath-rules-not-the-authors = Diese Regeln stammen von Viajero, nicht aus dem Original.
onepath-rules-credit = Von cocodragon.7916.
onepath-rules-our-deck = Dieses Deck ist eine Rekonstruktion.
onepath-rules-other-deck = Dieser Tisch spielt mit dem Deck { $name }, { $cards } Karten.
onepath-rules-setting = **Sirenen-Landung**
    An dieser Küste von Orr in Guild Wars 2 haben fünf Gottheiten je ein Reliquiar. Jede Farbe ist eines davon, samt den Kreaturen, die dort umgehen.
onepath-rules-dirges = **Klagelieder**
    Du bist eine Sirene, und die Kanzel der Echos antwortet auf deinen Gesang.
onepath-rules-reverses-or-skips = Die Richtung wechselt. Zu zweit setzt dein Gegenüber aus.
onepath-rules-our-costs = **Was eine Karte kostet**
    Eine Kreatur kostet ihre Zahl, bei Balthazar aber das Doppelte und bei Lyssa die kleine Zahl unten auf der Karte, die deine Hand in Klammern zeigt. Ein Klagelied kostet nichts, ein Abaddon { $abaddon }. Die Medaillen der Verbündeten ziehen Punkte ab: Bronze { $bronze }, Silber { $silver }, Gold { $gold }. Keine Hand zählt unter 0.
onepath-rules-other-costs = **Was eine Karte kostet**
    Dieses Deck hat eigene Strafpunkte, die du auf deiner Hand und unter **Karten** siehst. Werte unter 0 ziehen Punkte ab, aber keine Hand zählt unter 0.
onepath-rules-matching = **Was passt**
    { $kindsMatch ->
        [yes] Klagelieder und Verbündete haben keine Zahl und passen nach Farbe oder, per Hausregel, nach Art.
       *[no] Klagelieder und Verbündete haben keine Zahl und passen nur nach Farbe.
    } { $playDrawn ->
        [yes] Per Hausregel wird eine passende Karte, die du ziehen musstest, sofort gelegt.
       *[no] Eine gezogene Karte wartet bis zu deinem nächsten Zug.
    } Ist der Nachziehstapel leer, wird die Ablage umgedreht und bildet den neuen.
onepath-rules-clock = **Das Zeitlimit**
    Ein Zug dauert je nach Tempo des Tisches { $quickSeconds } Sekunden, { $normalSeconds } Sekunden oder { $slowHours } Stunden. Dann spielt der Computer für dich. Nach { $misses } verpassten Zügen behält er deinen Platz, bis du auf **Bin zurück** tippst. Allein gegen Computer hast du kein Zeitlimit.
onepath-rules-copies = { $copies }-mal im Deck

house-rules-title = Hausregeln
preset-rulebook-about = Das Spiel, wie es erdacht wurde.
preset-brisk-about = Unsere Hausregeln für kürzere Runden: zu zweit halb so lang.
house-rules-hand-size = je { $cards } Karten
house-rules-in-place-of = Im Original sind es { $cards }.
house-rule-playDrawn-name = Ziehen und legen
house-rule-playDrawn-rule = Wenn nichts passt und du eine passende Karte ziehst, legst du sie sofort.
house-rule-mayDraw-name = Freiwillig ziehen
house-rule-mayDraw-rule = Du darfst ziehen, statt zu legen. Damit endet dein Zug.
house-rule-kindsMatch-name = Gleiche Art passt
house-rule-kindsMatch-rule = Klagelied passt auf Klagelied, Verbündete passen auf Verbündete.
house-rule-reverseSkips-name = Umkehr heißt Aussetzen
house-rule-reverseSkips-rule = Zu zweit lässt das Klagelied der Verwirrung dein Gegenüber aussetzen.
house-rules-deck = Deck: { $name }
house-rules-our-deck = Standarddeck
house-rules-withdrawn = So, wie es war, als dieser Tisch es wählte.
house-rules-menu-preset = Eigene Regelmischung
house-rules-menu-hand = Handkarten
house-rules-menu-switches = Hausregeln hinzufügen
house-rules-menu-deck = Deck
