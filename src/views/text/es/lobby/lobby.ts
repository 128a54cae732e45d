import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import { count } from '../../count.js';
import type * as english from '../../en/lobby/lobby.js';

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

export const seats: typeof english.seats = {
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  presences: { away: 'ausente', left: 'se fue', removed: 'se le expulsó' },
  formerPlayer: 'Alguien que se fue',
  lock: 'Bloquear mesa',
  unlock: 'Desbloquear mesa',
  leftLobby: 'Has dejado tu asiento.',
  leftGame: 'Has dejado la partida, lo que cuenta como último puesto.',
  removed: (name) => `Has expulsado a ${name} de la mesa.`,
  removalCost: 'Para que nadie saque provecho de expulsar, esta partida ya no puede darte victoria ni valoración.',
  endQuestion: (names) => `**¿Terminar esta mesa para todos?**\nEn ella juegan ${names}.`,
  endCountsAsLeaving: 'Para ti cuenta como irte: quedas por debajo de quienes sigan, sin victoria ni valoración.',
  endTable: 'Terminar mesa',
  ended: 'La mesa ha terminado.',
};

export const careers: typeof english.careers = {
  rating: (rating, change) => `valoración ${rating} (${change})`,
  noGain:
    'La valoración solo sube si llegas al final y superas a otra persona, sin expulsar a nadie. Cuenta una victoria por abandono al día.',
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
