home-greeting = Dois jogos de cartas, na ponta do dedo: encare uma trilha assombrada ou dispute com amigos quem esvazia a mão primeiro.
home-alt = Alguém parte por uma trilha no deserto, ao lado de três cartas de One Path Ends
home-play = Jogar
home-title = **Viajero** · dois jogos de cartas
home-go = Ir
home-turn = 🔔 Sua vez em **{ $table }**
home-run = 🥾 Sua jornada espera na carta { $card }
home-night = 🏆 Sua noite de jogos em { $channel }
home-daily = Trilha de hoje
home-daily-hint = Uma chance por dia
home-walkers = { $walkers ->
    [one] { $walkers } pessoa já jogou hoje
   *[other] { $walkers } pessoas já jogaram hoje
}
home-quick = Partida rápida
home-quick-hint = Uns 2 minutos
home-continue = Continuar
home-solo-waits = Sua partida solo espera
home-friends = **Com amigos**
home-open-table = Abrir mesa
home-leaderboards = Rankings
home-more = Mais
home-settings = Ajustes

home-by-roybal = Um jogo de Ronald Roybal. O treino é na nossa Encruzilhada.
home-rulebook-run = Jornada original
home-practice = Treino
home-full-game = Partida completa
home-stats = Números
home-ratings = Ratings
home-commands = Comandos
home-about = Sobre
home-back = Voltar

quick-label = Nossa versão curta: uma rodada Ágil
quick-harder = Mais difícil
