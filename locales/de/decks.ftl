deck-standing-ours = One Path Ends · Viajeros Rekonstruktion
deck-standing-operator = One Path Ends · vom Team hinter dem Bot
deck-standing-server = One Path Ends · Deck dieses Servers
deck-standing-draft = Vorschau · noch nicht hinzugefügt
deck-summary = **{ $cards } Karten**, für bis zu { $seats } Personen
deck-counts = Kreaturen { $creatures } · Bosse { $bosses } · Klagelieder { $dirges } · Verbündete { $allies } · Abaddons { $abaddons }
deck-list = Decks dieses Servers ({ $count } von { $most }): { $names }
deck-how = { $isManager ->
    [yes] Für ein neues Deck bearbeite die **Vorlage** und sende sie mit `/onepath deck`.
   *[no] Für ein eigenes Deck bearbeite die **Vorlage** und gib sie jemandem mit „Server verwalten“.
}
deck-menu-more = Weitere Decks
deck-template = Vorlage
deck-template-help = Bearbeite die Datei in einem Tabellenprogramm, eine Zeile pro Karte, und speichere sie als .xlsx. Der Dateiname wird zum Namen des Decks. Jemand mit „Server verwalten“ sendet sie dann als `file` bei `/onepath deck`.
deck-add = Hinzufügen
deck-replace = Altes ersetzen
deck-remove = Entfernen
deck-back = Zurück
deck-reading = Ich lese das Deck und spiele ein paar Proberunden …
deck-round = Eine Runde dauert etwa:
deck-round-length = { $moves } Züge oder { $minutes } Min. bei { $players } Personen
deck-endless = Manche Proberunden nahmen kein Ende. Mehr Abaddons oder mehr gleiche Zahlen in verschiedenen Farben würden helfen.
deck-notes = Einen Blick wert:
deck-more-remarks = Und noch { $more } mehr.
deck-faults = { $faults ->
    [one] **{ $file }** hat einen Fehler:
   *[other] **{ $file }** hat { $faults } Fehler:
}
deck-faults-help = Es wurde nichts geändert. `/onepath deck` ohne Datei bietet eine **Vorlage** für den Anfang.
deck-added = ✅ Hinzugefügt. Der Host wählt es in der Lobby unter **Mehr**, und in `/viajero settings` kann es zum Standard werden.
deck-remove-question = **{ $name }** von diesem Server entfernen? Laufende Partien behalten ihre Karten.
deck-removed = **{ $name }** wurde entfernt.
refusal-deck-needs-manager = Ein Deck hinzufügen kann nur, wer **Server verwalten** hat. Gib deine Datei an so jemanden weiter.
refusal-deck-gone = Dieses Deck gibt es nicht mehr. `/onepath deck` zeigt die vorhandenen.
refusal-deck-not-fetched = Die Datei ließ sich gerade nicht laden und lesen. Sende sie gleich noch einmal.
refusal-five-decks = Dieser Server hat fünf Decks, mehr geht nicht. Entferne eins mit `/onepath deck` und tippe dann wieder auf **Hinzufügen**.
refusal-busy-making-files = Die Datei ließ sich gerade nicht erstellen. Versuch es in einer Minute wieder.

print-button = Drucken
print-making = Datei wird erstellt …
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Tinte sparen
print-full-colour = In Farbe
print-deck-help = Karten, Regeln und ein Punktezettel, im Format { $paper }. Drucke mit 100 %, beidseitig, über die lange Kante gewendet.
print-trail-help = Eine Seite im Format { $paper }, zum Spielen mit normalen Spielkarten und ein paar Münzen.
