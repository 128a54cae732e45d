settings-title = Viajeros Einstellungen
settings-page-server = Server
settings-page-games = Spiele
settings-page-rules = Regeln
settings-page-nights = Abende
settings-page-boards = Ranglisten
settings-about-server = Jede Auswahl gilt sofort.
settings-about-games = Wie ein neues Spiel startet, wenn niemand etwas anderes wählt.
settings-about-rules = Wonach ein neuer Tisch von One Path Ends spielt. Der Host kann das ändern.
settings-about-nights = Spieleabende, die jede Woche stattfinden.
settings-about-boards = Ranglisten und Wertungen dieses Servers, in beiden Spielen.
settings-channels-title = Wo Spiele starten dürfen
settings-channels-any = Überall, oder Kanäle wählen
settings-channels-some = Kanäle wählen
settings-channels-deleted = Siehst du keine, wurden sie gelöscht, und kein Spiel kann starten.
settings-channels-anywhere = Überall
settings-threads-title = Ein Thread pro Tisch
settings-threads-busy-label = Wenn der Kanal belegt ist
settings-threads-busy-description = Falls dort schon ein Tisch spielt
settings-threads-always-label = Immer
settings-threads-always-description = Hält Kanäle zum Chatten frei
settings-threads-never-label = Nie
settings-threads-never-description = Spieleabende nutzen trotzdem Threads
settings-threads-refused = ⚠️ Ich kann hier keine Threads erstellen. Dafür brauche ich „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
settings-language-title = Sprache gemeinsamer Nachrichten
settings-language-automatic-label = Automatisch
settings-language-automatic-description = Die des Community-Servers oder der Person, die das Spiel eröffnet
settings-day-title = Zeitzone: { $zone }
settings-day-turns = Der nächste Tag beginnt um { $time } deiner Zeit, { $countdown }.
settings-length = Länge von One Path Ends
settings-pace = Tempo von One Path Ends
settings-sendero-title = Reisen in El Sendero del Norte
settings-sendero-public-label = Öffentlich
settings-sendero-public-description = Der Kanal kann zusehen
settings-sendero-private-label = Privat
settings-sendero-private-description = Nur wer spielt, sieht die Reise und kann das Ende teilen

boards-empty = Die Ranglisten dieses Servers sind leer.
boards-strike-title = Jemanden streichen
boards-strike-note = Nimmt die Person von allen Ranglisten, auch wenn sie den Server verlassen hat.
boards-pick-player = Person wählen
boards-pick-range = Person finden, von A bis Z
boards-pick-member = Oder Mitglieder durchsuchen
boards-strike-question = **{ $name } von den Ranglisten dieses Servers streichen?**
    Plätze, Titel und Wertung verfallen. Die Gesamtstatistik bleibt, und neue Plätze sind weiter möglich. Das lässt sich nicht rückgängig machen.
boards-strike = Streichen
boards-struck = ✅ **{ $name }** ist von den Ranglisten gestrichen.
boards-not-ranked = Diese Person steht auf keiner Rangliste dieses Servers.
boards-season-title = Neu anfangen
boards-season-note = Postet hier die Top Ten der Saison und leert dann Ranglisten und Wertungen.
boards-new-season = Neue Saison
boards-season-question = **Eine neue Saison starten?**
    Die endgültigen Top Ten jeder Rangliste werden in diesem Kanal gepostet. Dann beginnen alle Ranglisten und Wertungen von vorn. Die Gesamtstatistik bleibt. Das lässt sich nicht rückgängig machen.
boards-start-season = Saison starten
boards-season-stale = Diese Saison ist schon vorbei. Es wurde nichts geändert.
boards-season-begun = ✅ Eine neue Saison hat begonnen.
boards-season-over = ## 🏁 Die Saison ist vorbei
    Das ist ihr Endstand. Ranglisten und Wertungen beginnen jetzt von vorn.

zones-pick-region = Zeitzone ändern
zones-pick-zone = Wähle eine Stadt mit deiner Uhrzeit
region-northAmerica = Nord- und Mittelamerika
region-southAmerica = Südamerika
region-europe = Europa und UTC
region-africa = Afrika und Naher Osten
region-asia = Asien
region-oceania = Australien und Pazifik
zones-city = { $id ->
    [St_Johns] St. John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Osterinsel
    [Bogota] Bogotá
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Kanaren
    [Mexico_City] Mexiko-Stadt
    [Havana] Havanna
    [Lisbon] Lissabon
    [Rome] Rom
    [Warsaw] Warschau
    [Athens] Athen
    [Moscow] Moskau
    [Cape_Verde] Kap Verde
    [Algiers] Algier
    [Cairo] Kairo
    [Tehran] Teheran
    [Singapore] Singapur
    [Tokyo] Tokio
    [Azores] Azoren
    [Bucharest] Bukarest
    [Kyiv] Kyjiw
    [Chisinau] Chișinău
    [Baghdad] Bagdad
    [Riyadh] Riad
    [Karachi] Karatschi
    [Tashkent] Taschkent
    [Yekaterinburg] Jekaterinburg
    [Novosibirsk] Nowosibirsk
    [Hong_Kong] Hongkong
    [Taipei] Taipeh
    [Vladivostok] Wladiwostok
    [Kamchatka] Kamtschatka
    [Fiji] Fidschi
   *[other] { $name }
}

refusal-servers-only = Das ist für Server gedacht und bewirkt in einer DM nichts.
refusal-season-in-private-thread = In diesem privaten Thread kann ich den Endstand nicht posten. @erwähne mich hier, um mich hereinzuholen, und versuch es erneut.
refusal-manage-server = Die Einstellungen sehen oder ändern kann nur, wer **Server verwalten** hat.
refusal-already-shared = Das hast du hier schon geteilt.
