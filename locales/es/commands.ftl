language-name = Español

command-sendero-title = El Sendero del Norte: un viaje en solitario por las leyendas de Nuevo México
command-sendero-start = Empieza un viaje o retoma el que tienes en curso
command-sendero-daily = Recorre el sendero de hoy: un intento, con el mismo mazo que los demás
command-sendero-abandon = Abandona tu viaje en curso
command-sendero-leaderboard = Mira quién ha reunido más Reliquias
command-sendero-stats = Mira en cifras los viajes de alguien
command-sendero-rules = Aprende a jugar y explora las cartas
command-sendero-option-private = Muestra el viaje solo para ti
command-sendero-option-trail = A qué jugar (al juego del reglamento, si no lo indicas)
command-sendero-trail-rulebook = Reglamento: el juego de Ronald Roybal
command-sendero-trail-crossroads = Encrucijada: nuestra variante, con dos cartas a la vista

command-onepath-title = One Path Ends: quédate sin cartas antes que nadie
command-onepath-join = Toma asiento en la sala de este canal o abre una
command-onepath-leave = Deja tu mesa. En plena partida, cuenta como último puesto
command-onepath-remove = Expulsa a alguien de una mesa (anfitrión o moderador)
command-onepath-end = Termina una mesa (anfitrión o moderador)
command-onepath-leaderboard = Mira la clasificación de este servidor
command-onepath-stats = Mira en cifras las partidas de alguien
command-onepath-rules = Aprende a jugar y explora las cartas
command-onepath-option-rounds = Cuántas rondas se juegan (de { $least } a { $most })
command-onepath-option-limit = Se elimina a quien llegue a estos puntos (de { $least } a { $most }; 100 son unas 12 rondas)
command-onepath-option-pace = Cuánto puede durar un turno
command-onepath-option-rules = El reglamento, o nuestras reglas de la casa para rondas más cortas
command-onepath-option-whom-to-remove = A quién expulsar
command-onepath-option-whose-table = Alguien de la mesa que quieres terminar (la tuya, si no lo indicas)
command-onepath-hand = Muestra tu mano
command-onepath-board = Trae el tablero o la sala al final del canal
command-onepath-deck = Mira o imprime las barajas de este servidor, o añade la tuya
command-onepath-option-file = Una baraja para añadir, en .xlsx o .csv (requiere Gestionar servidor)
command-onepath-solo = Juega ya contra la máquina, donde solo tú lo ves
command-onepath-option-opponents = Contra cuántas máquinas juegas (2 por defecto)
command-onepath-option-level = Qué tan bien juegan (normal por defecto)
command-onepath-night = Organiza una noche de juego para hasta { $maxEntrants }, con grupos y final (Gestionar eventos)
command-onepath-option-starts-in = Empezar sola dentro de estos minutos

command-viajero-title = Ayuda, créditos y tus datos
command-viajero-play = Empieza aquí: el sendero de hoy, una partida rápida o una mesa con amigos
command-viajero-champions = Mira el salón de la fama de este servidor
command-viajero-help = Muestra los comandos
command-viajero-settings = Elige canales, hilos, idioma, zona horaria y temporadas (Gestionar servidor)
command-viajero-about = Mira quién creó los juegos y el arte
command-viajero-forget = Borra todo lo que Viajero guarda sobre ti

command-option-whose-stats = De quién son las cifras (las tuyas, si no lo indicas)

preset-rulebook-name = Reglamento
preset-brisk-name = Ágil
pace-quick = rápido: { $seconds } s por turno
pace-normal = normal: { $seconds } s por turno
pace-slow = lento: { $hours } h por turno
level-easy = fácil
level-normal = normal
level-hard = difícil
