import type { CardId } from '../../../../games/sendero/cards.js';

/** No word gives the traveller a gender. */
export const VIGNETTES: Record<CardId, readonly [string, string, string, ...string[]]> = {
  AH: [
    'Sacudes una rama baja y los piñones caen en tu sombrero. Los dedos te huelen a trementina un buen trecho.',
    'Un piñonero te regaña desde la rama, pero ha dejado unos cuantos piñones en la piña.',
    'Vas partiendo piñones con los dientes. No son comida, pero hacen compañía.',
  ],
  '2H': [
    'Un álamo viejo se inclina sobre la acequia. Te recuestas en el tronco hasta recobrar el aliento.',
    'Te quitas las botas bajo el álamo. Sus hojas suenan a lluvia.',
    'Las raíces de un álamo tienen ya forma de silla. Otra gente descansó aquí antes que tú.',
  ],
  '3H': [
    'Ruedas una tuna por la arena para quitarle las espinas. Por dentro está fresca y muy roja.',
    'El nopal está cargado. Comes hasta teñirte las manos de morado y dejas el resto a los pájaros.',
    'Pelas una tuna en la punta de la navaja. Sabe a melón y a lluvia.',
  ],
  '4H': [
    'Una guía se ha escapado por debajo del cerco y te ha dejado una sandía. La partes contra una piedra.',
    'Un labrador saca una sandía de la acequia, donde se enfriaba, y te da la mejor tajada.',
    'Golpeas una sandía con los nudillos y suena a madura. El jugo te corre hasta los codos.',
  ],
  '5H': [
    'Una franja de musgo te lleva detrás de la peña. El agua sale tan fría que duelen los dientes.',
    'Las huellas de venado se juntan en una grieta del risco. Te arrodillas entre ellas y bebes.',
    'La oyes antes de verla: agua que habla sola bajo las jaras. Llenas todo lo que se puede llenar.',
  ],
  '6H': [
    'Un pastor te cede el lado donde no da el humo. Hay café y carne de borrego con chile colorado.',
    'Sigues los cencerros hasta una lumbre de sabina. El pastor no pregunta nada y te vuelve a llenar la taza.',
    'El pastor no oye una voz desde la trasquila. Pagas los frijoles con noticias y dormitas junto al perro.',
  ],
  '7H': [
    'Una mujer saca panes del horno con una pala larga. Te mira las botas y te da el más grande.',
    'Hueles el pan desde el otro lado de la loma. Cuando llegas a la casa, ya tienes plato en la mesa.',
    'Partes leña para el horno y te pagan con pan caliente. Lo que sobra te lo llevas bajo el abrigo, por el calor.',
  ],
  '8H': [
    'Sale vapor de un cerco de piedras junto al río. Te hundes hasta la barbilla y el camino te suelta las piernas.',
    'La poza huele a hierro y casi quema. Se te van hasta los dolores que ya habías olvidado.',
    'Flotas en agua que la montaña calentó por dentro. Al salir, tienes cerradas las heridas.',
  ],
  '9H': [
    'Coronas la cuesta y ahí está la sierra entera, con nieve en cada hombro. Se te olvida el cansancio.',
    'Se alzan las nubes y los picos arden de rojo, de punta a punta. Ahora entiendes de dónde les viene el nombre.',
    'Baja un viento de la Sangre de Cristo, con olor a nieve y a pinabete. Lo respiras hasta el fondo.',
  ],
  '10H': [
    'Los muros de adobe son tan gruesos que no dejan pasar el mundo. Te sientas entre las velas hasta que nada duele.',
    'En la pared del santuario cuelgan las muletas de quienes volvieron a casa a pie. Sales con menos peso del que traías.',
    'Los peregrinos te hacen lugar en la banca. Alguien te lava los pies y se va antes de que puedas dar las gracias.',
  ],
  JH: [
    'Un anciano te llama desde su cueva. Te da atole de maíz azul y te remienda la bota mientras bebes.',
    'El ermitaño viene mirando tu polvareda desde el río. Ya tiene listos el caldo y un consejo sobre el paso.',
    'El ermitaño tiene un farol, una frazada y un bordón. Te presta la frazada y te obliga a quedarte con el bordón.',
  ],
  QH: [
    'La curandera te toma el pulso y busca el oshá. Sus manos dan con cada dolor, hasta con los que callaste.',
    'Bajo las vigas llenas de yerba mansa, ella entibia un bálsamo de trementina. Te levantas con la fuerza del primer día.',
    'Ha traído al mundo a medio valle y ha curado al resto. Te venda, reza por ti y no acepta pago.',
  ],
  KH: [
    'Una figura con capa de peregrino camina a tu lado sin dejar huella. Donde apoya el bordón, asoma el oro.',
    'El santo del retablo de tu abuela está en mitad del sendero, con pintura y todo. Sabe tu nombre y te llena las manos.',
    'El cielo se abre como las puertas de un nicho de hojalata. Cuando vuelves a ver, nada te duele y el morral pesa.',
  ],
  AD: [
    'En la rodada hay una moneda tan gastada que el rey ya no tiene cara.',
    'Te paras a sacarte una piedra de la bota y encuentras un real en el polvo.',
    'Las hormigas han levantado su casa alrededor de una monedita. No parece hacerles falta.',
  ],
  '2D': [
    'Un farol de hojalata cuelga de una sabina seca. Alguien le picó un cielo entero de estrellas.',
    'Algo suena entre el chamiso: un farol sacado de una lata de manteca, y muy bien hecho.',
    'Le quitas el tizne a un farol olvidado y te aparecen rosetas de hojalata bajo el pulgar.',
  ],
  '3D': [
    'Hay una espuela de plata junto al sendero. La rodaja todavía gira.',
    'A algún jinete lo tiró aquí el caballo. Se fue cojeando y nunca volvió por la espuela.',
    'Sigues un tintineo hasta un poste, donde el viento mece una espuela.',
  ],
  '4D': [
    'La última lluvia mordió el barranco y dejó a la vista una piedra color de cielo.',
    'Mojas con el pulgar una piedra opaca y se vuelve de un azul verdoso.',
    'Un tejón ha estado escarbando. Entre la tierra que sacó hay un trozo de turquesa.',
  ],
  '5D': [
    'Enjuagas el plato en el arroyo y en el fondo se queda un hilo amarillo.',
    'Detrás de una peña, donde se amansa la corriente, la arena negra tiene pecas de oro.',
    'Lavas arena hasta no sentir las manos. La última vuelta deja una pepita como un grano de maíz.',
  ],
  '6D': [
    'Bajo una sabina hay una alforja tiesa de intemperie. Los ratones se comieron las cartas y dejaron las monedas.',
    'Un burro sin dueño te deja quitarle la alforja que cargó todo el año. Suena a monedas. El burro ni se vuelve.',
    'La marca de la alforja es de un rancho que ya no existe. La plata de adentro todavía vale.',
  ],
  '7D': [
    'Un carro descansa sobre el eje, muy lejos de Santa Fe. Bajo las telas podridas está la caja del mercader.',
    'Soltaron los bueyes y dejaron la carga. Te llevas las cucharas de plata y dejas el piano.',
    'La lona rota golpea los arcos del carro. Una tabla del fondo suena distinta de las demás.',
  ],
  '8D': [
    'Se ha desprendido una laja del risco. Por la piedra nueva corre una veta brillante, del ancho de un dedo.',
    'Te apoyas en un saliente de cuarzo y se desmorona. Está cosido con hilo de oro.',
    'Picas la veta hasta mellar la navaja. Sigue montaña adentro, y te obligas a parar.',
  ],
  '9D': [
    'La mina respira aire frío. A la entrada hay una vagoneta cargada, como si acabara de sonar la campana.',
    'Las vigas crujen sobre tu cabeza. Te llenas los bolsillos en la mesa de los mineros y sales sin hacer ruido.',
    'Algo da golpes en el fondo de la mina. Te llevas el mineral de la entrada y no contestas.',
  ],
  '10D': [
    'El arroyo ha destapado la carga entera de una mula: barras de plata con el sello de la corona.',
    'Hay una cruz grabada en la peña, tal como decía el cuento. Debajo, los reales se apilan como tortillas.',
    'La paga de la tropa nunca llegó al presidio. Aquí está, negra de vieja, y pesa más de lo que esperabas.',
  ],
  JD: [
    'Una llamita azul arde en el suelo sin quemar nada. Cavas ahí, como aconsejan los viejos, y das con una tapa.',
    'En la pared de un rancho caído hay un adobe flojo. Detrás, un cofre que duró más que su secreto.',
    'Los bandidos lo escondieron bien y nunca se pusieron de acuerdo en dónde. Tú lo encuentras al sentarte encima.',
  ],
  QD: [
    'En una repisa de piedra hay una calavera de oro macizo, con flores labradas por ojos. Parece alegrarse de la visita.',
    'Hubo quien gastó la vida buscando la Calavera de Oro. Tú solo buscabas dónde resguardarte del viento.',
    'La calavera de oro está tibia y pesa como un yunque. La envuelves en la frazada para que deje de sonreírte.',
  ],
  KD: [
    'Un forastero muy guapo espera en el cruce con una moneda y un dado. Bajo el pantalón fino asoma una pezuña. «Elige», dice.',
    'El violinista deja de tocar y abre un costal de oro. «Una apuestita», dice. A tu espalda ya no hay sendero.',
    'Un caballero de negro ha puesto mesa en el camino. Le humean los guantes. Pregunta si prefieres la plata o el hueso.',
  ],
  AC: [
    'Apenas rozas la cholla. Un pedazo se viene contigo.',
    'Una espina te atraviesa la bota y se quiebra dentro.',
    'Te arrancas un trozo de cholla de la manga. Ahora lo tienes en la mano.',
  ],
  '2C': [
    'La ladera se te va de los pies y la bajas con las palmas.',
    'Una laja se ladea. El tobillo se va con ella.',
    'El pedregal te quita la mitad de cada paso. Una piedra te abre la rodilla.',
  ],
  '3C': [
    'Un remolino cruza el llano, cambia de idea y viene derecho hacia ti.',
    'El viento se pone de pie y gira. Te llena los ojos de arena y te azota con ramas secas.',
    'El remolino te roba el sombrero. Lo persigues por todas las espinas del llano.',
  ],
  '4C': [
    'Un alambre se te cierra en el tobillo y un arbolito se endereza de golpe. Era para un coyote.',
    'Las hojas están demasiado bien puestas. Lo notas cuando el lazo ya aprieta.',
    'El trampero se fue de estas tierras hace años. Su lazo siguió trabajando sin él.',
  ],
  '5C': [
    'Buscas dónde agarrarte y la piedra zumba. La víbora llega antes que tu susto.',
    'La víbora avisa, como debe ser. Con el viento, no la oyes.',
    'Lo que parecía una soga enrollada te muerde justo encima de la bota. La pierna empieza a arder.',
  ],
  '6C': [
    'Te acabaste el agua contando con este aguaje. Es un plato de barro cuarteado.',
    'Escarbas donde antes había agua, hasta meter el hombro. La arena sigue seca.',
    'Un novillo llegó al aguaje antes que tú, hará cosa de un año. La lengua no te cabe en la boca.',
  ],
  '7C': [
    'La nube se pone verde. Un granizo como huevos de gallina te alcanza en plena mesa.',
    'Lo oyes venir por el llano como una manada. No hay más techo que tus brazos.',
    'El granizo deja el chamiso en puras varas y luego sigue contigo.',
  ],
  '8C': [
    'Pasa rebotando una piedrita, y luego otra. Alzas la vista cuando el cañón se viene abajo.',
    'Suena un crujido como un disparo. Un peñasco se lleva el sendero, y las piedras que lo siguen, a ti.',
    'La cornisa aguantaba desde antes de que hubiera gente. Cede justo bajo tus pies.',
  ],
  '9C': [
    'Se te eriza el pelo y la hebilla zumba. Después, la cumbre se vuelve blanca.',
    'El rayo raja el pino de al lado y viene por el suelo a buscarte. La boca te sabe a hierro.',
    'Más arriba de los últimos árboles, nada sobresale tanto como tú. La tormenta se ha dado cuenta.',
  ],
  '10C': [
    'La nieve cierra el paso por delante, y luego por detrás. Ya no sientes las manos.',
    'Avanzas horas por lo blanco y das con unas huellas frescas. Son las tuyas.',
    'El viento te mete la nieve por cada costura. Empieza a parecer un buen lugar para acostarse.',
  ],
  JC: [
    'Aquí no ha llovido, pero en la sierra sí. El arroyo dobla el recodo, pardo y lleno de troncos.',
    'Huele a tierra mojada y se oyen piedras que chocan. El agua llega a la orilla antes que tú.',
    'Una lengua de espuma se desliza por la arena seca. Detrás viene la tormenta entera, hasta la cintura.',
  ],
  QC: [
    'Del río sube un grito: una madre que llama a sus hijos. Te atraviesa como agua helada y se te abren las manos.',
    'El llanto se oye lejos, y ya te enseñaron lo que eso significa. Corres hasta que se te desgarra el morral.',
    'Ella gime por la acequia y te vuelven todas las penas que habías dejado atrás. Ni notas lo que se te cae al agua.',
  ],
  KC: [
    'Sigues huellas de coyote hasta un cañón sin salida. A medio camino se vuelven pies descalzos. La entrada ya no está.',
    'Pasas junto al mismo árbol seco una y otra vez, hasta que te fallan las piernas. Cada vez hay más huellas sobre las tuyas.',
    'Callan los insectos. Te rodea un círculo de huellas frescas, y la fuerza se te escurre en el silencio.',
  ],
  AS: [
    'Una lucecita pálida, como de vela, flota sobre el sendero. No te deja pasar.',
    'Algo pequeño te tira de la manga y susurra tu nombre, pero lo dice un poco mal.',
    'Un jirón de luz fría te ronda los tobillos como un gato con malas intenciones.',
  ],
  '2S': [
    'Un cuervo se posa en un poste y tose como un viejo. No hace sombra.',
    'El mismo cuervo te ha esperado en cada recodo. Esta vez abre las alas y cierra el paso.',
    'A través del cuervo se ve la mesa. Te mira de arriba abajo, buscando por dónde empezar.',
  ],
  '3S': [
    'Un nudo de la sabina se abre, y es un ojo. Empieza a dolerte la cabeza.',
    'Algo admira tus buenas botas y tu buena salud. Sientes el mal de ojo posarse en tu nuca.',
    'Sobre el sendero flota un ojo, lo único que queda de un alma envidiosa. No parpadea.',
  ],
  '4S': [
    'El tecolote de la rama seca gira la cabeza. Tiene la cara de alguien a quien le debes.',
    'Canta un tecolote, y el canto trae palabras. Hablan de ti.',
    'Un tecolote del tamaño de un niño baja al sendero y viene hacia ti, caminando.',
  ],
  '5S': [
    'Unas bolas de fuego vienen saltando por el llano sin quemar la hierba. Al verte, frenan.',
    'Una lumbre rueda loma abajo, cruza el sendero y regresa a cerrarte el paso.',
    'Del arroyo suben llamas verdes y se abren en media luna, como hacen los lobos.',
  ],
  '6S': [
    'Hay un perro negro en el camino, con una cadena a rastras. Cada vez que lo miras es más grande.',
    'El gruñido te sube por las suelas. Los ojos del perro son brasas.',
    'El perro de un difunto aún guarda un portón sin cerco ni casa. El sendero pasa por el portón.',
  ],
  '7S': [
    'Un encapuchado lleva un buen trecho delante de ti. Ahora se para, se vuelve, y la capucha está vacía.',
    'Un bulto amortajado te pregunta por un pueblo que se cayó hace mucho. No le gusta tu respuesta.',
    'El bulto espera donde se parte el camino, alto y gris. Busca a alguien que camine en su lugar.',
  ],
  '8S': [
    'Se oyen cascos, pero no hay polvo. El jinete se atraviesa en el sendero, y el viento pasa por él y por el caballo.',
    'Un vaquero muerto sigue juntando reses perdidas. Abre el lazo y te mira.',
    'El caballo es puro costillar y el jinete, pura capa. Bajan la loma al galope, sin un ruido.',
  ],
  '9S': [
    'Una armadura oxidada sale del arroyo chorreando arena. Todavía busca las ciudades de oro.',
    'Un soldado de una expedición olvidada te exige el santo y seña. Bajo el casco solo hay oscuridad.',
    'Hizo en este valle cosas que ningún cura quiso perdonar. Desenvaina, como ante todo el que pasa desde entonces.',
  ],
  '10S': [
    'La sombra de la mesa se pone de pie. Lleva siglos recogiendo a los que se pierden, y le queda lugar para ti.',
    'Todas las maldiciones dichas en este camino se han juntado en un solo cuerpo. Se agacha para verte mejor.',
    'La escarcha corre por las piedras. Algo más alto que los pinos abre los brazos de loma a loma.',
  ],
  JS: [
    'Las cabras yacen en el corral sin una gota derramada. Sobre la tapia, algo con púas alza la cabeza. Sigue con sed.',
    'Parece un coyote enfermo hasta que se le erizan las púas del lomo. El Chupacabras olfatea tu pulso.',
    'Gris, pelón y veloz, cruza las piedras como una lagartija. Ya se cansó de las cabras.',
  ],
  QS: [
    'Una mujer de blanco busca algo en el agua del vado. Levanta la vista y te confunde con una de sus criaturas.',
    'Su vestido nunca se ha secado. «¿Los has visto?», pregunta la Llorona, y el río te sube a las rodillas.',
    'El llanto cesa, y eso es peor. Ella está entre tú y la orilla, con los brazos abiertos.',
  ],
  KS: [
    'Algo te sigue el paso detrás de las sabinas. Cuando te detienes, da un paso más. Luego, los ojos.',
    'Las huellas son frescas y van cambiando de forma. El viento se detiene. Algo te está mirando.',
    'Ni un pájaro, ni un insecto, ni el ruido de tus pasos. Entre el monte brillan unos ojos, muy altos para ser de coyote.',
  ],
  X1: [
    'La acequia corre cuesta arriba y el chamiso florece azul. Cuando todo pasa, ni tu cuerpo ni tu morral son los de antes.',
    'Las piedras flotan como pelusa de álamo. Algo te baraja como a un naipe y se cobra la molestia.',
    'El sol y la luna cambian de sitio y vuelven al suyo. Tienes los golpes de otra persona y un agujero en el bolsillo.',
  ],
  X2: [
    'Hay una puerta azul en pleno campo, sin casa. La cruzas y sales sin un rasguño y sin nada en las manos.',
    'Bajo el arco de piedra hay otro cielo. Te deja pasar a ti, pero no lo que llevas.',
    'Cruzas un umbral de luz y sales al mismo sendero. Atrás se quedan todas tus heridas, y también el morral.',
  ],
};
