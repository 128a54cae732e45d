night-title = Noche de juego
night-heat = Grupo { $number }
night-final = Final
night-only-table = Noche de juego
night-starts-at = **Empieza { $countdown }**
night-starts-on-tap = Empieza cuando quien la organiza pulse **Empezar**.
night-players = **Jugadores: { $players } de { $most }**
night-learn = ¿No conoces el juego? Mira `/onepath rules`.
night-nobody-yet = Pulsa **Unirse** para abrir la lista.
night-one-table = Hasta { $heatSize } juegan en una mesa. Si son más, se sortean grupos y hay una final.
night-heats = Serán { $heats } grupos.
night-through = { $places ->
    [1] Quien gana cada grupo pasa a la final.
   *[other] Los dos mejores de cada grupo pasan a la final.
}
night-ties = Desempata la última mano más baja, y después un sorteo.
night-time-limit = El tiempo acaba, como muy tarde, { $countdown }.
night-went-through = A la final: { $names }
night-nobody-through = No pasó nadie.
night-join = Unirse
night-leave = Salir
night-start = Empezar
night-cancel = Cancelar
night-remove = Quitar…
night-remove-question = **¿A quién quitas de la lista?** No podrá volver a unirse a esta noche.
night-nobody-to-remove = Aún no se ha unido nadie.
night-removed = Ya no está en la lista.
night-call = { $when ->
    [none] Inscripción abierta para una noche de juego.
   *[other] Inscripción abierta para la noche de juego del { $when }.
}
night-count-me-in = Me apunto
night-entered = ✅ Estás en la lista.
night-check-in = Confirmar
night-check-in-planned = Se pasa lista { $minutes } minutos antes. Te avisaré.
night-check-in-open = Solo juega quien confirme. Unirse ahora cuenta.
night-check-in-call = La noche de juego está por empezar. Confirma para jugar.
night-checked-in = ✅ Has confirmado. Te mencionaré en tu mesa.
night-drop = Retirarme
night-drop-question = **¿Renunciar a tu plaza en la final?** Pasa a quien te siguió en tu grupo.
night-give-up-place = Renunciar
night-ending-channel-busy = Esta semana no hay noche de juego: otra ocupó este canal hasta pasada su hora.
night-my-table = Mi mesa
night-what-next = ¿Y ahora?
night-call-time = Fin del tiempo
night-champions = { $champions ->
    [1] { $names } se lleva el título
   *[other] { $names } comparten el título
}
night-summary = { $players ->
    [one] Una noche de One Path Ends, con { $players } participante
   *[other] Una noche de One Path Ends, con { $players } participantes
}
night-lone-qualifier = Nadie más superó los grupos, así que no hubo final.
night-trophy = { $champions ->
    [1] { $players ->
        [one] Un trofeo para quien ganó una noche de juego con { $players } participante.
       *[other] Un trofeo para quien ganó una noche de juego con { $players } participantes.
    }
   *[other] { $players ->
        [one] Un trofeo para quienes ganaron una noche de juego con { $players } participante.
       *[other] Un trofeo para quienes ganaron una noche de juego con { $players } participantes.
    }
}
night-no-champion = La noche termina sin título: nadie llegó hasta el final.
night-ending-cancelled = La noche de juego se ha cancelado.
night-ending-too-few = No habrá noche de juego: vinieron menos de { $minSeats } personas.
night-ending-missed = No habrá noche de juego: yo estaba sin conexión a la hora de empezar. `/onepath night` abre otra.
night-ending-never-started = No habrá noche de juego: nadie la empezó en { $hours } horas.
night-own-in-thread = Entra en { $link } y pulsa **Mi mano**.
night-own-in-place = **{ $table }**: `/onepath hand` muestra tus cartas.
night-own-through = Has pasado a la final. Te mencionaré cuando empiece.
night-own-out = Tu noche ha terminado, pero puedes mirar cualquier mesa en su hilo.
night-own-watching = Esta noche no juegas, pero puedes mirar cualquier mesa en su hilo.
night-time-question = **¿Dar por acabado el tiempo de las mesas en juego?**
    Terminan ya, y deciden los totales hasta ahora. Donde no se haya puntuado ninguna ronda, deciden los puntos de cada mano.
night-time-cost = Como estás jugando, tu partida ya no podrá darte victoria ni valoración.
night-end-now = Terminarlas ya
night-time-called = Se acabó el tiempo.
night-cancel-question = **¿Cancelar esta noche de juego?**
    Las mesas en juego terminan, y nadie se lleva el título.
night-call-off = Cancelarla
night-keep = Mantenerla
night-already-open = Este canal ya tiene una noche de juego, así que vuelvo a publicarla. Cancélala, o usa otro canal.

refusal-manage-events = Solo quien tenga **Gestionar eventos** o **Gestionar mensajes** puede organizar una noche de juego.
refusal-night-needs-channel = Cada mesa de una noche de juego tiene su propio hilo, y aquí no se pueden crear. Usa un canal de texto normal.
refusal-night-needs-threads = Cada mesa de una noche de juego tiene su propio hilo. Para eso necesito **Crear hilos públicos** y **Enviar mensajes en hilos** en este canal.
refusal-night-deck-too-small = En una final pueden jugar { $finalSize }, y esta baraja no da para tantos. Elige una mano más corta u otra baraja en `/viajero settings`.
refusal-night-full = Las { $maxEntrants } plazas están ocupadas. Quedará una libre si alguien sale.
refusal-night-started = Esta noche de juego ya ha empezado. **Mi mesa** te dice dónde juegas.
refusal-night-over = Esta noche de juego ha terminado. Abre una mesa con `/onepath join`.
refusal-night-too-few = Una noche de juego necesita al menos { $minSeats } personas.
refusal-night-moved-on = Esas mesas ya habían terminado, así que no se ha cambiado nada.
refusal-organiser-only = Solo puede hacerlo quien la organiza, o quien tenga **Gestionar eventos** o **Gestionar mensajes**.
refusal-already-entered = Ya estás en la lista. Te mencionaré en tu mesa cuando empiece la noche.
refusal-not-entered = No estás en la lista. Pulsa **Unirse** para entrar.
refusal-night-removed = Te han quitado de la lista de esta noche.
refusal-night-too-few-checked-in = Ya se está pasando lista, y por ahora han confirmado menos de { $minSeats } personas.
refusal-night-no-place = No estás esperando la final. Una vez repartida, `/onepath leave` deja tu asiento.
refusal-night-two-times = Indica **starts_in** o bien **time**, con **day** y **weekly**, pero no ambos.
refusal-night-needs-time = Añade también la hora en **time**, como `20:00` o `20h30`.
refusal-night-clashes = La inscripción de la noche semanal de este canal se abre antes, y un canal tiene una sola noche a la vez. Salta esa semana, o usa otro canal.
refusal-time-unreadable = No entiendo esa hora. Escríbela como `20:00`, `20h30` o `8:30 pm`.
refusal-time-ambiguous = Esa hora puede ser de la mañana o de la noche. Añade am o pm, como en `8pm`, o escríbela como `20:00` u `08:00`.
refusal-time-passed = Hoy ya pasó esa hora en la zona horaria del servidor, que puedes ver en `/viajero settings`.
refusal-weekly-over = Esa noche semanal ya terminó. Empieza otra con `/onepath night`.
refusal-too-many-weeklies = Un servidor puede tener { $maxWeeklies } noches semanales. Termina antes una, en `/viajero settings`.

weekly-title = Noche de juego semanal
weekly-every = Cada { $day }, { $time }
weekly-next = Próxima: { $when }
weekly-sign-up = { $role ->
    [none] La inscripción se abre aquí un día antes.
   *[other] La inscripción se abre aquí un día antes, con aviso a { $role }.
}
weekly-how = Para crear una, usa `/onepath night` con día, hora y **weekly**.
weekly-skip = Saltar una semana
weekly-skip-question = **¿Saltar la noche del { $when }?**
weekly-skip-it = Saltarla
weekly-skipped = Hecho. La próxima es el { $when }.
weekly-end = Terminar
weekly-end-question = **¿Terminar esta noche semanal?** Si hay una inscripción abierta, también se cancela.
weekly-end-it = Terminarla
weekly-goes-on = La de la próxima semana sigue en pie.
weekly-ending-ended = La noche de juego semanal ha terminado.
weekly-ending-thin = La noche de juego semanal se detiene, tras { $nights } seguidas sin gente suficiente. `/onepath night` la empieza de nuevo.
weekly-already-open = Este canal ya tiene una noche semanal, así que vuelvo a publicarla. Termínala, o usa otro canal.
