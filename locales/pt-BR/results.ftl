scores-button = Placar
scores-total = total { $total }
scores-own-cards = Suas cartas: { $sum }
scores-floor = Isso dá { $sum }, e uma mão nunca vale menos de 0.
scores-alt = As cartas que sobraram em cada mão. { $hands }
scores-next-round = Próxima rodada
scores-dealing = A próxima rodada já vai começar.
scores-waiting = As cartas já vêm…
scores-begun = A rodada { $round } começou.
scores-see-result = Ver resultado
scores-all-moves = Jogadas
scores-no-moves = Nenhuma carta foi jogada ainda.
scores-earlier = ‹ Antes
scores-later = Depois ›
scores-back = Voltar
scores-standings = Classificação final
scores-finale-alt = A partida, rodada a rodada. Os pontos de cada pessoa, do primeiro ao último lugar: { $rounds }
scores-rematch = Revanche
scores-play-again = Jogar de novo
scores-try-solo = Jogue a sua com `/onepath solo`

result-won = { $winners ->
    [1] { $names } vence
   *[other] { $names } dividem a vitória
}
result-stand-in = 🤖 No lugar de { $name }
result-hands-decide = O tempo acabou, então valem os pontos na mão
result-no-score = Nenhuma rodada foi pontuada, então ninguém vence
result-no-winner = Ninguém foi até o fim, então ninguém vence
result-void = A partida foi interrompida, então ninguém vence
result-humans-out = Só restavam computadores, então valem os totais até aqui.
result-left = { $name } saiu, então a partida acabou mais cedo.
result-ended-early-deserted = Todo mundo foi embora, então a partida acabou mais cedo.
result-ended-early-stopped = A partida foi encerrada mais cedo.
result-ended-early-idle = A partida fechou depois de uma semana sem jogadas.
result-ended-early-channel-gone = A partida fechou junto com o canal.
result-ended-early-endless = Uma rodada passou de { NUMBER($mostMoves, useGrouping: "always") } jogadas e talvez nunca terminasse, então a partida acabou mais cedo.
result-ended-early-time-called = O tempo acabou, então valem os totais até aqui.
result-out-after = fora após a rodada { $round }
result-reason-left = saiu, então fica atrás de quem continuou
result-reason-away = ausente, então fica atrás de quem continuou
result-reason-removed = remoção: um computador assumiu
result-reason-never-came = não apareceu
result-reason-newcomer = entrou tarde, sem rodada pontuada

careers-rating = rating { $rating } ({ $change })
careers-no-gain = O rating só sobe para quem fica à frente de outra pessoa, vai até o fim e não remove ninguém. Conta um W.O. por dia.
careers-tally = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
careers-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
careers-nobody-rated = Ninguém tem rating aqui ainda. `/onepath join` abre uma mesa.
careers-not-in-dms = Os ratings ficam nos servidores. `/onepath stats` mostra suas partidas aqui.
careers-what-is-rated = Valem rating as partidas em servidor com duas pessoas ou mais, pela ordem entre as pessoas.
careers-no-games = Nenhuma partida terminada aqui ainda. `/onepath join` abre uma mesa.
careers-mean-points = Média de pontos por rodada: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Rating: **{ $rating }** (posição { $place })
careers-unrated = Ainda sem rating: é preciso uma partida em servidor contra outra pessoa, jogada desde a primeira rodada.
careers-rating-cleared = Sem rating no momento: a próxima partida ranqueada começa um novo.
careers-best-human = Primeiro lugar entre as pessoas em { $wins } de { $games ->
    [one] { $games } partida ranqueada
   *[other] { $games } partidas ranqueadas
}
careers-ahead-of = Superou os computadores de nível { $level } em { $wins } de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
