post-be-first = Dieselben 54 Karten für alle, ein Versuch. Noch war niemand unterwegs.
post-streak = { $days ->
    [one] 🔥 Serie dieses Servers: **{ $days } Tag**
   *[other] 🔥 Serie dieses Servers: **{ $days } Tage**
}
post-week-winner = { $winners ->
    [one] 🏆 Letzte Woche gewann { $names }
   *[other] 🏆 Letzte Woche gewannen { $names }
}

settings-page-daily = Tagespost
settings-about-daily = Ein Post pro Tag, der alle zum Tagespfad einlädt.
post-here = Täglich hier posten
post-stop = Stoppen
post-status-on = ✅ Erscheint täglich in { $channel }
post-status-silent = 💤 Seit einer Woche war niemand unterwegs. Sobald jemand aufbricht, geht es in { $channel } weiter.
post-status-off = Ausgeschaltet.
post-status-channel-gone = ⚠️ Gestoppt, weil der Kanal gelöscht wurde oder ich den Server verlassen habe.
post-status-no-permission = ⚠️ Gestoppt, weil ich { $channel } nicht sehen oder dort nicht schreiben darf. Erlaube das und wähle den Kanal erneut.
post-status-failed = ⚠️ Nach einem Fehler bei mir gestoppt. Wähle den Kanal erneut.
post-pick-channel = Kanal wählen
post-hour = Uhrzeit ({ $zone })
post-role = Rolle zum Pingen
post-no-role = Niemand

refusal-post-needs-text-channel = Der Tagespost braucht einen Text- oder Ankündigungskanal. Threads, Foren und Sprachkanäle gehen nicht.
refusal-post-needs-game-channel = In diesem Kanal starten keine Spiele, also könnte niemand vom Post aus aufbrechen. Wähle einen der Spielkanäle aus `/viajero settings`.
