sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = La Encrucijada
sendero-kind-daily = Sendero diario
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Reliquias
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } Reliquias
sendero-suit-H = Corazones: curación
sendero-suit-D = Diamantes: tesoros
sendero-suit-C = Tréboles: peligros
sendero-suit-S = Picas: enemigos
sendero-jokers = Comodines
sendero-move-draw = Robar
sendero-move-walk = Seguir andando
sendero-move-attack = Atacar
sendero-move-flee = Huir
sendero-move-coin = Lanzar la moneda
sendero-move-die = Tirar el dado
sendero-trailhead = El comienzo del sendero
sendero-aim = Sobrevive a las { $cards } cartas y reúne Reliquias. La Vida te mantiene en pie, y la Fuerza gana los combates.
sendero-how-to-walk = **Robar** saca una carta. **Seguir andando** va hasta la próxima decisión, figura o comodín.
sendero-author = Un juego de Ronald Roybal
sendero-on-the-way = Por el camino
sendero-already-full = Vida ya al máximo
sendero-no-change = Nada cambia
sendero-becomes = { $stat } a { $value }
sendero-halved = Reliquias a la mitad
sendero-enemy = Salud { $hp } · Daño { $damage }
sendero-facing = Tu enemigo: **{ $enemy }**
sendero-choose-in-fight = Ambas opciones acaban el combate.
sendero-too-weak = 🚫 **Atacar** requiere { $needed } de Fuerza, y tienes { $held }.
sendero-needs = requiere { $fuerza } de Fuerza
sendero-fatal = { $move ->
    [attack] **Atacar** sería mortal.
   *[flee] **Huir** sería mortal.
}
sendero-chose-attack = Atacaste
sendero-chose-flee = Huiste
sendero-stakes = Con igual probabilidad, +{ $prize } Reliquias o −{ $price } Vida
sendero-bargain = { $fatal ->
    [yes] Con cara, o con { $roll } o más en el dado, ganas **{ $prize } Reliquias**. Si no, pierdes lo que te queda, **{ $left } de Vida**, y sería ☠️ mortal. Ganar y perder son igual de probables, y no puedes negarte.
   *[no] Con cara, o con { $roll } o más en el dado, ganas **{ $prize } Reliquias**. Si no, pierdes **{ $price } de Vida**. Ganar y perder son igual de probables, y no puedes negarte.
}
sendero-rolled = Sacaste un { $number }
sendero-won-bargain = Ganas tú
sendero-lost-bargain = Gana el Diablo
sendero-scene-alt = Una escena del sendero por el alto desierto, en un marco de hojalata: { $scene }
sendero-ending-alt = { $drawn ->
    [one] Una gráfica del viaje a lo largo de { $drawn } carta, que acaba con { $vida } de Vida y { $relics } Reliquias
   *[other] Una gráfica del viaje a lo largo de { $drawn } cartas, que acaba con { $vida } de Vida y { $relics } Reliquias
}
sendero-victory = 🌄 Sobreviviste al sendero
sendero-defeat = 🕯️ Caíste en el sendero
sendero-score = { $relics ->
    [one] Resultado: { $relics } Reliquia
   *[other] Resultado: { $relics } Reliquias
}
sendero-joker-took = { $relics ->
    [one] { $joker } se llevó **{ $relics } Reliquia** en la carta { $card }.
   *[other] { $joker } se llevó **{ $relics } Reliquias** en la carta { $card }.
}
sendero-hopeless = Ninguna decisión habría salvado este viaje.
sendero-new-best = ⭐ ¡Tu mejor marca!
sendero-best = Tu mejor marca: **{ $relics }**
sendero-rank = Tu puesto en este servidor: **{ $place }** de { $of }
sendero-play-again = Jugar otra vez
sendero-summary-victory = 🌄 sobrevivió
sendero-summary-defeat = 🕯️ cayó en la carta { $card }
sendero-summary-abandoned = dio media vuelta en la carta { $card }
sendero-one-at-atime = Ya tienes un viaje en curso: **{ $game }**, por la carta { $drawn }. Termínalo, o déjalo con `/sendero abandon`.
sendero-resume = Seguir ese viaje
sendero-abandon = Abandonar
sendero-abandon-question = { $relics ->
    [one] **¿Abandonar tu viaje?**
        Vas por la carta { $drawn } con { $relics } Reliquia. No tendrá resultado y contará como no superado.
   *[other] **¿Abandonar tu viaje?**
        Vas por la carta { $drawn } con { $relics } Reliquias. No tendrá resultado y contará como no superado.
}
sendero-abandoned = Has abandonado el viaje. Empieza otro con `/sendero start`.
sendero-already-over = Ese viaje ya terminó, así que no se ha cambiado nada.
sendero-abandon-other = Para dejar el viaje que tienes ahora, usa `/sendero abandon`.
sendero-turned-back = Diste media vuelta
sendero-no-score = Un viaje abandonado no tiene resultado.
sendero-period-all = Siempre
sendero-period-week = 7 días
sendero-period-today = Hoy
sendero-survivors-only = Con vida
sendero-first-run-counts = Aquí solo cuenta el primer viaje que empieces hoy, si acaba antes de la medianoche del servidor.
sendero-begun-today = Viajes empezados desde la medianoche UTC.
sendero-your-best-runs = Tus mejores viajes
sendero-no-runs = Aquí aún no hay viajes terminados.
sendero-no-scores-all = En esta clasificación aún no hay viajes del juego del reglamento.
sendero-no-scores-week = No hay viajes del juego del reglamento terminados en los últimos 7 días.
sendero-no-scores-today = Aún no hay viajes que cuenten para hoy.
sendero-no-survivors-all = Aquí aún no hay supervivientes.
sendero-no-survivors-week = No hay supervivientes en los últimos 7 días.
sendero-no-survivors-today = Aún no hay supervivientes en los viajes de hoy.
sendero-how-to-begin = Empieza un viaje con `/sendero start`.
sendero-relics = { $relics ->
    [one] **{ $relics } Reliquia**
   *[other] **{ $relics } Reliquias**
}
sendero-survived = con vida
sendero-stats-of-rulebook = El juego del reglamento
sendero-stats-of-crossroads = Práctica en la Encrucijada
sendero-stats-of-daily = El sendero diario
sendero-runs = Viajes: **{ $runs }**
sendero-survival-rate = Superados: **{ $survived }** ({ $percent } %)
sendero-best-and-mean = Máximo de Reliquias: **{ $best }** · Media: **{ $mean }**
sendero-deadliest = { $times ->
    [one] Final más frecuente: **{ $card }** ({ $times } vez)
   *[other] Final más frecuente: **{ $card }** ({ $times } veces)
}

refusal-not-your-run = Este viaje es de otra persona. Empieza el tuyo con `/sendero start`.
refusal-no-run = No tienes ningún viaje en curso aquí. Empieza uno con `/sendero start`.
refusal-too-little-fuerza = No tienes Fuerza suficiente para atacar. Aún puedes huir.
refusal-daily-stays = Tu único viaje en curso es el sendero diario, que no se puede abandonar. Retómalo con `/sendero daily`.
refusal-trail-open = Un registro muestra todas las cartas, así que el sendero diario no lo tiene hasta una hora después de acabar su día.
