common-rules = Regeln
common-leaderboard = Rangliste
common-record = Protokoll
common-share = Teilen
common-cancel = Abbrechen
common-cancelled = Es wurde nichts geändert.
common-previous = Zurück
common-next = Weiter
common-page = Seite { $page } von { $pages }
common-your-place = Dein Platz: **{ $place }**
common-not-placed = Du stehst noch nicht auf dieser Rangliste.
common-record-help = Hier ist die Partie, Karte für Karte. `viajero replay { $file }` erzählt sie nach.
common-missing = Dafür brauche ich in diesem Kanal: { $permissions }. Frag die Moderation oder spiel in einem anderen Kanal oder per DM mit mir.
common-too-fast = Das sind mehr als { $limit } Befehle in einer Minute. Versuch es in einer Minute wieder.
permission-ViewChannel = Kanal ansehen
permission-SendMessages = Nachrichten senden
permission-SendMessagesInThreads = Nachrichten in Threads senden
permission-AttachFiles = Dateien anhängen
permission-Connect = Verbinden
common-not-in-server = Ich bin nicht auf diesem Server: Nur meine Befehle wurden hinzugefügt. Admins können [mich hinzufügen](<{ $link }>).
common-answer-refused = Discord hat meine Antwort abgelehnt. Wenn sonst nichts erscheint, versuch es noch einmal.
common-file-refused = Discord hat die Datei abgelehnt. Vielleicht beschränkt dieser Server Uploads.
common-unknown = Diesen Button oder Befehl kenne ich nicht. `/viajero help` zeigt, welche ich kenne.
common-not-saved = Das konnte ich leider nicht speichern, also zählt es nicht. Deine Partie ist sicher: Versuch es gleich noch einmal.
common-sorry = Bei mir ist leider etwas schiefgegangen. Es wurde nichts geändert: Versuch es noch einmal.
common-set-aside = Diese Partie kann ich leider nicht mehr lesen. Sie bleibt für das Team hinter dem Bot aufbewahrt, und du kannst eine neue beginnen.

help-sendero-title = ### El Sendero del Norte
    -# Überlebe allein einen Pfad aus Karten
help-sendero-start = aufbrechen oder weitergehen
help-sendero-daily = der heutige Pfad, ein Versuch
help-onepath-title = ### One Path Ends
    -# Leere deine Hand vor den anderen
help-onepath-join = mit anderen spielen
help-onepath-solo = gegen Computer spielen
help-onepath-hand = deine Karten ansehen
help-onepath-night = ein Turnier ausrichten
help-viajero-title = ### Viajero
help-viajero-settings = für Server-Admins
help-viajero-forget = deine Daten löschen

about-sendero = **El Sendero del Norte** ist ein Spiel von Ronald Roybal. Die Szenen und Geschichten hier, der Scheideweg und der Tagespfad stammen von Viajero.
about-onepath = **One Path Ends** ist ein Spiel von cocodragon.7916. Dieses Deck ist nach den Regeln rekonstruiert und ein inoffizielles Fanwerk. Hausregeln und Spieleabende stammen von Viajero. Guild Wars 2 gehört ArenaNet und NCSOFT, die daran nicht beteiligt sind.
about-icons = Die **Symbole** sind von Lorc, Delapouite und den anderen Kreativen bei [game-icons.net](<https://game-icons.net>), unter [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), umgefärbt und umrandet.
about-fonts = Die **Schriften** sind Cinzel von Natanael Gama sowie Alegreya und Alegreya Sans von Juan Pablo del Peral, unter der SIL Open Font License 1.1.
about-licence = -# Viajeros Code steht unter der MIT-Lizenz. Für die Spiele wurde keine Lizenz angegeben. Die Geschichten und die Übersetzungen hat ein Sprachmodell geschrieben: Für eine Korrektur bearbeite die Datei in `locales/` und schick sie an das Projekt. `/viajero forget` löscht, was der Bot über dich speichert.
viajero-forget-question = **Alles löschen, was Viajero über dich speichert?**
    Du verlässt deine Tische und Spieleabende, und dein Name, deine Reisen, Serien, Ergebnisse und Wertungen verschwinden von allen Servern. Schon gepostete Ergebnisse bleiben in ihren Kanälen. Das lässt sich nicht rückgängig machen.
viajero-elsewhere = Auf diesem Server starten Spiele in { $channels }
viajero-ask-admin = Kanal weg? Admins können in `/viajero settings` einen anderen wählen.
viajero-change-channels = Das kannst du in `/viajero settings` ändern.
viajero-forget = Vergiss mich
viajero-forgotten = Erledigt. Dein Name, deine Reisen, Serien, Ergebnisse und Wertungen sind gelöscht.

refusal-game-gone = Diese Partie gibt es nicht mehr: Beendete Partien bleiben { $keptDays } Tage gespeichert. Starte eine neue mit `/sendero start` oder `/onepath join`.
refusal-record-unfinished = Ein Protokoll zeigt alle Karten, deshalb gibt es das erst nach der Partie.
refusal-illegal-move = Dieser Zug ist gerade nicht möglich. Es wurde nichts geändert.
refusal-too-many-openings = Du hast in einer Minute { $openings } Partien oder Nachrichten geöffnet, mehr geht nicht. Versuch es in einer Minute wieder.
