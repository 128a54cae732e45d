night-title = Spieleabend
night-heat = Vorrunde { $number }
night-final = Finale
night-only-table = Spieleabend
night-starts-at = **Beginnt { $countdown }**
night-starts-on-tap = Es geht los, sobald die Spielleitung auf **Start** tippt.
night-players = **Dabei: { $players } von { $most }**
night-learn = Neu im Spiel? Lies `/onepath rules`.
night-nobody-yet = Tippe auf **Mitspielen** und mach den Anfang.
night-one-table = Bis zu { $heatSize } spielen an einem Tisch. Bei mehr werden Vorrunden ausgelost, danach folgt ein Finale.
night-heats = Das ergibt { $heats } Vorrunden.
night-through = { $places ->
    [1] Wer eine Vorrunde gewinnt, kommt ins Finale.
   *[other] Die besten zwei jeder Vorrunde kommen ins Finale.
}
night-ties = Bei Gleichstand entscheidet die niedrigere letzte Hand, dann das Los.
night-time-limit = Abpfiff ist spätestens { $countdown }.
night-went-through = Weiter: { $names }
night-nobody-through = Niemand ist weitergekommen.
night-join = Mitspielen
night-leave = Abmelden
night-start = Start
night-cancel = Absagen
night-remove = Streichen …
night-remove-question = **Wer soll von der Liste?** Die Person kann sich für diesen Abend nicht wieder anmelden.
night-nobody-to-remove = Noch hat sich niemand angemeldet.
night-removed = Von der Liste gestrichen.
night-call = { $when ->
    [none] Die Anmeldung zu einem Spieleabend ist offen.
   *[other] Die Anmeldung zum Spieleabend ist offen: { $when }.
}
night-count-me-in = Bin dabei
night-entered = ✅ Du stehst auf der Liste.
night-check-in = Einchecken
night-check-in-planned = Der Check-in beginnt { $minutes } Minuten vorher. Du wirst gepingt.
night-check-in-open = Karten bekommt nur, wer eincheckt. Sich jetzt anzumelden zählt auch.
night-check-in-call = Der Spieleabend beginnt gleich. Check ein, um Karten zu bekommen.
night-checked-in = ✅ Du bist eingecheckt und wirst an deinem Tisch erwähnt.
night-drop = Aussteigen
night-drop-question = **Auf deinen Platz im Finale verzichten?** Wer in deiner Vorrunde nach dir kam, rückt nach.
night-give-up-place = Verzichten
night-ending-channel-busy = Der Spieleabend fällt diese Woche aus: Ein anderer hat den Kanal belegt, bis die Startzeit vorbei war.
night-my-table = Mein Tisch
night-what-next = Was nun?
night-call-time = Abpfeifen
night-champions = { $champions ->
    [1] { $names } holt den Titel
   *[other] { $names } teilen sich den Titel
}
night-summary = { $players ->
    [one] One Path Ends: ein Spieleabend mit { $players } Person
   *[other] One Path Ends: ein Spieleabend mit { $players } Personen
}
night-lone-qualifier = Sonst kam niemand durch die Vorrunden, also gab es kein Finale.
night-trophy = { $champions ->
    [1] { $players ->
        [one] Ein Pokal für den Sieg bei einem Spieleabend mit { $players } Person.
       *[other] Ein Pokal für den Sieg bei einem Spieleabend mit { $players } Personen.
    }
   *[other] Ein Pokal für den geteilten Sieg bei einem Spieleabend mit { $players } Personen.
}
night-no-champion = Der Abend endet ohne Titel: Niemand hat bis zum Schluss gespielt.
night-ending-cancelled = Der Spieleabend wurde abgesagt.
night-ending-too-few = Der Spieleabend fällt aus: Es kamen weniger als { $minSeats } Personen.
night-ending-missed = Der Spieleabend fällt aus: Ich war zur Startzeit nicht erreichbar. `/onepath night` eröffnet einen neuen.
night-ending-never-started = Der Spieleabend fällt aus: Niemand hat ihn innerhalb von { $hours } Stunden gestartet.
night-own-in-thread = Geh zu { $link } und tippe auf **Meine Hand**.
night-own-in-place = **{ $table }**: `/onepath hand` zeigt deine Karten.
night-own-through = Du stehst im Finale. Du wirst erwähnt, sobald es beginnt.
night-own-out = Dein Abend ist vorbei, aber du kannst jedem Tisch in seinem Thread zusehen.
night-own-watching = Du spielst heute nicht mit, kannst aber jedem Tisch in seinem Thread zusehen.
night-time-question = **Die noch laufenden Tische abpfeifen?**
    Sie enden sofort, und der bisherige Stand entscheidet. Wo noch keine Runde gewertet wurde, zählen die Punkte auf der Hand.
night-time-cost = Du spielst selbst mit. Deine Partie bringt dir dann weder einen Sieg noch eine höhere Wertung.
night-end-now = Jetzt beenden
night-time-called = Es wurde abgepfiffen.
night-cancel-question = **Diesen Spieleabend absagen?**
    Laufende Tische enden, und niemand holt den Titel.
night-call-off = Absagen
night-keep = Behalten
night-already-open = Dieser Kanal hat schon einen Spieleabend, den poste ich noch einmal. Sag ihn ab oder nimm einen anderen Kanal.

refusal-manage-events = Einen Spieleabend ausrichten kann nur, wer **Events verwalten** oder **Nachrichten verwalten** hat.
refusal-night-needs-channel = Jeder Tisch eines Spieleabends braucht einen eigenen Thread, und hier lassen sich keine erstellen. Nimm einen normalen Textkanal.
refusal-night-needs-threads = Jeder Tisch eines Spieleabends braucht einen eigenen Thread. Dafür brauche ich in diesem Kanal **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**.
refusal-night-deck-too-small = Im Finale können { $finalSize } Personen sitzen, und dafür reicht dieses Deck nicht. Wähle in `/viajero settings` weniger Handkarten oder ein anderes Deck.
refusal-night-full = Alle { $maxEntrants } Plätze sind vergeben. Meldet sich jemand ab, wird einer frei.
refusal-night-started = Dieser Spieleabend läuft schon. **Mein Tisch** zeigt, wo du spielst.
refusal-night-over = Dieser Spieleabend ist vorbei. `/onepath join` eröffnet einen Tisch.
refusal-night-too-few = Ein Spieleabend braucht mindestens { $minSeats } Personen.
refusal-night-moved-on = Diese Tische sind schon fertig. Es wurde nichts geändert.
refusal-organiser-only = Das darf nur die Spielleitung oder jemand mit **Events verwalten** oder **Nachrichten verwalten**.
refusal-already-entered = Du stehst auf der Liste. Sobald es losgeht, wirst du an deinem Tisch erwähnt.
refusal-not-entered = Du stehst nicht auf der Liste. Mit **Mitspielen** trägst du dich ein.
refusal-night-removed = Du wurdest von der Liste dieses Abends gestrichen.
refusal-night-too-few-checked-in = Der Check-in läuft, und bisher haben weniger als { $minSeats } Personen eingecheckt.
refusal-night-no-place = Du wartest nicht aufs Finale. Ist dort schon ausgeteilt, gibt `/onepath leave` deinen Platz frei.
refusal-night-two-times = Gib entweder **starts_in** an oder **time** mit **day** und **weekly**, nicht beides.
refusal-night-needs-time = Gib bei **time** auch eine Uhrzeit an, etwa `20:00`.
refusal-night-clashes = Vorher öffnet schon die Anmeldung zum wöchentlichen Abend dieses Kanals, und pro Kanal geht nur einer zugleich. Lass jene Woche aus oder nimm einen anderen Kanal.
refusal-time-unreadable = Diese Uhrzeit kann ich nicht lesen. Schreib sie wie `20:00`, `20h30` oder `8pm`.
refusal-time-ambiguous = Das könnte morgens oder abends sein. Schreib die Uhrzeit wie `20:00` oder `08:00`.
refusal-time-passed = In der Zeitzone dieses Servers ist diese Uhrzeit heute schon vorbei. Die Zone steht in `/viajero settings`.
refusal-weekly-over = Diesen wöchentlichen Abend gibt es nicht mehr. `/onepath night` startet einen neuen.
refusal-too-many-weeklies = Ein Server kann { $maxWeeklies } wöchentliche Abende haben. Beende erst einen in `/viajero settings`.

weekly-title = Wöchentlicher Spieleabend
weekly-every = Jeden { $day } um { $time }
weekly-next = Nächster: { $when }
weekly-sign-up = { $role ->
    [none] Die Anmeldung öffnet hier einen Tag vorher.
   *[other] Die Anmeldung öffnet hier einen Tag vorher und pingt { $role }.
}
weekly-how = Um einen anzulegen, nutze `/onepath night` mit Tag, Uhrzeit und **weekly**.
weekly-skip = Woche auslassen
weekly-skip-question = **Den Abend am { $when } auslassen?**
weekly-skip-it = Auslassen
weekly-skipped = Ausgelassen. Der nächste ist am { $when }.
weekly-end = Beenden
weekly-end-question = **Diesen wöchentlichen Abend beenden?** Eine offene Anmeldung wird ebenfalls abgesagt.
weekly-end-it = Beenden
weekly-goes-on = Nächste Woche findet er trotzdem statt.
weekly-ending-ended = Der wöchentliche Spieleabend wurde beendet.
weekly-ending-thin = Der wöchentliche Spieleabend ist eingestellt, nachdem { $nights }-mal in Folge zu wenige kamen. `/onepath night` startet ihn wieder.
weekly-already-open = Dieser Kanal hat schon einen wöchentlichen Abend, den poste ich noch einmal. Beende ihn oder nimm einen anderen Kanal.
