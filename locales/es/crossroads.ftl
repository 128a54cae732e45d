crossroads-aim = **Elige una carta.** La otra espera. Sobrevive a las { $cards } con tantas Reliquias como puedas. La Vida te sostiene, y la Fuerza gana combates.
crossroads-practice = Un juego de Ronald Roybal, en nuestra variante. Es una práctica, sin clasificación.
crossroads-alt = { $ways ->
    [1] Solo queda un camino: { $left }
   *[other] El sendero se bifurca: a la izquierda, { $left }; a la derecha, { $right }
}
crossroads-go = Ir
crossroads-no-effect = ahora sin efecto
crossroads-joker = ⚠️ Tendrás que pasar por aquí. Cuesta menos con pocas Reliquias.
crossroads-in-full = La carta dice: { $effect }
crossroads-stakes = Al 50 %: +{ $prize } Reliquias o { $loss }
crossroads-show-unseen = Por salir
crossroads-show-picture = Imagen
crossroads-unseen = { $cards ->
    [one] { $cards } carta por salir
   *[other] { $cards } cartas por salir
}

daily-title = Sendero diario, { $date }
daily-aim = Un juego de Ronald Roybal, en nuestra variante. Un intento, con el mismo mazo que todos.
daily-boards = Diario
daily-closed = Este sendero ya cerró, así que el viaje no cuenta. Abre el de hoy con `/sendero daily`.
daily-finish-yesterday = Terminar el de ayer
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
daily-second-try = Fue un segundo intento, así que no entra en la clasificación.
daily-next-opens = Próximo sendero: { $when }
daily-next-is-open = El siguiente sendero ya está abierto: `/sendero daily`.
daily-walk = Recorrer el sendero de hoy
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
daily-note-streaks = Días seguidos con un viaje terminado. 🔥 marca las que siguen vivas.
daily-note-week = La suma de los porcentajes del máximo, desde el lunes. Caer o faltar un día no suma nada.
daily-tab-week = Semana
daily-empty-week = Nadie ha superado un sendero esta semana. Abre el de hoy con `/sendero daily`.
