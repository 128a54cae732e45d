table-setting = Cinco Relicarios despiertan en el Desembarco de la Sirena.
table-round = Ronda { $round }
table-round-of = Ronda { $round } de { $rounds }
table-round-to = Ronda { $round }, límite { $limit }
table-turn-of = Turno de { $name }
table-ends = acaba { $time }
table-paused = ⏸️ En pausa
table-any-card-opens = Se abre con cualquier carta
table-call-card = En mesa: { $card }
table-match = { $or ->
    [number] Sigue con **{ $suit }** o **{ $number }**
    [dirge] Sigue con **{ $suit }** o **una Endecha**
    [ally] Sigue con **{ $suit }** o **un aliado** (con medalla)
   *[nothing] Sigue con **{ $suit }**
}
table-call-alt = La carta en mesa es { $card }, y el palo en juego es { $suit }
table-cards = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
table-points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
table-last-card = ¡última carta!
table-out = fuera
table-host = anfitrión
table-clockwise = ⬇️ El turno baja por la lista
table-anticlockwise = ⬆️ El turno sube por la lista
table-draw-pile = Mazo { $cards }
table-next-round-joins = Para la próxima ronda: { $names }
dirge-effect-resurrection = Debes recuperar un descarte.
dirge-effect-good-fortune = Puedes añadir otra carta.
dirge-effect-quickness = Quien sigue pierde su turno.
dirge-effect-confusion = El juego cambia de sentido.
dirge-effect-destruction = Los demás roban una carta.
table-no-confusion = Sin efecto entre dos
table-wild = Comodín: eliges el palo
table-abaddon = Vale siempre, y tú eliges el palo.
table-ally = Un aliado. Si lo tienes al acabar la ronda, resta { $medal } puntos a tu mano.
table-my-hand = Mi mano
table-im-back = Ya volví
table-resume = Reanudar
table-making-thread = Abriendo un hilo…
table-playing-in = Se juega en { $thread }
table-arrival = { $mentions } { $table }: ya se repartieron las cartas.
table-reminder = { $mention }, es tu turno en One Path Ends
table-paused-notice = ⏸️ Todos están ausentes, así que esta partida de One Path Ends queda en pausa. Cualquiera que tenga cartas puede reanudarla.
table-resume-later = Entrarás en la próxima ronda. Solo quien tiene cartas puede reanudar esta partida.
table-no-table = No hay ninguna mesa en este canal. Abre una con `/onepath join`.

hand-you = Tú
hand-your-turn = Tu turno
hand-no-match = Nada coincide: robas…
hand-playing-drawn = Coincide: la juegas…
hand-only-move = Haciendo tu única jugada…
hand-holding = { $points ->
    [one] Llevas { $points } pt
   *[other] Llevas { $points } pts
}
hand-goal = 🎯 Quédate sin cartas antes que nadie. Cada carta que sobra suma sus puntos, y gana quien tenga menos.
hand-name-suit = Elige el palo
hand-question-second-card = ¿Añades una carta o paras?
hand-question-take = ¿Qué descarte recuperas?
hand-question-suit = ¿Qué palo sigue?
hand-pick-to-play = Elige la carta que juegas
hand-pick-to-take = Elige la carta que recuperas
hand-draw = Robar
hand-pass = Pasar
hand-stop = Parar
hand-back = Volver
hand-hint = Pista
hand-more = Más
hand-refresh = Actualizar
hand-alt = { $cards ->
    [one] Tienes { $cards } carta. Cada una cuesta su número, salvo las indicadas. { $list }
   *[other] Tienes { $cards } cartas. Cada una cuesta su número, salvo las indicadas. { $list }
}
hand-cost = { $points ->
    [one] Si la ronda acabara ahora, tus cartas costarían **{ $points } pt**.
   *[other] Si la ronda acabara ahora, tus cartas costarían **{ $points } pts**.
}
hand-away = La máquina juega por ti.
hand-last-to-stay = Los demás se fueron y la máquina juega sus cartas. Termina la partida para quedar por delante.
hand-plays-in = Esta mesa se ha mudado a { $thread }
hand-no-seat = Ya no tienes asiento en esta mesa. Busca otro con `/onepath join`.
hand-left = Has dejado esta partida.
hand-removed = Te han expulsado de esta mesa.
hand-out-on-points = **Has llegado al límite y quedas fuera.** Los demás siguen jugando.
hand-game-over = **La partida ha terminado.**
hand-overridden = Ya estabas en esta partida, así que valen sus ajustes y no tus nuevas opciones. `/onepath leave` la abandona.

log-played = { $you ->
    [yes] Jugaste { $card }
   *[no] { $name } jugó { $card }
}
log-suit-is = el palo es { $suit }
log-others-draw = los demás roban
log-took = { $you ->
    [yes] Recuperaste { $card }
   *[no] { $name } recuperó { $card }
}
log-drew = { $you ->
    [yes] Robaste una carta
   *[no] { $name } robó una carta
}
log-drew-card = Robaste { $card }
log-passed = { $you ->
    [yes] No tenías jugada ni nada que robar
   *[no] { $name } no tenía jugada ni nada que robar
}
log-stopped = { $you ->
    [yes] No jugaste una segunda carta
   *[no] { $name } no jugó una segunda carta
}
log-skipped = { $you ->
    [yes] Perdiste un turno
   *[no] { $name } perdió un turno
}
log-went-out = { $you ->
    [yes] Te quedaste sin cartas
   *[no] { $name } se quedó sin cartas
}
log-reversed = El juego cambió de sentido
log-refilled = Los descartes forman el nuevo mazo
log-timed-out = se acabó el tiempo
log-brief-took = { $you ->
    [yes] Recuperaste { $card }
   *[no] { $name } recuperó { $card }
}
log-brief-drew = { $name } robó
log-brief-passed = { $you ->
    [yes] Pasaste
   *[no] { $name } pasó
}
log-brief-skipped = { $you ->
    [yes] Perdiste el turno
   *[no] { $name } perdió el turno
}

refusal-not-your-turn = Todavía no es tu turno.
refusal-only-watching = No tienes asiento en esta mesa de la noche de juego, pero puedes seguir su tablero.
refusal-no-hints = Solo hay pistas en las partidas a las que se ha unido una sola persona.
