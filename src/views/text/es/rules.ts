import type * as english from '../en/rules.js';
import { TABLE, TRAIL } from '../figures.js';

export const rules: typeof english.rules = {
  tabs: { summary: 'En breve', details: 'Detalles', cards: 'Cartas' },
  pickSuit: 'Elige un palo',
  pickCard: 'Elige una carta',
  sendero: {
    summary: [
      `Recorre un sendero de **${TRAIL.cards} cartas**, de una en una. Ganas si llegas al final con vida. Llegues o no, tus **Reliquias** son tu resultado.`,
      `Sales con **${TRAIL.start.vida} de Vida** y con **${TRAIL.start.fuerza} de Fuerza** para combatir.`,
      '♥️ Los corazones te curan.\n♦️ Los diamantes dan Reliquias.\n♣️ Los tréboles te hieren.\n♠️ Las picas son enemigos: ataca o huye.\n🃏 Los comodines reajustan tu Vida y tu Fuerza a costa de Reliquias.',
      '-# Un juego de Ronald Roybal.',
    ],
    details: [
      `**Combates**\nUna sola decisión resuelve el combate. Si atacas, gastas 1 de Fuerza por cada ${TRAIL.hpPerFuerza} de Salud del enemigo, redondeando hacia arriba, y pierdes en Vida su Daño ÷ ${TRAIL.woundDivisor}, redondeando hacia abajo. Si huyes, pierdes ${TRAIL.fleeFuerza} de Fuerza y todo su Daño. Siempre puedes huir.`,
      `**El trato del Diablo** (K♦️)\nLanza la moneda o tira el dado. Con cara, o con ${TRAIL.bargain.lowestWinningRoll} o más, ganas ${TRAIL.bargain.relics} Reliquias. Si no, pierdes ${TRAIL.bargain.vida} de Vida.`,
      `**Límites**\nLa Vida no pasa de ${TRAIL.maxVida} ni la Fuerza de ${TRAIL.maxFuerza}, y nada baja de 0. Con 0 de Vida pierdes, incluso en la última carta.`,
      '**Tu viaje**\nTienes uno en cada servidor, y te espera. Retómalo con `/sendero start`.',
    ],
  },
  onePath: {
    summary: [
      `Juega todas tus cartas antes que nadie. De ${TABLE.minSeats} a ${TABLE.maxSeats} jugadores reciben **${TABLE.handSize} cartas** cada uno.`,
      '**En tu turno,** cubre la carta en mesa con otra de su **palo** o de su **número**, o con un comodín **Abaddon**. Si puedes jugar, debes hacerlo. Si no, robas una carta automáticamente.',
      '**Cuando alguien se queda sin cartas,** las que tú conservas te cuestan puntos, así que suelta antes las más caras. Gana la partida el **total más bajo**.',
      'La **Endecha** de cada palo tiene un efecto, que tu mano te explica cuando puedes jugarla.',
      '-# Un juego de cocodragon.7916. Esta baraja es una reconstrucción.',
    ],
    dirges: '**Las Endechas** no tienen número ni cuestan puntos.',
    details: [
      `**Lo que cuesta una carta**\nUna criatura cuesta su número, pero las de Balthazar cuestan el doble, y las de Lyssa, el número pequeño al pie de la carta. Un Abaddon cuesta ${TABLE.abaddon}. La medalla de un aliado resta puntos: bronce ${TABLE.bronze}, plata ${TABLE.silver}, oro ${TABLE.gold}. Una mano nunca baja de 0.`,
      '**Coincidencias**\nLas Endechas y los aliados solo coinciden por palo. Una carta robada espera a tu próximo turno. Cuando el mazo se agota, se da la vuelta a los descartes para formar otro.',
      `**El reloj**\nUn turno dura ${TABLE.quickSeconds} segundos, ${TABLE.normalSeconds} segundos o ${TABLE.slowHours} horas, según el ritmo de la mesa. Después, la máquina juega por ti. Si se te agota el tiempo ${TABLE.misses} veces seguidas, ocupa tu asiento hasta que pulses **Ya volví**. A solas contra máquinas no hay reloj.`,
    ],
  },
};
