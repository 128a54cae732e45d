import type { Tales } from '../../en/sendero/tales.js';

export const TALES: Tales = {
  trailhead: [
    'Atrás queda la última casa. Delante, humo de piñón, aire fino y el largo muro azul de la Sangre de Cristo.',
    'Llenas la cantimplora en la acequia y tomas rumbo al norte. Una vecina te ve pasar y se persigna.',
    'Escarcha en el chamiso y una tortilla en el bolsillo. El sendero empieza donde el camino se rinde.',
    'Tu abuela te contó lo que anda por esta sierra. Te atas las botas y vas a verlo.',
    'Un gallo, una campana y, después, solo tus pasos. El norte te espera.',
  ],
  spirit: {
    attack: [
      'Te plantas y golpeas. Se deshace como el humo de una vela recién apagada.',
      'Le dices que ya murió, y haces que te escuche. El aire vuelve a entibiarse.',
      'Es como pegarle al agua fría. Luego solo queda el sendero, y un olor a lluvia vieja.',
      'Trazas una raya en la tierra y la defiendes. Con algo parecido a un suspiro, el espíritu cede.',
    ],
    flee: [
      'Corres. Te atraviesa como un invierno y se queda atrás.',
      'Escapas entre el chamiso, con una marca helada en la espalda.',
      'Te sigue hasta donde corre el agua, y se cobra cada paso.',
    ],
    fatalAttack: ['El espíritu se deshace, pero su frío ya te llegó al corazón.'],
    fatalFlight: ['Das la vuelta para huir, y también está de ese lado.'],
  },
  JS: {
    attack: [
      'Paras su salto con el bordón. Te rasga el brazo, chilla y se pierde entre las peñas.',
      'Es puro nervio y colmillo, pero tú pesas más. Las cabras del valle dormirán en paz.',
    ],
    flee: [
      'Se te cuelga de la espalda hasta el cerco, y solo se suelta cuando ha bebido.',
      'Por fin lo dejas atrás. Llevas unos agujeros limpios en la pierna y todo te da vueltas.',
    ],
    fatalAttack: ['Por fin deja de moverse. Entonces ves lo hondo que mordió.'],
    fatalFlight: ['Ha alcanzado presas más veloces que tú.'],
  },
  QS: {
    attack: [
      'Te zafas de sus manos y le dices que aquí no están. Se va río abajo, llamándolos todavía.',
      'Aguantas de pie contra el río entero. Al fin te ve la cara, y te suelta.',
    ],
    flee: [
      'Trepas por la orilla tosiendo río. Sus dedos se te quedan marcados en la muñeca.',
      'Corres hasta no oír el agua. El llanto te acompaña mucho más lejos.',
    ],
    fatalAttack: ['Ella te suelta, pero el río no.'],
    fatalFlight: ['La orilla está tan cerca. Sus brazos te rodean con ternura.'],
  },
  KS: {
    attack: [
      'Golpeas donde están los ojos. Cuando vuelven los pájaros, estás sangrando y las huellas se alejan.',
      'No bajas la mirada ni cedes un paso. Los ojos se cierran. De esto no hablarás nunca.',
    ],
    flee: [
      'Corres, y corre a tu lado sin esfuerzo. Las heridas las descubres después.',
      'No miras atrás. Te deja ir cuando quiere, y al precio que quiere.',
    ],
    fatalAttack: ['Los ojos se apagan. El silencio se queda, y te hundes en él.'],
    fatalFlight: ['Corres. Las huellas ya van delante de ti.'],
  },
  bargain: {
    won: [
      'No pierde la sonrisa, pero la hierba se ennegrece a su alrededor. Paga hasta la última moneda.',
      '«Otra vez será». Deja el oro y un olor a azufre.',
      'Se queda mirando un buen rato. Luego se quita el sombrero, con cuidado por los cuernos, y paga.',
    ],
    lost: [
      'Solo te da la mano. Sientes que se te van años por la palma.',
      '«Qué lástima», dice, y se cobra de algún lugar bajo tus costillas.',
      'Se ríe, y el aliento con que se ríe es el tuyo.',
    ],
    fatal: ['Alarga la mano para cobrar, y era todo lo que te quedaba.'],
  },
  endedBy: {
    AC: 'Después de tanto aguantar, te detuvo una espina de cholla.',
    '2C': 'Caíste en la piedra suelta y ya no tuviste con qué levantarte.',
    '3C': 'El remolino siguió su camino por el llano. Tú no.',
    '4C': 'El lazo del trampero no cedió.',
    '5C': 'El veneno de la víbora llegó antes que la ayuda.',
    '6C': 'La sed acabó con tu viaje junto al aguaje seco.',
    '7C': 'La granizada te derribó en plena mesa.',
    '8C': 'El derrumbe cerró el cañón, y con él tu viaje.',
    '9C': 'El rayo te encontró en la cumbre.',
    '10C': 'La ventisca te guardó en el paso hasta la primavera.',
    JC: 'La creciente te llevó rumbo al río Grande.',
    QC: 'El lamento de la Llorona fue más pena de la que te cabía en el pecho.',
    KC: 'Tus huellas entran en la trampa del Cambiapieles. Ninguna sale.',
    KD: 'Perdiste en el trato del Diablo, y él cobró.',
    spirit: 'Un espíritu maldito puso fin a tu viaje, y ya no vaga tan solo.',
    JS: 'El Chupacabras puso fin a tu viaje entre las peñas.',
    QS: 'La Llorona te llevó consigo, allá donde dobla el río.',
    KS: 'Te encontraste con el Cambiapieles, y ahí terminan tus huellas.',
  },
  farewell: [
    'Alguien levantará aquí un descanso, y quien pase dejará una piedra.',
    'En otoño florecerá aquí el chamiso.',
    'En los pueblos contarán hasta dónde llegaste.',
    'El sendero sigue hacia el norte sin ti.',
  ],
  victory: {
    hale: [
      'Pasas la última loma y hay luces en el valle. Bajas cantando bajo las estrellas.',
      'El sendero termina en una puerta azul, con olor a leña de piñón. Adentro nadie te va a creer.',
      'Miras atrás desde lo alto del paso. Bajo las estrellas está el Sendero entero, y lo has andado todo.',
    ],
    battered: [
      'Bajas la última cuesta a pura voluntad. Ladra un perro, se abre una puerta y unas manos te sostienen.',
      'La sierra te quitó casi todo. Con lo que queda, llamas a la primera casa con luz.',
      'Entras cojeando en la plaza, bajo las estrellas. Por esta vez, la Sangre de Cristo te deja ir.',
    ],
  },
  abandoned: [
    'Le das la espalda a la sierra. Puede esperar; es lo que mejor sabe hacer.',
    'Dejas una piedra en la mojonera y vuelves a casa. De tus huellas se encarga el viento.',
    'Esta vez no. A tu espalda, algo que esperaba tras el recodo vuelve a echarse.',
  ],
};
