sendero-card-AH = Un puñado de piñones
sendero-card-2H = Sombra de álamo
sendero-card-3H = Tunas maduras
sendero-card-4H = Sandía madura
sendero-card-5H = Ojo de agua
sendero-card-6H = La lumbre del pastor
sendero-card-7H = Pan de horno
sendero-card-8H = Aguas termales
sendero-card-9H = La Sangre de Cristo
sendero-card-10H = El santuario
sendero-card-JH = El buen ermitaño
sendero-card-QH = El bálsamo de la curandera
sendero-card-KH = Visión del santo patrón
sendero-card-AD = Una moneda gastada
sendero-card-2D = Farol de hojalata
sendero-card-3D = Espuela de plata
sendero-card-4D = Turquesa en bruto
sendero-card-5D = Oro en el arroyo
sendero-card-6D = La alforja perdida
sendero-card-7D = El carro del mercader
sendero-card-8D = Veta de oro
sendero-card-9D = La mina abandonada
sendero-card-10D = Plata española
sendero-card-JD = El tesoro escondido
sendero-card-QD = La Calavera de Oro
sendero-card-KD = El trato del Diablo
sendero-card-AC = Espinas de cholla
sendero-card-2C = Piedra suelta
sendero-card-3C = El remolino
sendero-card-4C = El lazo del trampero
sendero-card-5C = Víbora de cascabel
sendero-card-6C = El aguaje seco
sendero-card-7C = La granizada
sendero-card-8C = El derrumbe
sendero-card-9C = Rayos en la cumbre
sendero-card-10C = Ventisca en el paso
sendero-card-JC = La creciente
sendero-card-QC = El lamento de la Llorona
sendero-card-KC = Trampa del Cambiapieles
sendero-card-AS = Espíritu maldito
sendero-card-2S = Espíritu maldito
sendero-card-3S = Espíritu maldito
sendero-card-4S = Espíritu maldito
sendero-card-5S = Espíritu maldito
sendero-card-6S = Espíritu maldito
sendero-card-7S = Espíritu maldito
sendero-card-8S = Espíritu maldito
sendero-card-9S = Espíritu maldito
sendero-card-10S = Espíritu maldito
sendero-card-JS = El Chupacabras
sendero-card-QS = La Llorona
sendero-card-KS = El Cambiapieles
sendero-card-X1 = Magia salvaje
sendero-card-X2 = El Portal

tale-trailhead =
    Atrás queda la última casa. Delante, humo de piñón, aire fino y el largo muro azul de la Sangre de Cristo.
    Llenas la cantimplora en la acequia y tomas rumbo al norte. Una vecina te ve pasar y se persigna.
    Escarcha en el chamiso y una tortilla en el bolsillo. El sendero empieza donde el camino se rinde.
    Tu abuela te contó lo que anda por esta sierra. Te atas las botas y vas a verlo.
    Un gallo, una campana y, después, solo tus pasos. El norte te espera.
tale-spirit-attack =
    Te plantas y golpeas. Se deshace como el humo de una vela recién apagada.
    Le dices que ya murió, y haces que te escuche. El aire vuelve a entibiarse.
    Es como pegarle al agua fría. Luego solo queda el sendero, y un olor a lluvia vieja.
    Trazas una raya en la tierra y la defiendes. Con algo parecido a un suspiro, el espíritu cede.
tale-spirit-flee =
    Corres. Te atraviesa como un invierno y se queda atrás.
    Escapas entre el chamiso, con una marca helada en la espalda.
    Te sigue hasta donde corre el agua, y se cobra cada paso.
tale-spirit-fatal-attack =
    El espíritu se deshace, pero su frío ya te llegó al corazón.
tale-spirit-fatal-flee =
    Das la vuelta para huir, y también está de ese lado.
tale-JS-attack =
    Paras su salto con el bordón. Te rasga el brazo, chilla y se pierde entre las peñas.
    Es puro nervio y colmillo, pero tú pesas más. Las cabras del valle dormirán en paz.
tale-JS-flee =
    Se te cuelga de la espalda hasta el cerco, y solo se suelta cuando ha bebido.
    Por fin lo dejas atrás. Llevas unos agujeros limpios en la pierna y todo te da vueltas.
tale-JS-fatal-attack =
    Por fin deja de moverse. Entonces ves lo hondo que mordió.
tale-JS-fatal-flee =
    Ha alcanzado presas más veloces que tú.
tale-QS-attack =
    Te zafas de sus manos y le dices que aquí no están. Se va río abajo, llamándolos todavía.
    Aguantas de pie contra el río entero. Al fin te ve la cara, y te suelta.
tale-QS-flee =
    Trepas por la orilla tosiendo río. Sus dedos se te quedan marcados en la muñeca.
    Corres hasta no oír el agua. El llanto te acompaña mucho más lejos.
tale-QS-fatal-attack =
    Ella te suelta, pero el río no.
tale-QS-fatal-flee =
    La orilla está tan cerca. Sus brazos te rodean con ternura.
tale-KS-attack =
    Golpeas donde están los ojos. Cuando vuelven los pájaros, estás sangrando y las huellas se alejan.
    No bajas la mirada ni cedes un paso. Los ojos se cierran. De esto no hablarás nunca.
tale-KS-flee =
    Corres, y corre a tu lado sin esfuerzo. Las heridas las descubres después.
    No miras atrás. Te deja ir cuando quiere, y al precio que quiere.
tale-KS-fatal-attack =
    Los ojos se apagan. El silencio se queda, y te hundes en él.
tale-KS-fatal-flee =
    Corres. Las huellas ya van delante de ti.
tale-bargain-won =
    No pierde la sonrisa, pero la hierba se ennegrece a su alrededor. Paga hasta la última moneda.
    «Otra vez será». Deja el oro y un olor a azufre.
    Se queda mirando un buen rato. Luego se quita el sombrero, con cuidado por los cuernos, y paga.
tale-bargain-lost =
    Solo te da la mano. Sientes que se te van años por la palma.
    «Qué lástima», dice, y se cobra de algún lugar bajo tus costillas.
    Se ríe, y el aliento con que se ríe es el tuyo.
tale-bargain-fatal =
    Alarga la mano para cobrar, y era todo lo que te quedaba.
tale-ended-by-AC = Después de tanto aguantar, te detuvo una espina de cholla.
tale-ended-by-2C = Caíste en la piedra suelta y ya no tuviste con qué levantarte.
tale-ended-by-3C = El remolino siguió su camino por el llano. Tú no.
tale-ended-by-4C = El lazo del trampero no cedió.
tale-ended-by-5C = El veneno de la víbora llegó antes que la ayuda.
tale-ended-by-6C = La sed acabó con tu viaje junto al aguaje seco.
tale-ended-by-7C = La granizada te derribó en plena mesa.
tale-ended-by-8C = El derrumbe cerró el cañón, y con él tu viaje.
tale-ended-by-9C = El rayo te encontró en la cumbre.
tale-ended-by-10C = La ventisca te guardó en el paso hasta la primavera.
tale-ended-by-JC = La creciente te llevó rumbo al río Grande.
tale-ended-by-QC = El lamento de la Llorona fue más pena de la que te cabía en el pecho.
tale-ended-by-KC = Tus huellas entran en la trampa del Cambiapieles. Ninguna sale.
tale-ended-by-KD = Perdiste en el trato del Diablo, y él cobró.
tale-ended-by-spirit = Un espíritu maldito puso fin a tu viaje, y ya no vaga tan solo.
tale-ended-by-JS = El Chupacabras puso fin a tu viaje entre las peñas.
tale-ended-by-QS = La Llorona te llevó consigo, allá donde dobla el río.
tale-ended-by-KS = Te encontraste con el Cambiapieles, y ahí terminan tus huellas.
tale-farewell =
    Alguien levantará aquí un descanso, y quien pase dejará una piedra.
    En otoño florecerá aquí el chamiso.
    En los pueblos contarán hasta dónde llegaste.
    El sendero sigue hacia el norte sin ti.
tale-victory-hale =
    Pasas la última loma y hay luces en el valle. Bajas cantando bajo las estrellas.
    El sendero termina en una puerta azul, con olor a leña de piñón. Adentro nadie te va a creer.
    Miras atrás desde lo alto del paso. Bajo las estrellas está el Sendero entero, y lo has andado todo.
tale-victory-battered =
    Bajas la última cuesta a pura voluntad. Ladra un perro, se abre una puerta y unas manos te sostienen.
    La sierra te quitó casi todo. Con lo que queda, llamas a la primera casa con luz.
    Entras cojeando en la plaza, bajo las estrellas. Por esta vez, la Sangre de Cristo te deja ir.
tale-abandoned =
    Le das la espalda a la sierra. Puede esperar; es lo que mejor sabe hacer.
    Dejas una piedra en la mojonera y vuelves a casa. De tus huellas se encarga el viento.
    Esta vez no. A tu espalda, algo que esperaba tras el recodo vuelve a echarse.

vignette-AH =
    Sacudes una rama baja y los piñones caen en tu sombrero. Los dedos te huelen a trementina un buen trecho.
    Un piñonero te regaña desde la rama, pero ha dejado unos cuantos piñones en la piña.
    Vas partiendo piñones con los dientes. No son comida, pero hacen compañía.
vignette-2H =
    Un álamo viejo se inclina sobre la acequia. Te recuestas en el tronco hasta recobrar el aliento.
    Te quitas las botas bajo el álamo. Sus hojas suenan a lluvia.
    Las raíces de un álamo tienen ya forma de silla. Otra gente descansó aquí antes que tú.
vignette-3H =
    Ruedas una tuna por la arena para quitarle las espinas. Por dentro está fresca y muy roja.
    El nopal está cargado. Comes hasta teñirte las manos de morado y dejas el resto a los pájaros.
    Pelas una tuna en la punta de la navaja. Sabe a melón y a lluvia.
vignette-4H =
    Una guía se ha escapado por debajo del cerco y te ha dejado una sandía. La partes contra una piedra.
    Un labrador saca una sandía de la acequia, donde se enfriaba, y te da la mejor tajada.
    Golpeas una sandía con los nudillos y suena a madura. El jugo te corre hasta los codos.
vignette-5H =
    Una franja de musgo te lleva detrás de la peña. El agua sale tan fría que duelen los dientes.
    Las huellas de venado se juntan en una grieta del risco. Te arrodillas entre ellas y bebes.
    La oyes antes de verla: agua que habla sola bajo las jaras. Llenas todo lo que se puede llenar.
vignette-6H =
    Un pastor te cede el lado donde no da el humo. Hay café y carne de borrego con chile colorado.
    Sigues los cencerros hasta una lumbre de sabina. El pastor no pregunta nada y te vuelve a llenar la taza.
    El pastor no oye una voz desde la trasquila. Pagas los frijoles con noticias y dormitas junto al perro.
vignette-7H =
    Una mujer saca panes del horno con una pala larga. Te mira las botas y te da el más grande.
    Hueles el pan desde el otro lado de la loma. Cuando llegas a la casa, ya tienes plato en la mesa.
    Partes leña para el horno y te pagan con pan caliente. Lo que sobra te lo llevas bajo el abrigo, por el calor.
vignette-8H =
    Sale vapor de un cerco de piedras junto al río. Te hundes hasta la barbilla y el camino te suelta las piernas.
    La poza huele a hierro y casi quema. Se te van hasta los dolores que ya habías olvidado.
    Flotas en agua que la montaña calentó por dentro. Al salir, tienes cerradas las heridas.
vignette-9H =
    Coronas la cuesta y ahí está la sierra entera, con nieve en cada hombro. Se te olvida el cansancio.
    Se alzan las nubes y los picos arden de rojo, de punta a punta. Ahora entiendes de dónde les viene el nombre.
    Baja un viento de la Sangre de Cristo, con olor a nieve y a pinabete. Lo respiras hasta el fondo.
vignette-10H =
    Los muros de adobe son tan gruesos que no dejan pasar el mundo. Te sientas entre las velas hasta que nada duele.
    En la pared del santuario cuelgan las muletas de quienes volvieron a casa a pie. Sales con menos peso del que traías.
    Los peregrinos te hacen lugar en la banca. Alguien te lava los pies y se va antes de que puedas dar las gracias.
vignette-JH =
    Un anciano te llama desde su cueva. Te da atole de maíz azul y te remienda la bota mientras bebes.
    El ermitaño viene mirando tu polvareda desde el río. Ya tiene listos el caldo y un consejo sobre el paso.
    El ermitaño tiene un farol, una frazada y un bordón. Te presta la frazada y te obliga a quedarte con el bordón.
vignette-QH =
    La curandera te toma el pulso y busca el oshá. Sus manos dan con cada dolor, hasta con los que callaste.
    Bajo las vigas llenas de yerba mansa, ella entibia un bálsamo de trementina. Te levantas con la fuerza del primer día.
    Ha traído al mundo a medio valle y ha curado al resto. Te venda, reza por ti y no acepta pago.
vignette-KH =
    Una figura con capa de peregrino camina a tu lado sin dejar huella. Donde apoya el bordón, asoma el oro.
    El santo del retablo de tu abuela está en mitad del sendero, con pintura y todo. Sabe tu nombre y te llena las manos.
    El cielo se abre como las puertas de un nicho de hojalata. Cuando vuelves a ver, nada te duele y el morral pesa.
vignette-AD =
    En la rodada hay una moneda tan gastada que el rey ya no tiene cara.
    Te paras a sacarte una piedra de la bota y encuentras un real en el polvo.
    Las hormigas han levantado su casa alrededor de una monedita. No parece hacerles falta.
vignette-2D =
    Un farol de hojalata cuelga de una sabina seca. Alguien le picó un cielo entero de estrellas.
    Algo suena entre el chamiso: un farol sacado de una lata de manteca, y muy bien hecho.
    Le quitas el tizne a un farol olvidado y te aparecen rosetas de hojalata bajo el pulgar.
vignette-3D =
    Hay una espuela de plata junto al sendero. La rodaja todavía gira.
    A algún jinete lo tiró aquí el caballo. Se fue cojeando y nunca volvió por la espuela.
    Sigues un tintineo hasta un poste, donde el viento mece una espuela.
vignette-4D =
    La última lluvia mordió el barranco y dejó a la vista una piedra color de cielo.
    Mojas con el pulgar una piedra opaca y se vuelve de un azul verdoso.
    Un tejón ha estado escarbando. Entre la tierra que sacó hay un trozo de turquesa.
vignette-5D =
    Enjuagas el plato en el arroyo y en el fondo se queda un hilo amarillo.
    Detrás de una peña, donde se amansa la corriente, la arena negra tiene pecas de oro.
    Lavas arena hasta no sentir las manos. La última vuelta deja una pepita como un grano de maíz.
vignette-6D =
    Bajo una sabina hay una alforja tiesa de intemperie. Los ratones se comieron las cartas y dejaron las monedas.
    Un burro sin dueño te deja quitarle la alforja que cargó todo el año. Suena a monedas. El burro ni se vuelve.
    La marca de la alforja es de un rancho que ya no existe. La plata de adentro todavía vale.
vignette-7D =
    Un carro descansa sobre el eje, muy lejos de Santa Fe. Bajo las telas podridas está la caja del mercader.
    Soltaron los bueyes y dejaron la carga. Te llevas las cucharas de plata y dejas el piano.
    La lona rota golpea los arcos del carro. Una tabla del fondo suena distinta de las demás.
vignette-8D =
    Se ha desprendido una laja del risco. Por la piedra nueva corre una veta brillante, del ancho de un dedo.
    Te apoyas en un saliente de cuarzo y se desmorona. Está cosido con hilo de oro.
    Picas la veta hasta mellar la navaja. Sigue montaña adentro, y te obligas a parar.
vignette-9D =
    La mina respira aire frío. A la entrada hay una vagoneta cargada, como si acabara de sonar la campana.
    Las vigas crujen sobre tu cabeza. Te llenas los bolsillos en la mesa de los mineros y sales sin hacer ruido.
    Algo da golpes en el fondo de la mina. Te llevas el mineral de la entrada y no contestas.
vignette-10D =
    El arroyo ha destapado la carga entera de una mula: barras de plata con el sello de la corona.
    Hay una cruz grabada en la peña, tal como decía el cuento. Debajo, los reales se apilan como tortillas.
    La paga de la tropa nunca llegó al presidio. Aquí está, negra de vieja, y pesa más de lo que esperabas.
vignette-JD =
    Una llamita azul arde en el suelo sin quemar nada. Cavas ahí, como aconsejan los viejos, y das con una tapa.
    En la pared de un rancho caído hay un adobe flojo. Detrás, un cofre que duró más que su secreto.
    Los bandidos lo escondieron bien y nunca se pusieron de acuerdo en dónde. Tú lo encuentras al sentarte encima.
vignette-QD =
    En una repisa de piedra hay una calavera de oro macizo, con flores labradas por ojos. Parece alegrarse de la visita.
    Hubo quien gastó la vida buscando la Calavera de Oro. Tú solo buscabas dónde resguardarte del viento.
    La calavera de oro está tibia y pesa como un yunque. La envuelves en la frazada para que deje de sonreírte.
vignette-KD =
    Un forastero muy guapo espera en el cruce con una moneda y un dado. Bajo el pantalón fino asoma una pezuña. «Elige», dice.
    El violinista deja de tocar y abre un costal de oro. «Una apuestita», dice. A tu espalda ya no hay sendero.
    Un caballero de negro ha puesto mesa en el camino. Le humean los guantes. Pregunta si prefieres la plata o el hueso.
vignette-AC =
    Apenas rozas la cholla. Un pedazo se viene contigo.
    Una espina te atraviesa la bota y se quiebra dentro.
    Te arrancas un trozo de cholla de la manga. Ahora lo tienes en la mano.
vignette-2C =
    La ladera se te va de los pies y la bajas con las palmas.
    Una laja se ladea. El tobillo se va con ella.
    El pedregal te quita la mitad de cada paso. Una piedra te abre la rodilla.
vignette-3C =
    Un remolino cruza el llano, cambia de idea y viene derecho hacia ti.
    El viento se pone de pie y gira. Te llena los ojos de arena y te azota con ramas secas.
    El remolino te roba el sombrero. Lo persigues por todas las espinas del llano.
vignette-4C =
    Un alambre se te cierra en el tobillo y un arbolito se endereza de golpe. Era para un coyote.
    Las hojas están demasiado bien puestas. Lo notas cuando el lazo ya aprieta.
    El trampero se fue de estas tierras hace años. Su lazo siguió trabajando sin él.
vignette-5C =
    Buscas dónde agarrarte y la piedra zumba. La víbora llega antes que tu susto.
    La víbora avisa, como debe ser. Con el viento, no la oyes.
    Lo que parecía una soga enrollada te muerde justo encima de la bota. La pierna empieza a arder.
vignette-6C =
    Te acabaste el agua contando con este aguaje. Es un plato de barro cuarteado.
    Escarbas donde antes había agua, hasta meter el hombro. La arena sigue seca.
    Un novillo llegó al aguaje antes que tú, hará cosa de un año. La lengua no te cabe en la boca.
vignette-7C =
    La nube se pone verde. Un granizo como huevos de gallina te alcanza en plena mesa.
    Lo oyes venir por el llano como una manada. No hay más techo que tus brazos.
    El granizo deja el chamiso en puras varas y luego sigue contigo.
vignette-8C =
    Pasa rebotando una piedrita, y luego otra. Alzas la vista cuando el cañón se viene abajo.
    Suena un crujido como un disparo. Un peñasco se lleva el sendero, y las piedras que lo siguen, a ti.
    La cornisa aguantaba desde antes de que hubiera gente. Cede justo bajo tus pies.
vignette-9C =
    Se te eriza el pelo y la hebilla zumba. Después, la cumbre se vuelve blanca.
    El rayo raja el pino de al lado y viene por el suelo a buscarte. La boca te sabe a hierro.
    Más arriba de los últimos árboles, nada sobresale tanto como tú. La tormenta se ha dado cuenta.
vignette-10C =
    La nieve cierra el paso por delante, y luego por detrás. Ya no sientes las manos.
    Avanzas horas por lo blanco y das con unas huellas frescas. Son las tuyas.
    El viento te mete la nieve por cada costura. Empieza a parecer un buen lugar para acostarse.
vignette-JC =
    Aquí no ha llovido, pero en la sierra sí. El arroyo dobla el recodo, pardo y lleno de troncos.
    Huele a tierra mojada y se oyen piedras que chocan. El agua llega a la orilla antes que tú.
    Una lengua de espuma se desliza por la arena seca. Detrás viene la tormenta entera, hasta la cintura.
vignette-QC =
    Del río sube un grito: una madre que llama a sus hijos. Te atraviesa como agua helada y se te abren las manos.
    El llanto se oye lejos, y ya te enseñaron lo que eso significa. Corres hasta que se te desgarra el morral.
    Ella gime por la acequia y te vuelven todas las penas que habías dejado atrás. Ni notas lo que se te cae al agua.
vignette-KC =
    Sigues huellas de coyote hasta un cañón sin salida. A medio camino se vuelven pies descalzos. La entrada ya no está.
    Pasas junto al mismo árbol seco una y otra vez, hasta que te fallan las piernas. Cada vez hay más huellas sobre las tuyas.
    Callan los insectos. Te rodea un círculo de huellas frescas, y la fuerza se te escurre en el silencio.
vignette-AS =
    Una lucecita pálida, como de vela, flota sobre el sendero. No te deja pasar.
    Algo pequeño te tira de la manga y susurra tu nombre, pero lo dice un poco mal.
    Un jirón de luz fría te ronda los tobillos como un gato con malas intenciones.
vignette-2S =
    Un cuervo se posa en un poste y tose como un viejo. No hace sombra.
    El mismo cuervo te ha esperado en cada recodo. Esta vez abre las alas y cierra el paso.
    A través del cuervo se ve la mesa. Te mira de arriba abajo, buscando por dónde empezar.
vignette-3S =
    Un nudo de la sabina se abre, y es un ojo. Empieza a dolerte la cabeza.
    Algo admira tus buenas botas y tu buena salud. Sientes el mal de ojo posarse en tu nuca.
    Sobre el sendero flota un ojo, lo único que queda de un alma envidiosa. No parpadea.
vignette-4S =
    El tecolote de la rama seca gira la cabeza. Tiene la cara de alguien a quien le debes.
    Canta un tecolote, y el canto trae palabras. Hablan de ti.
    Un tecolote del tamaño de un niño baja al sendero y viene hacia ti, caminando.
vignette-5S =
    Unas bolas de fuego vienen saltando por el llano sin quemar la hierba. Al verte, frenan.
    Una lumbre rueda loma abajo, cruza el sendero y regresa a cerrarte el paso.
    Del arroyo suben llamas verdes y se abren en media luna, como hacen los lobos.
vignette-6S =
    Hay un perro negro en el camino, con una cadena a rastras. Cada vez que lo miras es más grande.
    El gruñido te sube por las suelas. Los ojos del perro son brasas.
    El perro de un difunto aún guarda un portón sin cerco ni casa. El sendero pasa por el portón.
vignette-7S =
    Un encapuchado lleva un buen trecho delante de ti. Ahora se para, se vuelve, y la capucha está vacía.
    Un bulto amortajado te pregunta por un pueblo que se cayó hace mucho. No le gusta tu respuesta.
    El bulto espera donde se parte el camino, alto y gris. Busca a alguien que camine en su lugar.
vignette-8S =
    Se oyen cascos, pero no hay polvo. El jinete se atraviesa en el sendero, y el viento pasa por él y por el caballo.
    Un vaquero muerto sigue juntando reses perdidas. Abre el lazo y te mira.
    El caballo es puro costillar y el jinete, pura capa. Bajan la loma al galope, sin un ruido.
vignette-9S =
    Una armadura oxidada sale del arroyo chorreando arena. Todavía busca las ciudades de oro.
    Un soldado de una expedición olvidada te exige el santo y seña. Bajo el casco solo hay oscuridad.
    Hizo en este valle cosas que ningún cura quiso perdonar. Desenvaina, como ante todo el que pasa desde entonces.
vignette-10S =
    La sombra de la mesa se pone de pie. Lleva siglos recogiendo a los que se pierden, y le queda lugar para ti.
    Todas las maldiciones dichas en este camino se han juntado en un solo cuerpo. Se agacha para verte mejor.
    La escarcha corre por las piedras. Algo más alto que los pinos abre los brazos de loma a loma.
vignette-JS =
    Las cabras yacen en el corral sin una gota derramada. Sobre la tapia, algo con púas alza la cabeza. Sigue con sed.
    Parece un coyote enfermo hasta que se le erizan las púas del lomo. El Chupacabras olfatea tu pulso.
    Gris, pelón y veloz, cruza las piedras como una lagartija. Ya se cansó de las cabras.
vignette-QS =
    Una mujer de blanco busca algo en el agua del vado. Levanta la vista y te confunde con una de sus criaturas.
    Su vestido nunca se ha secado. «¿Los has visto?», pregunta la Llorona, y el río te sube a las rodillas.
    El llanto cesa, y eso es peor. Ella está entre tú y la orilla, con los brazos abiertos.
vignette-KS =
    Algo te sigue el paso detrás de las sabinas. Cuando te detienes, da un paso más. Luego, los ojos.
    Las huellas son frescas y van cambiando de forma. El viento se detiene. Algo te está mirando.
    Ni un pájaro, ni un insecto, ni el ruido de tus pasos. Entre el monte brillan unos ojos, muy altos para ser de coyote.
vignette-X1 =
    La acequia corre cuesta arriba y el chamiso florece azul. Cuando todo pasa, ni tu cuerpo ni tu morral son los de antes.
    Las piedras flotan como pelusa de álamo. Algo te baraja como a un naipe y se cobra la molestia.
    El sol y la luna cambian de sitio y vuelven al suyo. Tienes los golpes de otra persona y un agujero en el bolsillo.
vignette-X2 =
    Hay una puerta azul en pleno campo, sin casa. La cruzas y sales sin un rasguño y sin nada en las manos.
    Bajo el arco de piedra hay otro cielo. Te deja pasar a ti, pero no lo que llevas.
    Cruzas un umbral de luz y sales al mismo sendero. Atrás se quedan todas tus heridas, y también el morral.
