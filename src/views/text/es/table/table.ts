import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import { figure } from '../../../format.js';
import { count } from '../../count.js';
import type * as english from '../../en/table/table.js';

const AND = new Intl.ListFormat('es');

export const onePath: typeof english.onePath = {
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  presences: { away: 'ausente', left: 'se fue', removed: 'se le expulsó' },
  formerPlayer: 'Alguien que se fue',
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
    dwayna: 'Debes recuperar una carta de los descartes.',
    melandru: 'Puedes jugar una segunda carta, coincida o no.',
    grenth: 'Quien va después pierde su turno.',
    lyssa: 'El juego cambia de sentido, con tres o más jugadores.',
    balthazar: 'Los demás roban una carta.',
  },
  abaddon: 'Vale sobre cualquier carta, y tú eliges el palo que sigue.',
  ally: (medal) => `Un aliado. Si lo tienes al acabar la ronda, resta ${medal} puntos a tu mano.`,
  myHand: 'Mi mano',
  imBack: 'Ya volví',
  resume: 'Reanudar',
  lock: 'Bloquear mesa',
  unlock: 'Desbloquear mesa',
  reminder: (mention) => `${mention}, es tu turno en One Path Ends.`,
  pausedNotice:
    '⏸️ Todos están ausentes, así que esta partida de One Path Ends queda en pausa. Cualquiera de sus jugadores puede reanudarla.',
  noTable: 'No hay ninguna mesa en este canal. Abre una con `/onepath join`.',
  leftLobby: 'Has dejado tu asiento.',
  leftGame: 'Has dejado la partida, lo que cuenta como último puesto.',
  removed: (name) => `Has expulsado a ${name} de la mesa.`,
  removalCost: 'Para que nadie saque provecho de expulsar, esta partida ya no puede darte victoria ni valoración.',
  endQuestion: (names) => `**¿Terminar esta mesa para todos?**\nEn ella juegan ${names}.`,
  endCountsAsLeaving: 'Para ti cuenta como irte: quedas por debajo de quienes sigan, sin victoria ni valoración.',
  endTable: 'Terminar mesa',
  ended: 'La mesa ha terminado.',
};

export const lobby: typeof english.lobby = {
  pitch:
    'Iguala el palo o el número y quédate sin cartas antes que nadie. Las que sobran cuestan puntos, y gana el total más bajo.',
  rounds: (rounds) => `**${count(rounds, 'ronda')}**`,
  limit: (limit) => `**Eliminación a ${limit} puntos**`,
  paces: {
    quick: (turnMs) => `rápido: ${turnMs / SECOND_MS} s por turno`,
    normal: (turnMs) => `normal: ${turnMs / SECOND_MS} s por turno`,
    slow: (turnMs) => `lento: ${turnMs / HOUR_MS} h por turno`,
  },
  noClock: 'Con una sola persona no hay reloj.',
  takesMinutes: (rounds, minutes) => `Cerca de ${count(minutes, 'minuto')} para ${count(rounds, 'ronda')}`,
  takesDays: (rounds) => `Varios días para ${rounds === 1 ? 'la ronda' : `cada una de las ${rounds} rondas`}`,
  seats: (taken, seats) => `Asientos: ${taken} de ${seats}`,
  host: 'anfitrión',
  needsPlayers: 'Faltan jugadores. Tus amigos pueden pulsar Unirse, o puedes añadir una máquina.',
  hostStarts: (time) =>
    `El anfitrión pulsa **Empezar**. Pasados dos minutos (${time}), puede hacerlo cualquiera con asiento.`,
  youStart: 'Pulsa Empezar cuando quieras.',
  join: 'Unirse',
  leave: 'Salir',
  start: 'Empezar',
  add: { normal: 'Añadir máquina', easy: 'Añadir fácil', hard: 'Añadir difícil' },
  removeComputer: 'Quitar máquina',
  closed: 'Esta sala de One Path Ends se ha cerrado. Abre otra con `/onepath join`.',
  closedIdle: 'Esta sala de One Path Ends se cerró porque nadie empezó la partida. Abre otra con `/onepath join`.',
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
  rating: (rating, change) => `valoración ${rating} (${change})`,
  standIn: (name) => `🤖 la suplente de ${name}`,
  noGain:
    'La valoración solo sube si llegas al final y superas a otra persona, sin expulsar a nadie. Cuenta una victoria por abandono al día.',
  rematch: 'Revancha',
  tally: ({ games, wins }) => `${count(games, 'partida')}, ${count(wins, 'victoria')}`,
  nobodyRated: 'Aquí nadie tiene valoración todavía. Abre una mesa con `/onepath join`.',
  whatIsRated: 'Se valoran las partidas de un servidor con dos o más personas, según los puestos entre ellas.',
  noGames: 'Aquí aún no hay partidas terminadas. Abre una mesa con `/onepath join`.',
  meanPoints: (mean) => `Media de puntos por ronda: **${mean.toFixed(1).replace('.', ',')}**`,
  rated: (rating, place) => `Valoración: **${rating}** (puesto ${place})`,
  unrated: 'Aún sin valoración: hace falta una partida contra otra persona.',
  againstHumans: 'Contra personas',
  against: (level) => `Contra el nivel ${level}`,
};
