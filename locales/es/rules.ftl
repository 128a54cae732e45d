rules-tab-summary = En breve
rules-tab-details = Detalles
rules-tab-cards = Cartas
rules-pick-suit = Elige un palo
rules-pick-card = Elige una carta

sendero-rules-aim = Recorre un sendero de **{ $cards } cartas**, de una en una. Ganas si llegas al final con vida. Llegues o no, tus **Reliquias** son tu resultado.
sendero-rules-start = Sales con **{ $vida } de Vida** y con **{ $fuerza } de Fuerza** para combatir.
sendero-rules-suits = { $hearts } Los corazones te curan.
    { $diamonds } Los diamantes dan Reliquias.
    { $clubs } Los tréboles te hieren.
    { $spades } Las picas son enemigos: ataca o huye.
    { $jokers } Los comodines reajustan tu Vida y tu Fuerza a costa de Reliquias.
sendero-rules-credit = -# Un juego de Ronald Roybal.
sendero-rules-fights = **Combates**
    Una sola decisión resuelve el combate. Si atacas, gastas 1 de Fuerza por cada { $hpPerFuerza } de Salud del enemigo, redondeando hacia arriba, y pierdes en Vida su Daño ÷ { $woundDivisor }, redondeando hacia abajo. Si huyes, pierdes { $fleeFuerza } de Fuerza y todo su Daño. Siempre puedes huir.
sendero-rules-bargain = **El trato del Diablo** (K♦️)
    Lanza la moneda o tira el dado. Con cara, o con { $roll } o más, ganas { $prize } Reliquias. Si no, pierdes { $price } de Vida.
sendero-rules-limits = **Límites**
    La Vida no pasa de { $maxVida } ni la Fuerza de { $maxFuerza }, y nada baja de 0. Con 0 de Vida pierdes, incluso en la última carta.
sendero-rules-run = **Tu viaje**
    Tienes uno en cada servidor, y te espera. Retómalo con `/sendero start`.
sendero-rules-crossroads-tab = Encrucijada
crossroads-rules-fork = **La Encrucijada**
    Hay dos cartas a la vista. Elige una y resuélvela como siempre. La otra espera, y a su lado sale una nueva. Al final hay que pasar por las { $cards }, así que guarda las curas para cuando te hagan falta y afronta el peligro mientras puedas.
crossroads-rules-daily = **El sendero diario**
    `/sendero daily` te da un intento al día, con el mismo mazo y la misma suerte que todo el servidor. Van primero quienes sobreviven, según sus Reliquias. Termínalo, ganes o pierdas, para mantener tu racha.
crossroads-rules-practice = **Práctica**
    `/sendero start` con `trail:crossroads` baraja un mazo nuevo, sin clasificación.
crossroads-rules-credit = -# La Encrucijada es una variante propia de Viajero del juego de Ronald Roybal.

onepath-rules-aim = Juega todas tus cartas antes que nadie. De { $minSeats } a { $maxSeats } jugadores reciben **{ $handSize } cartas** cada uno.
onepath-rules-turn = { $mayDraw ->
    [yes] **En tu turno,** cubre la carta en mesa con otra de su **palo** o de su **número**, o con un comodín **Abaddon**. O roba una carta. Cada **Endecha** tiene un efecto, que tu mano te explica.
   *[no] **En tu turno,** cubre la carta en mesa con otra de su **palo** o de su **número**, o con un comodín **Abaddon**. Si puedes jugar, debes hacerlo. Si no, robas una carta automáticamente. Cada **Endecha** tiene un efecto, que tu mano te explica.
}
onepath-rules-scoring = **Cuando alguien se queda sin cartas,** las que tú conservas te cuestan puntos, así que suelta antes las más caras. Gana la partida el **total más bajo**.
onepath-rules-not-the-authors = Son de Viajero, no del juego original.
onepath-rules-credit = Un juego de cocodragon.7916.
onepath-rules-our-deck = Esta baraja es una reconstrucción.
onepath-rules-other-deck = La baraja de esta mesa es { $name }, de { $cards } cartas.
onepath-rules-setting = **Desembarco de la Sirena**
    En esta costa de Orr, en Guild Wars 2, cinco dioses tienen cada uno su Relicario. Cada palo es uno de ellos, con las criaturas que lo rondan.
onepath-rules-dirges = **Endechas**
    Eres una Sirena, y el Presbiterio de los Ecos responde a tu canto.
onepath-rules-reverses-or-skips = El juego cambia de sentido. Entre dos, el rival pierde su turno.
onepath-rules-our-costs = **Lo que cuesta una carta**
    Una criatura cuesta su número, pero las de Balthazar cuestan el doble, y las de Lyssa, el número pequeño al pie de la carta. Una Endecha no cuesta nada, y un Abaddon cuesta { $abaddon }. La medalla de un aliado resta puntos: bronce { $bronze }, plata { $silver }, oro { $gold }. Una mano nunca baja de 0.
onepath-rules-other-costs = **Lo que cuesta una carta**
    Esta baraja fija sus propios puntos, que ves en tu mano y en **Cartas**. Los negativos restan, pero una mano nunca baja de 0.
onepath-rules-matching = **Coincidencias**
    { $kindsMatch ->
        [yes] Las Endechas y los aliados no tienen número, y coinciden por palo o, por una regla de la casa, por tipo.
       *[no] Las Endechas y los aliados no tienen número, y coinciden solo por palo.
    } { $playDrawn ->
        [yes] Por una regla de la casa, si robas a la fuerza una carta que vale, la juegas en el acto.
       *[no] Una carta robada espera a tu próximo turno.
    } Cuando el mazo se agota, se da la vuelta a los descartes para formar otro.
onepath-rules-clock = **El reloj**
    Un turno dura { $quickSeconds } segundos, { $normalSeconds } segundos o { $slowHours } horas, según el ritmo de la mesa. Después, la máquina juega por ti. Si se te agota el tiempo { $misses } veces seguidas, ocupa tu asiento hasta que pulses **Ya volví**. A solas contra máquinas no hay reloj.
onepath-rules-copies = { $copies } en la baraja

house-rules-title = Reglas de la casa
preset-rulebook-about = El juego tal como se publicó.
preset-brisk-about = Nuestras reglas de la casa para rondas más cortas: la mitad entre dos.
house-rules-hand-size = { $cards } cartas por mano
house-rules-in-place-of = El reglamento reparte { $cards }.
house-rule-playDrawn-name = Jugar lo robado
house-rule-playDrawn-rule = Si no tienes jugada y robas una carta que vale, la juegas en el acto.
house-rule-mayDraw-name = Robo voluntario
house-rule-mayDraw-rule = Puedes robar una carta en vez de jugar, y ahí acaba tu turno.
house-rule-kindsMatch-name = Coincidir por tipo
house-rule-kindsMatch-rule = Toda Endecha vale sobre otra Endecha, y todo aliado sobre otro aliado.
house-rule-reverseSkips-name = Invertir salta
house-rule-reverseSkips-rule = Entre dos, la Endecha de la Confusión salta el turno del rival.
house-rules-deck = Baraja: { $name }
house-rules-our-deck = Baraja estándar
house-rules-withdrawn = Tal como era cuando esta mesa la eligió.
house-rules-menu-preset = Tu propia mezcla de reglas
house-rules-menu-hand = Cartas repartidas
house-rules-menu-switches = Añadir reglas de la casa
house-rules-menu-deck = Baraja
