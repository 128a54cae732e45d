import { count } from '../../count.js';
import type * as english from '../../en/table/hand.js';

export const hand: typeof english.hand = {
  waiting: '**Tienes asiento.** Tus cartas aparecerán aquí cuando empiece la partida.',
  needsRival: 'Espera a alguien o pulsa **Añadir máquina** en la sala.',
  dealtInNextRound: '**Tienes asiento.** Entrarás en la próxima ronda, con el total más alto que siga en juego.',
  overridden: (settings) => `La sala ya estaba abierta, así que valen sus ajustes y no tus opciones: ${settings}.`,
  yourTurn: 'Tu turno',
  noMatch: 'Nada coincide: robas una carta…',
  onlyMove: 'Haciendo tu única jugada…',
  wentOut: '¡Te quedaste sin cartas!',
  scored: (winner, points) => `${winner} se quedó sin cartas. Sumas ${count(points, 'punto')}`,
  lastToStay: 'Los demás se fueron y la máquina juega sus cartas. Termina la partida para que cuente a tu favor.',
  nextRound: 'Se está repartiendo la próxima ronda.',
  away: 'La máquina juega por ti. Pulsa **Ya volví** para retomar tu asiento.',
  cost: (points) =>
    `Si la ronda acaba ya, te cuestan **${count(points, 'pt')}**: cada una su número, salvo las indicadas.`,
  alt: (cards, names) => `Tu mano de ${count(cards, 'carta')}: ${names}`,
  playOne: 'Toca una carta para jugarla.',
  playSecond: '**Endecha de Melandru:** juega una segunda carta, coincida o no, o pulsa **Parar**.',
  takeOne: '**Endecha de Dwayna:** recupera una carta de los descartes. Los aliados restan puntos.',
  nameSuit: '**Abaddon:** elige el palo que deberá seguir quien va después.',
  keepAllies: 'Un aliado no tiene número, y resta puntos a tu mano mientras lo conserves.',
  stop: 'Parar',
  back: 'Volver',
  refresh: 'Actualizar',
  noSeat: 'Ya no tienes asiento en esta mesa.',
  left: 'Has dejado esta partida.',
  removed: 'Te han expulsado de esta mesa.',
  outOnPoints: 'Has llegado al límite y quedas fuera. El resultado aparecerá cuando acabe la partida.',
  gameOver: 'La partida ha terminado. El resultado está en el canal.',
};

export const log: typeof english.log = {
  played: (who, card) => `${who ? `${who} jugó` : 'Jugaste'} ${card}`,
  suitIs: (suit) => `el palo es ${suit}`,
  othersDraw: 'los demás roban',
  took: (who, card) => `${who ? `${who} recuperó` : 'Recuperaste'} ${card}`,
  drew: (who) => `${who ? `${who} robó` : 'Robaste'} una carta`,
  youDrew: {
    'no-match': (card) => `No tenías jugada y robaste ${card}`,
    turn: (card) => `Robaste ${card}`,
    dirge: (card) => `Robaste ${card}`,
  },
  passed: (who) => `${who ? `${who} no tenía` : 'No tenías'} jugada ni nada que robar`,
  stopped: (who) => `${who ? `${who} no jugó` : 'No jugaste'} una segunda carta`,
  skipped: (who) => `${who ? `${who} perdió` : 'Perdiste'} un turno`,
  'went-out': (who) => `${who ? `${who} se quedó` : 'Te quedaste'} sin cartas`,
  reversed: 'El juego cambió de sentido',
  refilled: 'Los descartes forman el nuevo mazo',
  timedOut: 'se acabó el tiempo',
};
