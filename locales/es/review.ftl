review-button = Análisis
review-working = ⏳ Repasando las decisiones…
refusal-review-not-ready = El análisis aún no está listo. Inténtalo de nuevo en un momento.
refusal-nothing-to-review = El análisis es para quien jugó esto hasta el final.

review-share = { $share } % del máximo
review-share-of = { $share } % del máximo, que era { $best }
review-fell = Cayó en la carta { $card } de { $cards }
review-perfect = 🏆 ¡Un viaje perfecto: 100 % del máximo!
review-move = { $choice ->
    [attack] atacar a { $card }
    [flee] huir de { $card }
   *[none] elegir { $card }
}
review-turning-cost = { $unlucky ->
    [yes] El momento clave, la carta { $number }, fue mala suerte:
   *[no] El momento clave, visto ahora, fue la carta { $number }:
} { $better } valía { $relics } más que { $played }.
review-turning-lost = { $unlucky ->
    [yes] El momento clave, la carta { $number }, fue mala suerte:
   *[no] El momento clave, visto ahora, fue la carta { $number }:
} { $played } condenó el viaje, y { $better } podía salvarlo.
review-picture-title = Máximo al alcance
review-alt = La mejor puntuación aún al alcance tras cada carta. Empezó en { $best }.
review-title = Tu viaje, visto ahora
review-costly = **La carta { $number }** costó { $relics }
review-lost = **La carta { $number }** condenó el viaje
review-unlucky = Mala suerte: dependía de cartas por salir.
review-waits-for = Mejor guardar { $card } hasta pasar { $other }.
review-legend = ❌ es tu decisión, y ✅ la mejor para quien conociera todo el mazo.
review-sealed = Puede que otros sigan en este sendero, así que su análisis se abre cuando cierre, { $when }. Lo tendrás al empezar tu próximo sendero diario.
review-comes-later = El análisis llega con tu próximo sendero diario.
review-last-trail = Análisis del anterior
review-share-streak = { $days ->
    [one] 🔥 { $days } día
   *[other] 🔥 { $days } días
}

review-board-share = **{ $share } %**
review-week-title = La semana del { $date }
review-week-total = { $days ->
    [one] **{ $total }** en { $days } día
   *[other] **{ $total }** en { $days } días
}

review-table-title = Tus decisiones más caras
review-table-none = Nada que señalar
review-table-none-why = La máquina difícil no encontró ninguna decisión tuya que costara puntos claramente.
review-table-note = Puntos frente a tus rivales, según los estima la máquina difícil con lo que podías ver. No se juzgan las jugadas que se hicieron por ti.
review-table-mark = { $points ->
    [one] **Ronda { $round }** · costó cerca de **{ $points } punto**
   *[other] **Ronda { $round }** · costó unos **{ $points } puntos**
}
review-table-hand = { $cards ->
    [one] Tu carta
   *[other] Tus { $cards } cartas
} (los rivales tenían { $rivals }):
review-table-played = ❌ Tú: { $move }
review-table-better = ✅ Difícil: { $move }
review-table-naming = { $card }, nombrando a { $suit }
review-table-take = recuperar { $card }
review-table-draw = robar una carta
review-table-stop = ninguna segunda carta
