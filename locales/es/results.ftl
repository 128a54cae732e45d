scores-button = Puntos
scores-total = total { $total }
scores-own-cards = Tus cartas: { $sum }
scores-floor = Suma { $sum }, y una mano nunca baja de 0.
scores-alt = Las cartas que quedan en cada mano. { $hands }
scores-next-round = Siguiente ronda
scores-dealing = Se va a repartir la próxima ronda.
scores-waiting = Repartiendo en un momento…
scores-begun = Ya empezó la ronda { $round }.
scores-see-result = Ver el resultado
scores-all-moves = Jugadas
scores-no-moves = Aún no se ha jugado ninguna carta.
scores-earlier = ‹ Antes
scores-later = Después ›
scores-back = Volver
scores-standings = Resultado final
scores-finale-alt = La partida, ronda a ronda. Los puntos de cada cual, del primer puesto al último: { $rounds }
scores-rematch = Revancha
scores-play-again = Jugar otra vez
scores-try-solo = Juega la tuya con `/onepath solo`

result-won = { $winners ->
    [1] Gana { $names }
   *[other] Comparten la victoria { $names }
}
result-stand-in = 🤖 la suplente de { $name }
result-hands-decide = Se acabó el tiempo: deciden los puntos en mano
result-no-score = No se puntuó ninguna ronda: nadie gana
result-no-winner = Nadie llegó al final: nadie gana
result-void = La partida quedó a medias: nadie gana
result-humans-out = Solo quedaban máquinas, así que deciden los totales hasta aquí.
result-left = { $name } se fue, así que la partida terminó antes de tiempo.
result-ended-early-deserted = No quedaba nadie jugando, así que la partida terminó antes de tiempo.
result-ended-early-stopped = La partida se terminó antes de tiempo.
result-ended-early-idle = La partida se cerró tras una semana sin jugadas.
result-ended-early-channel-gone = La partida se cerró con su canal.
result-ended-early-endless = Una ronda pasó de { $mostMoves } jugadas y podía no acabar nunca, así que la partida terminó antes de tiempo.
result-ended-early-time-called = Se acabó el tiempo, así que deciden los totales hasta aquí.
result-out-after = fuera tras la ronda { $round }
result-reason-left = se fue: va tras quienes siguieron
result-reason-away = ausente: va tras quienes siguieron
result-reason-removed = se le expulsó: siguió una máquina
result-reason-never-came = no llegó a venir
result-reason-newcomer = llegó tarde, sin ronda puntuada

careers-rating = valoración { $rating } ({ $change })
careers-no-gain = La valoración solo sube si superas a otra persona, llegas al final y no expulsas a nadie. Cuenta una victoria por abandono al día.
careers-tally = { $games ->
    [one] { $wins ->
        [one] { $games } partida, { $wins } victoria
       *[other] { $games } partida, { $wins } victorias
    }
   *[other] { $wins ->
        [one] { $games } partidas, { $wins } victoria
       *[other] { $games } partidas, { $wins } victorias
    }
}
careers-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
careers-nobody-rated = Aquí nadie tiene valoración todavía. Abre una mesa con `/onepath join`.
careers-not-in-dms = Las valoraciones son de cada servidor. `/onepath stats` muestra tus partidas de aquí.
careers-what-is-rated = Se valoran las partidas de un servidor con dos o más personas, según los puestos entre ellas.
careers-no-games = Aquí aún no hay partidas terminadas. Abre una mesa con `/onepath join`.
careers-mean-points = Media de puntos por ronda: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Valoración: **{ $rating }** (puesto { $place })
careers-unrated = Aún sin valoración: hace falta una partida en un servidor contra otra persona, jugada desde la primera ronda.
careers-rating-cleared = Sin valoración por ahora: la próxima partida valorada empieza una nueva.
careers-best-human = { $games ->
    [one] Primer puesto entre personas en { $wins } de { $games } partida
   *[other] Primer puesto entre personas en { $wins } de { $games } partidas
}
careers-ahead-of = { $games ->
    [one] Por delante del nivel { $level } en { $wins } de { $games } partida
   *[other] Por delante del nivel { $level } en { $wins } de { $games } partidas
}
