import { BARGAIN } from '../../../../games/sendero/encounter.js';
import { count } from '../../count.js';
import type * as english from '../../en/sendero/crossroads.js';

export const crossroads: typeof english.crossroads = {
  aim: (cards) =>
    `**Tienes dos cartas delante: elige una.** La otra espera. Sobrevive a las ${cards} y reúne Reliquias.`,
  practice: 'Es nuestra variante de El Sendero del Norte. Esto es una práctica, sin clasificación.',
  alt: (scenes) =>
    scenes.length > 1
      ? `El sendero se bifurca: a la izquierda, ${scenes[0]}; a la derecha, ${scenes[1]}`
      : `Solo queda un camino: ${scenes[0]}`,
  go: 'Ir',
  inFull: (effect) => `La carta dice: ${effect}`,
  stakes: (loss) => `Al 50 %: +${BARGAIN.relics} Reliquias o ${loss}`,
  showUnseen: 'Por salir',
  showPicture: 'Imagen',
  unseen: (cards) => `${count(cards, 'carta')} por salir`,
  bestPossible: (relics) => `Máximo posible llegando con vida: **${relics}**`,
  perfect: (relics) => `🏆 ¡Ningún camino supera **${relics}**!`,
  bestWay: 'Mejor camino',
  bestWayTitle: 'El mejor camino',
  noWay: 'No lo hay: con este mazo no se podía sobrevivir.',
  yours: (relics, fellAt) => `Tú: **${relics}**${fellAt === null ? '' : `, y caíste en la carta ${fellAt}`}`,
  columns: { best: 'El mejor', own: 'El tuyo' },
  legend: 'Cada carta, y la Vida y las Reliquias que dejó. » marca una huida, y ★ un comodín.',
};
