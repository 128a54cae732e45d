champions-title = Salón de la fama
champions-none = Aún no hay nadie. Gana una noche de juego, una semana del sendero diario o una temporada, y tu nombre quedará aquí.
champions-reign = Quienes tienen los últimos títulos lucen { $mark } en las mesas.
champions-night = Noche del { $day }
champions-trail = Semana del { $day }
champions-rating = Temporada { $season }, mejor valoración
champions-relics = Temporada { $season }, mejor viaje
champions-streak = Temporada { $season }, racha más larga
champions-alt = Una copa, una brújula y una corona, sobre estandartes con los nombres de quienes ganaron la última noche de juego, semana del sendero y temporada.
champions-picture-night = Noche de juego
champions-picture-trail = Sendero
champions-picture-season = Temporada
champions-picture-vacant = Por ganar

champions-titles = **Títulos:** { $titles }
champions-count-night = { $count ->
    [one] { $count } noche de juego
   *[other] { $count } noches de juego
}
champions-count-trail = { $count ->
    [one] { $count } semana del sendero
   *[other] { $count } semanas del sendero
}
champions-count-season = { $count ->
    [one] { $count } clasificación de temporada
   *[other] { $count } clasificaciones de temporada
}
