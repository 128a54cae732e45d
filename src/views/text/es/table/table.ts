import { figure } from '../../../format.js';
import { count } from '../../count.js';
import type * as english from '../../en/table/table.js';

const AND = new Intl.ListFormat('es');

export const onePath: typeof english.onePath = {
  roundOf: (round, rounds) => `Ronda ${round} de ${rounds}`,
  roundTo: (round, limit) => `Ronda ${round}, eliminación a ${limit} puntos`,
  turnOf: (name) => `Turno de ${name}`,
  paused: '⏸️ En pausa',
  deadline: (time) => `El turno acaba ${time}`,
  choosing: { resurrecting: 'Recuperando una carta de los descartes…', 'second-card': 'Eligiendo una segunda carta…' },
  anyCardOpens: 'Aún no hay carta en mesa: vale cualquier carta.',
  callCard: (card) => `En mesa: **${card}**`,
  follow: (suit, number) => `Sigue con **${suit}**${number === null ? '' : `, cualquier **${number}**`} o un Abaddon.`,
  callAlt: (card, suit) => `La carta en mesa es ${card}, y el palo en juego es ${suit}`,
  cards: (cards) => count(cards, 'carta'),
  points: (points) => figure(count(points, 'pt')),
  lastCard: '¡última carta!',
  out: 'fuera',
  clockwise: '⬇️ El turno baja por la lista',
  anticlockwise: '⬆️ El turno sube por la lista',
  drawPile: (cards) => `Mazo: ${cards}`,
  nextRoundJoins: (names) => `Para la próxima ronda: ${names}`,
  dirges: {
    resurrection: 'Debes recuperar una carta de los descartes.',
    'good-fortune': 'Puedes jugar una segunda carta, coincida o no.',
    quickness: 'Quien va después pierde su turno.',
    confusion: 'El juego cambia de sentido, con tres o más jugadores.',
    destruction: 'Los demás roban una carta.',
  },
  abaddon: 'Vale sobre cualquier carta, y tú eliges el palo que sigue.',
  ally: (medal) => `Un aliado. Si lo tienes al acabar la ronda, resta ${medal} puntos a tu mano.`,
  myHand: 'Mi mano',
  imBack: 'Ya volví',
  resume: 'Reanudar',
  reminder: (mention) => `${mention}, es tu turno en One Path Ends.`,
  pausedNotice:
    '⏸️ Todos están ausentes, así que esta partida de One Path Ends queda en pausa. Cualquiera de sus jugadores puede reanudarla.',
  noTable: 'No hay ninguna mesa en este canal. Abre una con `/onepath join`.',
};

export const scores: typeof english.scores = {
  wentOut: (name) => `${name} se quedó sin cartas`,
  lastCard: (card) => `Última carta: ${card}. Los demás suman lo que les queda.`,
  total: (total) => `total **${total}**`,
  floor: (sum) => `Suma ${sum}, y una mano nunca baja de 0.`,
  why: {
    balthazar: '× Las criaturas de Balthazar cuestan el doble de su número.',
    lyssa: '→ Las criaturas de Lyssa cuestan el número pequeño al pie de la carta.',
  },
  unfinished: 'Esta ronda no se terminó y no puntúa.',
  standings: 'Resultado final',
  won: (names) => `${names.length === 1 ? 'Gana' : 'Comparten la victoria'} ${AND.format(names)}`,
  endedEarly: {
    deserted: 'La partida terminó porque no quedaba ninguna persona',
    stopped: 'La partida se terminó antes de tiempo',
    idle: 'La partida se cerró tras una semana sin jugadas',
    'channel-gone': 'La partida se cerró junto con su canal',
  },
  standIn: (name) => `🤖 la suplente de ${name}`,
  rematch: 'Revancha',
};
