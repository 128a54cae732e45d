lobby-pitch = Iguala el palo o el número y quédate sin cartas. Las que sobran cuestan puntos, y gana el total más bajo.
lobby-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
lobby-limit = Eliminación a { $limit } puntos
lobby-takes-minutes = { $toLimit ->
    [yes] { $minutes ->
        [one] Cerca de { $minutes } minuto, para unas { $rounds } rondas
       *[other] Cerca de { $minutes } minutos, para unas { $rounds } rondas
    }
   *[no] { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Cerca de { $minutes } minutos
    }
}
lobby-takes-days = { $rounds ->
    [1] Varios días para la ronda
   *[other] Varios días para cada una de las { $rounds } rondas
}
lobby-seats = Asientos: { $taken } de { $seats }
lobby-host = anfitrión
lobby-needs-players = Tus amigos pueden pulsar Unirse, o puedes añadir una máquina.
lobby-needs-computer = Añade una máquina contra la que jugar.
lobby-host-starts = Empieza el anfitrión o, al cabo de un rato ({ $time }), cualquiera con asiento.
lobby-you-start = Todo listo. Con una sola persona no hay reloj.
lobby-join = Unirse
lobby-leave = Salir
lobby-start = Empezar
lobby-add-normal = Añadir máquina
lobby-add-easy = Añadir fácil
lobby-add-hard = Añadir difícil
lobby-remove-computer = Quitar máquina
lobby-settings = Ajustes
lobby-settings-help = Cada cambio se ve al momento en la sala.
lobby-settings-for-host = Solo el anfitrión puede cambiar la duración, el ritmo y las reglas.
lobby-length = Duración
lobby-pace = Ritmo
lobby-too-few-cards = Así solo habría cartas para { $most } jugadores, y hay { $seated }. Reparte menos cartas o libera un asiento.
lobby-closed = Esta sala de One Path Ends se ha cerrado. Abre otra con `/onepath join`.

waiting-start = **Tienes asiento.** Tus cartas aparecerán aquí cuando empiece la partida.
waiting-next-round = **Tienes asiento.** Entrarás en la próxima ronda, con el total más alto de quienes siguen.
waiting-needs-rival = Espera a alguien o pulsa **Añadir máquina** en la sala.
waiting-paused = La partida está en pausa hasta que vuelva alguno de sus jugadores.
waiting-overridden = La sala ya estaba abierta, así que valen sus ajustes y no tus opciones.
waiting-refresh = Actualizar

presence-away = ausente
presence-left = se fue
presence-removed = se le expulsó
seats-former-player = Alguien que se fue
seats-lock = Bloquear mesa
seats-unlock = Desbloquear mesa
seats-left-lobby = Has dejado tu asiento.
seats-leave-question = **¿Dejar esta partida?**
seats-table = { $name }, en { $channel }
seats-solo-game = Tu partida en solitario, en { $channel }
seats-leave-cost = Una máquina ocupará tu asiento, quedarás por debajo de quienes sigan y no podrás volver.
seats-leave-ends-game = Termina aquí, y cuenta como derrota.
seats-leave-game = Dejar partida
seats-remove-question = **¿Expulsar a { $name }?**
    No podrá volver a esta mesa.
seats-remove-player = Expulsar
seats-left-game = Has dejado la partida.
seats-removed = Has expulsado a { $name } de la mesa.
seats-removal-cost = Para que nadie saque provecho de expulsar, esta partida ya no podrá darte victoria ni valoración.
seats-end-question = **¿Terminar esta mesa para todos?**
    En ella juegan { $names }.
seats-end-counts-as-leaving = Para ti cuenta como irte: quedas por debajo de quienes sigan, sin victoria ni valoración.
seats-end-table = Terminar mesa
seats-ended = La mesa ha terminado.

refusal-rounds-and-limit = Una partida acaba tras unas rondas (`rounds`) o en un límite de puntos (`limit`). Indica solo uno.
refusal-not-seated = No tienes asiento en esta mesa. Busca uno con `/onepath join`.
refusal-no-table-here = No estás en ninguna mesa de este canal. Toma asiento con `/onepath join`.
refusal-table-over = Esta mesa se ha cerrado. Abre otra con `/onepath join`.
refusal-table-full = Todos los asientos de esta mesa están ocupados. Abre otra con `/onepath join`.
refusal-table-locked = Esta mesa está bloqueada y no admite a nadie más. Abre otra con `/onepath join`.
refusal-last-round = Es la última ronda y no queda ningún reparto. Abre otra mesa con `/onepath join`.
refusal-had-a-seat = Ya tuviste un asiento en esta partida. Abre otra mesa con `/onepath join`.
refusal-was-removed = Te expulsaron de esta mesa y no puedes volver a ella. Busca otra con `/onepath join`.
refusal-seated-elsewhere = Ya estás en otra mesa de este canal. Termina allí o usa `/onepath leave`.
refusal-too-many-seats = Ya estás en { $tablesPerPlayer } mesas, que es el límite. Termina o deja una primero.
refusal-too-many-tables = Este canal tiene { $tablesPerChannel } mesas, que es el límite. Prueba en un hilo o en otro canal.
refusal-already-started = Esta partida ya empezó. `/onepath hand` muestra tus cartas, y `/onepath leave` deja el asiento.
refusal-too-few-players = Hacen falta { $minSeats } jugadores. Espera a alguien o pulsa **Añadir máquina**.
refusal-host-starts = La partida la empieza el anfitrión (👑) o un moderador. A los dos minutos de abrirse la sala, puede hacerlo cualquiera con asiento.
refusal-host-only = Eso solo puede hacerlo el anfitrión, que lleva la 👑.
refusal-host-or-moderator = Eso solo puede hacerlo el anfitrión (👑) o alguien con el permiso Gestionar mensajes.
refusal-slow-in-private-thread = Una mesa lenta necesita mis avisos, y no puedo escribir en este hilo privado. Mencióname aquí con @ para dejarme entrar y vuelve a intentarlo.
refusal-no-computer = En esta sala no hay ninguna máquina que quitar.
refusal-player-not-seated = Esa persona no está en ninguna mesa de este canal.
refusal-name-a-player = No estás en ninguna mesa de este canal. Para terminar otra, indica en `player` a uno de sus jugadores.
