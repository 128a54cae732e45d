home-greeting = Dos juegos de cartas, a golpe de dedo: recorre a solas un sendero embrujado, o quédate sin cartas antes que tus amigos.
home-alt = Un viajero parte por un sendero del desierto, junto a tres cartas de One Path Ends
home-play = Jugar
home-title = **Viajero** · dos juegos de cartas
home-go = Ir
home-turn = 🔔 Te toca en **{ $table }**
home-run = 🥾 Tu viaje espera en la carta { $card }
home-night = 🏆 Tu noche de juego en { $channel }
home-daily = Sendero de hoy
home-daily-hint = Un intento al día
home-walkers = { $walkers ->
    [one] { $walkers } viajero hoy
   *[other] { $walkers } viajeros hoy
}
home-quick = Partida rápida
home-quick-hint = Unos 2 minutos
home-continue = Continuar
home-solo-waits = Tu partida te espera
home-friends = **Con amigos**
home-open-table = Abrir una mesa
home-leaderboards = Clasificación
home-more = Más
home-settings = Ajustes

home-by-roybal = Un juego de Ronald Roybal. La práctica es en nuestra Encrucijada.
home-rulebook-run = Viaje clásico
home-practice = Práctica
home-full-game = Partida completa
home-stats = Estadísticas
home-ratings = Clasificación
home-commands = Comandos
home-about = Acerca de
home-back = Volver

quick-label = Nuestra versión corta: una ronda Ágil
quick-harder = Más difícil
