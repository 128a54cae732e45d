home-greeting = Due giochi di carte, a portata di dito: percorri in solitaria un sentiero infestato, o svuota la mano prima dei tuoi amici.
home-alt = Una figura si incammina su un sentiero nel deserto, accanto a tre carte di One Path Ends
home-play = Gioca
home-title = **Viajero** · due giochi di carte
home-go = Vai
home-turn = 🔔 Tocca a te: **{ $table }**
home-run = 🥾 Il tuo viaggio aspetta alla carta { $card }
home-night = 🏆 La tua serata di gioco in { $channel }
home-daily = Gioca oggi
home-daily-hint = Un sentiero al giorno
home-walkers = { $walkers ->
    [one] Oggi l’ha percorso { $walkers } persona
   *[other] Oggi l’hanno percorso in { $walkers }
}
home-quick = Partita rapida
home-quick-hint = Circa 2 minuti
home-continue = Continua
home-solo-waits = La tua partita in solitaria aspetta
home-friends = **Con gli amici**
home-open-table = Apri un tavolo
home-leaderboards = Classifiche
home-more = Altro
home-settings = Opzioni

home-by-roybal = Un gioco di Ronald Roybal. L’allenamento si fa al nostro Bivio.
home-rulebook-run = Gioco originale
home-practice = Allenamento
home-full-game = Partita intera
home-stats = Statistiche
home-ratings = Rating
home-commands = Comandi
home-about = Info
home-back = Indietro

quick-label = La nostra versione breve: un round Sprint
quick-harder = Più difficile
