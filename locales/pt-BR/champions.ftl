champions-title = Hall da fama
champions-none = Ninguém ainda. Vença uma noite de jogos, uma semana da trilha do dia ou uma temporada, e seu nome fica aqui.
champions-reign = Quem ganhou os últimos títulos usa { $mark } nas mesas.
champions-night = Noite de jogos, { $day }
champions-trail = Semana de { $day }
champions-rating = Temporada { $season }, maior rating
champions-relics = Temporada { $season }, melhor jornada
champions-streak = Temporada { $season }, maior sequência
champions-alt = Uma taça, uma bússola e uma coroa de louros, sobre faixas com os nomes de quem venceu a última noite de jogos, semana da trilha e temporada.
champions-picture-night = Noite de jogos
champions-picture-trail = Trilha
champions-picture-season = Temporada
champions-picture-vacant = Em disputa

champions-titles = **Títulos:** { $titles }
champions-count-night = { $count ->
    [one] { $count } noite de jogos
   *[other] { $count } noites de jogos
}
champions-count-trail = { $count ->
    [one] { $count } semana da trilha
   *[other] { $count } semanas da trilha
}
champions-count-season = { $count ->
    [one] { $count } ranking de temporada
   *[other] { $count } rankings de temporada
}
