trail-picture-title = El Sendero del Norte
trail-picture-heads = Cara
trail-picture-tails = Cruz
trail-picture-victory = Lo lograste
trail-picture-defeat = Fin del camino
trail-picture-vida = Vida
trail-picture-relics = Reliquias
trail-picture-cards = Carta { $drawn } de { $total }

card-kind-creature = Criatura
card-kind-boss = Jefe
card-kind-dirge = Endecha
card-kind-bronze = Medalla de bronce
card-kind-silver = Medalla de plata
card-kind-gold = Medalla de oro
card-kind-abaddon = Comodín
dirge-title-resurrection = Resurrección
dirge-title-good-fortune = Buena fortuna
dirge-title-quickness = Celeridad
dirge-title-confusion = Confusión
dirge-title-destruction = Destrucción
dirge-brief-resurrection = Recupera una
dirge-brief-good-fortune = Juega otra
dirge-brief-quickness = Salta un turno
dirge-brief-confusion = Cambia el sentido
dirge-brief-destruction = Los demás roban
table-picture-penalty-points = Puntos de penalización
table-picture-chancel = El Presbiterio de los Ecos
table-picture-landing = Desembarco de la Sirena
table-picture-round = Ronda
table-picture-champions = { $champions ->
    [one] Primer puesto
   *[other] Título compartido
}
table-picture-night = { $players ->
    [one] Noche de juego · { $players } participante
   *[other] Noche de juego · { $players } participantes
}
table-picture-empty-hand = No quedan cartas
