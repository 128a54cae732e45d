settings-title = Impostazioni di Viajero
settings-page-server = Server
settings-page-games = Giochi
settings-page-rules = Regole
settings-page-nights = Serate
settings-page-boards = Classifiche
settings-about-server = Ogni scelta ha effetto subito.
settings-about-games = Come inizia una nuova partita, se non si chiede altro.
settings-about-rules = Le regole di un nuovo tavolo di One Path Ends. L’host può cambiarle.
settings-about-nights = Le serate di gioco che tornano ogni settimana.
settings-about-boards = Le classifiche e i rating di questo server, nei due giochi.
settings-channels-title = Dove possono iniziare le partite
settings-channels-any = Qualsiasi canale, o scegline alcuni
settings-channels-some = Scegli i canali
settings-channels-deleted = Se non ne compare nessuno, sono stati eliminati, e non si può iniziare a giocare.
settings-channels-anywhere = Ovunque
settings-threads-title = Un thread per ogni tavolo
settings-threads-busy-label = Se il canale è occupato
settings-threads-busy-description = Quando ci gioca già un altro tavolo
settings-threads-always-label = Sempre
settings-threads-always-description = Lascia i canali liberi per chiacchierare
settings-threads-never-label = Mai
settings-threads-never-description = Le serate di gioco usano comunque i thread
settings-threads-refused = ⚠️ Qui non posso creare thread. Servono i permessi Creare thread pubblici e Inviare messaggi nei thread.
settings-language-title = Lingua dei messaggi pubblici
settings-language-automatic-label = Automatica
settings-language-automatic-description = Quella del server, se è una community, o di chi apre la partita
settings-day-title = Fuso orario: { $zone }
settings-day-turns = Il prossimo giorno inizia { $countdown } ({ $time } da te).
settings-length = Durata di One Path Ends
settings-pace = Ritmo di One Path Ends
settings-sendero-title = Viaggi di El Sendero del Norte
settings-sendero-public-label = Pubblici
settings-sendero-public-description = Il canale può guardare
settings-sendero-private-label = Privati
settings-sendero-private-description = Li vede solo chi gioca, che può condividere il finale

boards-empty = Le classifiche di questo server sono vuote.
boards-strike-title = Depenna qualcuno
boards-strike-note = Toglie la persona da ogni classifica, anche se ha lasciato il server.
boards-pick-player = Scegli una persona
boards-pick-range = Trova qualcuno, dalla A alla Z
boards-pick-member = O cerca tra i membri
boards-strike-question = **Depennare { $name } dalle classifiche di questo server?**
    Perde posti, titoli e rating. Le statistiche complessive restano, e può conquistare nuovi posti. Non si può annullare.
boards-strike = Depenna
boards-struck = ✅ **{ $name }** non è più in classifica.
boards-not-ranked = Quella persona non è in nessuna classifica di questo server.
boards-season-title = Ricomincia da zero
boards-season-note = Pubblica qui le top 10 finali, poi azzera classifiche e rating.
boards-new-season = Nuova stagione
boards-season-question = **Iniziare una nuova stagione?**
    La top 10 finale di ogni classifica viene pubblicata in questo canale. Poi classifiche e rating ripartono da zero. Le statistiche complessive restano. Non si può annullare.
boards-start-season = Inizia la stagione
boards-season-stale = Quella stagione è già finita, quindi non è cambiato nulla.
boards-season-begun = ✅ È iniziata una nuova stagione.
boards-season-over = ## 🏁 La stagione è finita
    Ecco i piazzamenti finali. Ora classifiche e rating ripartono da zero.

zones-pick-region = Cambia il fuso orario
zones-pick-zone = Scegli una città con la tua ora
region-northAmerica = America del Nord e Centrale
region-southAmerica = America del Sud
region-europe = Europa e UTC
region-africa = Africa e Medio Oriente
region-asia = Asia
region-oceania = Australia e Pacifico
zones-city = { $id ->
    [St_Johns] Saint John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Isola di Pasqua
    [Bogota] Bogotà
    [Asuncion] Asunción
    [Sao_Paulo] San Paolo
    [Canary] Canarie
    [Mexico_City] Città del Messico
    [Havana] L’Avana
    [Puerto_Rico] Porto Rico
    [Azores] Azzorre
    [London] Londra
    [Dublin] Dublino
    [Lisbon] Lisbona
    [Paris] Parigi
    [Berlin] Berlino
    [Rome] Roma
    [Stockholm] Stoccolma
    [Warsaw] Varsavia
    [Athens] Atene
    [Bucharest] Bucarest
    [Moscow] Mosca
    [Cape_Verde] Capo Verde
    [Algiers] Algeri
    [Cairo] Il Cairo
    [Jerusalem] Gerusalemme
    [Riyadh] Riad
    [Tehran] Teheran
    [Kolkata] Calcutta
    [Jakarta] Giacarta
    [Seoul] Seul
   *[other] { $name }
}

refusal-servers-only = È pensato per i server, e in un MD non fa nulla.
refusal-season-in-private-thread = Non posso pubblicare le classifiche finali in questo thread privato. @menzionami qui per farmi entrare, poi riprova.
refusal-manage-server = Solo chi ha il permesso **Gestire il server** può vedere o cambiare le impostazioni.
refusal-already-shared = L’hai già condiviso qui.
