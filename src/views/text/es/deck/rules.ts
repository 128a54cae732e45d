import type * as english from '../../en/deck/rules.js';
import { TABLE } from '../../table-figures.js';

export const onePathRules: typeof english.onePathRules = {
  aim: (maxSeats, handSize) =>
    `Juega todas tus cartas antes que nadie. De ${TABLE.minSeats} a ${maxSeats} jugadores reciben **${handSize} cartas** cada uno.`,
  turn: ({ mayDraw }) =>
    `**En tu turno,** cubre la carta en mesa con otra de su **palo** o de su **número**, o con un comodín **Abaddon**. ${mayDraw ? 'O roba una carta.' : 'Si puedes jugar, debes hacerlo. Si no, robas una carta automáticamente.'} Cada **Endecha** tiene un efecto, que tu mano te explica.`,
  scoring:
    '**Cuando alguien se queda sin cartas,** las que tú conservas te cuestan puntos, así que suelta antes las más caras. Gana la partida el **total más bajo**.',
  notTheAuthors: 'Son de Viajero, no del juego original.',
  credit: 'Un juego de cocodragon.7916.',
  ourDeck: 'Esta baraja es una reconstrucción.',
  otherDeck: (name, cards) => `La baraja de esta mesa es ${name}, de ${cards} cartas, y la añadió quien opera el bot.`,
  setting:
    '**Desembarco de la Sirena**\nEn esta costa de Orr, en Guild Wars 2, cinco dioses tienen cada uno su Relicario. Cada palo es uno de ellos, con las criaturas que lo rondan.',
  dirges: '**Endechas**\nEres una Sirena, y el Presbiterio de los Ecos responde a tu canto.',
  reversesOrSkips: 'El juego cambia de sentido. Entre dos, el rival pierde su turno.',
  ourCosts: `**Lo que cuesta una carta**\nUna criatura cuesta su número, pero las de Balthazar cuestan el doble, y las de Lyssa, el número pequeño al pie de la carta. Una Endecha no cuesta nada, y un Abaddon cuesta ${TABLE.abaddon}. La medalla de un aliado resta puntos: bronce ${TABLE.bronze}, plata ${TABLE.silver}, oro ${TABLE.gold}. Una mano nunca baja de 0.`,
  otherCosts:
    '**Lo que cuesta una carta**\nEsta baraja fija sus propios puntos, que ves en tu mano y en **Cartas**. Los negativos restan, pero una mano nunca baja de 0.',
  matching: ({ kindsMatch, playDrawn }) =>
    [
      '**Coincidencias**\nLas Endechas y los aliados no tienen número, y coinciden ',
      kindsMatch ? 'por palo o, por una regla de la casa, por tipo. ' : 'solo por palo. ',
      playDrawn
        ? 'Por una regla de la casa, si robas a la fuerza una carta que vale, la juegas en el acto.'
        : 'Una carta robada espera a tu próximo turno.',
      ' Cuando el mazo se agota, se da la vuelta a los descartes para formar otro.',
    ].join(''),
  clock: `**El reloj**\nUn turno dura ${TABLE.quickSeconds} segundos, ${TABLE.normalSeconds} segundos o ${TABLE.slowHours} horas, según el ritmo de la mesa. Después, la máquina juega por ti. Si se te agota el tiempo ${TABLE.misses} veces seguidas, ocupa tu asiento hasta que pulses **Ya volví**. A solas contra máquinas no hay reloj.`,
  copies: (copies) => `${copies} en la baraja`,
};
