deck-at-row = Zeile { $row }: { $message }
deck-at-cell = Zeile { $row }, Spalte { $column }: { $message }

deck-too-large = die Datei ist größer als die erlaubten { $kB } kB
deck-unpacks = entpackt ist die Datei viel zu groß für ein Deck: Kopiere die Karten in eine neue Arbeitsmappe
deck-not-xlsx = das ist keine lesbare Arbeitsmappe: Speichere sie als .xlsx, ohne Passwort
deck-no-header = { $any ->
    [yes] es fehlt eine Kopfzeile mit den Spalten name, kind, suit, number und points: In der ersten Zeile steht { $found }
   *[no] es gibt weder eine Kopfzeile noch andere Zeilen
}
deck-two-sheets = die Blätter { $sheets } enthalten beide Karten: Führe sie in einem Blatt zusammen
deck-too-many-lines = es sind mehr als { $most } Zeilen, leere mitgezählt
deck-too-wide = es sind mehr als { $most } Spalten
deck-too-many-rows = es sind { $rows } Zeilen, ein Deck hat aber höchstens { $most } Karten
deck-size = das Deck muss { $least } bis { $most } Karten haben, nicht { $cards }
deck-short-suit = das Deck braucht mindestens { $least } Karten der Farbe { $suit }, nicht { $cards }

deck-open-quote = eine Zelle beginnt mit einem Anführungszeichen, endet aber ohne
deck-second-header = diese Kopfzeile weicht von der ersten ab: Setze alle Karten unter eine Kopfzeile
deck-columns-ignored = diese Spalten werden ignoriert: { $ignored }

deck-column-twice = steht doppelt in der Kopfzeile, als { $headings }: Behalte eine
deck-column-missing = fehlt in der Kopfzeile, dort steht { $headings }
deck-column-unknown = soll vielleicht eine der fehlenden sein ({ $meant }): Benenne sie so, oder füge jene Spalte hinzu und lass sie leer
deck-garbled = ist kein UTF-8-Text: Speichere die Datei als .xlsx oder als „CSV UTF-8“
deck-missing = fehlt
deck-long-name = darf höchstens { $most } Zeichen haben
deck-no-value = ist ein Datum, eine verbundene Zelle oder eine Formel ohne Ergebnis ({ $found }): Trag in jede Zeile einen einfachen Wert ein
deck-bad-word = erlaubt sind { $words }, nicht { $found }
deck-bad-number = muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $found }
deck-bad-id = muss aus 1 bis { $most } Zeichen (a-z, 0-9, „-“) bestehen und darf nicht draw, stop oder take lauten; dort steht { $found }
deck-id-taken = ist schon in Zeile { $row } vergeben
deck-no-kind = fehlt: Erlaubt sind { $words }
deck-kind-needs = fehlt: Die Art { $kind } braucht hier einen Wert
deck-kind-has-none = muss leer bleiben, denn die Art { $kind } hat hier keinen Wert
deck-no-points = fehlt: Die Originalregeln legen die Punkte von Lyssas Kreaturen nicht fest
deck-unknown-icon = { $found } ist kein Symbol von game-icons.net, die Karte bekommt also das übliche
deck-stale-name = { $found } übersetzt noch den alten Namen, { $ours }: Ändere das oder lass die Zelle leer
