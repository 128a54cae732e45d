import type * as english from '../../en/deck/rules.js';
import { TABLE } from '../../table-figures.js';

export const onePathRules: typeof english.onePathRules = {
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
};
