crossroads-aim = **Tienes dos cartas delante: elige una.** La otra espera. Sobrevive a las { $cards } y reúne Reliquias.
crossroads-practice = Es nuestra variante de El Sendero del Norte. Esto es una práctica, sin clasificación.
crossroads-alt = { $ways ->
    [1] Solo queda un camino: { $left }
   *[other] El sendero se bifurca: a la izquierda, { $left }; a la derecha, { $right }
}
crossroads-go = Ir
crossroads-in-full = La carta dice: { $effect }
crossroads-stakes = Al 50 %: +{ $prize } Reliquias o { $loss }
crossroads-show-unseen = Por salir
crossroads-show-picture = Imagen
crossroads-unseen = { $cards ->
    [one] { $cards } carta por salir
   *[other] { $cards } cartas por salir
}
crossroads-best-possible = Máximo posible llegando con vida: **{ $relics }**
crossroads-perfect = 🏆 ¡Ningún camino supera **{ $relics }**!
crossroads-best-way = Mejor camino
crossroads-best-way-title = El mejor camino
crossroads-no-way = No lo hay: con este mazo no se podía sobrevivir.
crossroads-yours = { $survived ->
    [yes] Tú: **{ $relics }**
   *[no] Tú: **{ $relics }**, y caíste en la carta { $card }
}
crossroads-column-best = El mejor
crossroads-column-own = El tuyo
crossroads-legend = Cada carta, y la Vida y las Reliquias que dejó. » marca una huida, y ★ un comodín.

daily-title = Sendero diario, { $date }
daily-aim = Nuestra variante, la Encrucijada. Un intento, con el mismo mazo que todos hoy.
daily-closed = Este sendero ya cerró, así que el viaje no cuenta. Abre el de hoy con `/sendero daily`.
daily-finish-yesterday = Terminar el de ayer
daily-last-trail = Tu último sendero
daily-place-today = Tu puesto de hoy: **{ $place }** de { $of }
daily-place-yesterday = Tu puesto de ayer: **{ $place }** de { $of }
daily-streak = { $days ->
    [one] 🔥 Racha: **{ $days } día**
   *[other] 🔥 Racha: **{ $days } días**
}
daily-streaks = { $current ->
    [one] Racha: **{ $current } día** · La más larga: **{ $longest }**
   *[other] Racha: **{ $current } días** · La más larga: **{ $longest }**
}
daily-too-late = Terminó con el sendero ya cerrado, así que no cuenta para la clasificación ni la racha.
daily-next-opens = Próximo sendero: { $when }
daily-next-is-open = El siguiente sendero ya está abierto: `/sendero daily`.
daily-how-far = { $survived ->
    [yes] Superó las { $cards } cartas
   *[no] Cayó en la carta { $card } de { $cards }
}
daily-walk = Recorrer el sendero de hoy
daily-sealed = Puede que otros sigan en este sendero, así que su mejor camino es secreto hasta que cierre, { $when }. Lo tendrás al empezar tu próximo sendero diario.
daily-day-before = El día anterior
daily-tab-today = Hoy
daily-tab-yesterday = Ayer
daily-tab-streaks = Rachas
daily-longest-streaks = Las rachas más largas del sendero diario
daily-other-boards = Reglamento
daily-empty-today = Aún no hay nadie en la clasificación de hoy. Abre el sendero con `/sendero daily`.
daily-empty-yesterday = No hay nadie en la clasificación de ayer. Abre el sendero de hoy con `/sendero daily`.
daily-empty-streaks = Aún no hay rachas. Termina `/sendero daily`, ganes o pierdas, para empezar una.
daily-fell-at = carta { $card }
daily-days = { $days ->
    [one] **{ $days } día**
   *[other] **{ $days } días**
}
daily-streaks-note = Días seguidos con un viaje terminado. 🔥 marca las que siguen vivas.
