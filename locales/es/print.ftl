print-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
print-rules = Juega todas tus cartas antes que nadie o, si alguien se adelanta, quédate con la menor penalización.
    De { $least } a { $most } personas. Imprime al 100 %, a doble cara por el borde largo, y corta entre las marcas.
    # El reparto
    Baraja y reparte { $cards } cartas a cada persona. El resto es el mazo de robo. Abre con cualquier carta quien esté a la izquierda de quien reparte, y se juega en sentido horario. En cada ronda reparte la siguiente persona.
    # Tu turno
    Cubre la carta en mesa, que es el último descarte, con una carta de su palo o de su número. Las Endechas y los aliados no tienen número, así que solo coinciden por palo. Un Abaddon va sobre cualquier carta, y tú eliges el palo que lo sigue.
    Si puedes jugar, debes hacerlo. Si no, roba una carta y tu turno termina. Cuando se agote el mazo de robo, deja la carta en mesa y voltea los demás descartes, sin barajar.
    # Las Endechas
print-scoring = # La puntuación
    La ronda termina en cuanto alguien juega su última carta. Si es una Endecha de Destrucción, los demás roban igualmente.
    Suma las cartas que te queden. Cada una cuesta los puntos que lleva abajo, en el centro. Si no lleva, cuesta su número; una Endecha no cuesta nada, y la medalla de un aliado resta puntos. Una mano nunca puntúa menos de 0.
    Se juegan las rondas acordadas, y gana el total más bajo. O se acuerda un límite, como 100: quien lo alcanza queda fuera, y gana quien quede al final.
print-credits = One Path Ends es un juego de cocodragon.7916, ambientado en Guild Wars 2, de ArenaNet. Esta página cuenta sus reglas con palabras de Viajero.
    { $ours ->
        [yes] Esta baraja es una reconstrucción de Viajero, y no la lista de cartas original.
       *[no] Esta baraja es «{ $name }». La de Viajero, de la que parten las demás, es una reconstrucción de la original.
    }
    Iconos de Lorc, Delapouite y demás artistas de game-icons.net, bajo CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloreados y contorneados.
print-score-sheet = Hoja de puntuación
print-score-how = Escribe los nombres arriba, y debajo la penalización de cada ronda. Gana el total más bajo.
print-total = Total

print-trail-rules = Mezcla una baraja de póquer con sus dos comodines (decide cuál es cuál) y voltea las cartas de una en una. Empiezas con { $vida } de Vida, { $fuerza } de Fuerza y sin Reliquias: márcalo con monedas en las pistas de abajo, de las que ningún valor se sale. Las mitades se redondean hacia abajo. Ante una pica, ataca si te alcanza la Fuerza, o huye. Ante el rey de diamantes, lanza una moneda o un dado: ganas con cara, o con { $roll } o más. Con 0 de Vida pierdes, y tras la última carta ganas. En ambos casos, tus Reliquias son tu puntuación.
print-trail-bargain = +{ $prize } Reliquias o −{ $price } de Vida
print-trail-credits = Un juego de Ronald Roybal, con palabras de Viajero. Iconos de artistas de game-icons.net, bajo CC BY 3.0, recoloreados.
