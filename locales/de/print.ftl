print-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
print-rules = Werde deine Karten vor den anderen los. Was du noch hältst, wenn jemand fertig ist, kostet Strafpunkte.
    Für { $least } bis { $most } Personen. Mit 100 % beidseitig drucken (lange Kante) und zwischen den Marken schneiden.
    # Austeilen
    Mischt und gebt allen { $cards } Karten. Der Rest ist der Nachziehstapel. Wer links von der gebenden Person sitzt, eröffnet beliebig, dann geht es im Uhrzeigersinn. Das Geben wandert jede Runde nach links.
    # Dein Zug
    Leg auf die Rufkarte, die oberste der Ablage, eine Karte gleicher Farbe oder Zahl. Klagelieder und Verbündete haben keine Zahl und passen nur nach Farbe. Ein Abaddon passt immer, und du bestimmst die nächste Farbe.
    Wer legen kann, muss. Sonst ziehst du eine Karte, und dein Zug endet. Ist der Stapel leer, bleibt die Rufkarte liegen, und die übrige Ablage wird ungemischt umgedreht.
    # Klagelieder
print-scoring = # Abrechnung
    Die Runde endet, sobald jemand die letzte Karte legt. Ist es ein Klagelied der Zerstörung, ziehen die anderen noch.
    Zähle deine Karten zusammen. Jede kostet die Punkte unten in der Mitte. Steht dort nichts, kostet sie ihre Zahl, ein Klagelied nichts, und Medaillen ziehen Punkte ab. Keine Hand zählt unter 0.
    Nach der vereinbarten Rundenzahl gewinnt die niedrigste Summe. Oder setzt ein Limit, etwa 100: Wer es erreicht, ist raus, und wer übrig bleibt, gewinnt.
print-credits = One Path Ends ist ein Spiel von cocodragon.7916 in der Welt von ArenaNets Guild Wars 2. Diese Seite gibt die Regeln in Viajeros Worten wieder.
    { $ours ->
        [yes] Dieses Deck ist Viajeros Rekonstruktion, nicht die originale Kartenliste.
       *[no] Dieses Deck ist „{ $name }“. Viajeros eigenes, von dem andere ausgehen, ist eine Rekonstruktion des Originals.
    }
    Symbole von Lorc, Delapouite und anderen bei game-icons.net, unter CC BY 3.0 (creativecommons.org/licenses/by/3.0), umgefärbt und umrandet.
print-score-sheet = Punktezettel
print-score-how = Tragt oben die Namen ein, darunter die Strafpunkte jeder Runde. Die niedrigste Summe gewinnt.
print-total = Summe

print-trail-rules = Mische 52 Karten und beide Joker (leg fest, welcher welcher ist) und decke sie einzeln auf. Du startest mit { $vida } Vida, { $fuerza } Fuerza und 0 Relikten, markiert mit Münzen auf den Leisten, die kein Wert verlässt. Hälften abrunden. Bei Pik greifst du an, wenn die Fuerza reicht, oder fliehst. Beim Karo-König wirf Münze oder Würfel: Kopf oder { $roll } und mehr gewinnt. Bei 0 Vida verlierst du, nach der letzten Karte gewinnst du. So oder so zählen deine Relikte.
print-trail-bargain = +{ $prize } Relikte oder −{ $price } Vida
print-trail-credits = Ein Spiel von Ronald Roybal, in Viajeros Worten. Symbole von game-icons.net, unter CC BY 3.0, umgefärbt.
