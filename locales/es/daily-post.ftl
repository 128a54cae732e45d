post-be-first = Las mismas 54 cartas para todos, y un solo intento. Aún no lo ha recorrido nadie.
post-streak = { $days ->
    [one] 🔥 Racha del servidor: **{ $days } día**
   *[other] 🔥 Racha del servidor: **{ $days } días**
}
post-week-winner = { $winners ->
    [one] 🏆 La semana pasada ganó { $names }
   *[other] 🏆 La semana pasada ganaron { $names }
}

settings-page-daily = Aviso diario
settings-about-daily = Un mensaje al día que invita a todos al sendero diario.
post-here = Aviso diario aquí
post-stop = Detener
post-status-on = ✅ Se publica cada día en { $channel }
post-status-silent = 💤 Nadie camina desde hace una semana. Volverá a { $channel } cuando alguien lo haga.
post-status-off = Está desactivado.
post-status-channel-gone = ⚠️ Se detuvo porque se borró su canal, o porque salí del servidor.
post-status-no-permission = ⚠️ Se detuvo porque no puedo ver { $channel } o escribir allí. Permítelo y vuelve a elegir el canal.
post-status-failed = ⚠️ Se detuvo por un fallo mío. Vuelve a elegir su canal.
post-pick-channel = Elige un canal
post-hour = Hora, en { $zone }
post-role = Rol al que avisar
post-no-role = Nadie

refusal-post-needs-text-channel = El aviso diario necesita un canal de texto o de anuncios, no un hilo, un foro ni un chat de voz.
refusal-post-needs-game-channel = En ese canal no se pueden empezar partidas, así que nadie podría jugar desde el aviso. Elige uno de los canales de juego en `/viajero settings`.
