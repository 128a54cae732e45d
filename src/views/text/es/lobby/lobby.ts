import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import { count } from '../../count.js';
import type * as english from '../../en/lobby/lobby.js';

export const lobby: typeof english.lobby = {
  pitch: 'Iguala el palo o el número y quédate sin cartas. Las que sobran cuestan puntos, y gana el total más bajo.',
  rounds: (rounds) => count(rounds, 'ronda'),
  limit: (limit) => `Eliminación a ${limit} puntos`,
  paces: {
    quick: (turnMs) => `rápido: ${turnMs / SECOND_MS} s por turno`,
    normal: (turnMs) => `normal: ${turnMs / SECOND_MS} s por turno`,
    slow: (turnMs) => `lento: ${turnMs / HOUR_MS} h por turno`,
  },
  takesMinutes: (minutes, rounds) =>
    `Cerca de ${count(minutes, 'minuto')}${rounds ? `, para unas ${rounds} rondas` : ''}`,
  takesDays: (rounds) => `Varios días para ${rounds === 1 ? 'la ronda' : `cada una de las ${rounds} rondas`}`,
  seats: (taken, seats) => `Asientos: ${taken} de ${seats}`,
  host: 'anfitrión',
  needsPlayers: 'Tus amigos pueden pulsar Unirse, o puedes añadir una máquina.',
  needsComputer: 'Añade una máquina contra la que jugar.',
  hostStarts: (time) => `Empieza el anfitrión o, al cabo de un rato (${time}), cualquiera con asiento.`,
  youStart: 'Todo listo. Con una sola persona no hay reloj.',
  join: 'Unirse',
  leave: 'Salir',
  start: 'Empezar',
  add: { normal: 'Añadir máquina', easy: 'Añadir fácil', hard: 'Añadir difícil' },
  removeComputer: 'Quitar máquina',
  settings: 'Ajustes',
  settingsHelp: 'Cada cambio se ve al momento en la sala.',
  length: 'Duración',
  pace: 'Ritmo',
  tooFewCards: (most, seated) =>
    `Así solo habría cartas para ${most} jugadores, y hay ${seated}. Reparte menos cartas o libera un asiento.`,
  closed: 'Esta sala de One Path Ends se ha cerrado. Abre otra con `/onepath join`.',
};

export const waiting: typeof english.waiting = {
  start: '**Tienes asiento.** Tus cartas aparecerán aquí cuando empiece la partida.',
  nextRound: '**Tienes asiento.** Entrarás en la próxima ronda, con el total más alto de quienes siguen.',
  needsRival: 'Espera a alguien o pulsa **Añadir máquina** en la sala.',
  paused: 'La partida está en pausa hasta que vuelva alguno de sus jugadores.',
  overridden: 'La sala ya estaba abierta, así que valen sus ajustes y no tus opciones.',
  refresh: 'Actualizar',
};

export const seats: typeof english.seats = {
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  presences: { away: 'ausente', left: 'se fue', removed: 'se le expulsó' },
  formerPlayer: 'Alguien que se fue',
  lock: 'Bloquear mesa',
  unlock: 'Desbloquear mesa',
  leftLobby: 'Has dejado tu asiento.',
  leaveQuestion: '**¿Dejar esta partida?**',
  leaveCost: 'Una máquina ocupará tu asiento, quedarás por debajo de quienes sigan y no podrás volver.',
  leaveEndsGame: 'Termina aquí, y cuenta como derrota.',
  leaveGame: 'Dejar partida',
  removeQuestion: (name) => `**¿Expulsar a ${name}?**\nNo podrá volver a esta mesa.`,
  removePlayer: 'Expulsar',
  leftGame: 'Has dejado la partida.',
  removed: (name) => `Has expulsado a ${name} de la mesa.`,
  removalCost: 'Para que nadie saque provecho de expulsar, esta partida ya no podrá darte victoria ni valoración.',
  endQuestion: (names) => `**¿Terminar esta mesa para todos?**\nEn ella juegan ${names}.`,
  endCountsAsLeaving: 'Para ti cuenta como irte: quedas por debajo de quienes sigan, sin victoria ni valoración.',
  endTable: 'Terminar mesa',
  ended: 'La mesa ha terminado.',
};

export const careers: typeof english.careers = {
  rating: (rating, change) => `valoración ${rating} (${change})`,
  noGain:
    'La valoración solo sube si superas a otra persona, llegas al final y no expulsas a nadie. Cuenta una victoria por abandono al día.',
  tally: ({ games, wins }) => `${count(games, 'partida')}, ${count(wins, 'victoria')}`,
  games: (games) => count(games, 'partida'),
  nobodyRated: 'Aquí nadie tiene valoración todavía. Abre una mesa con `/onepath join`.',
  notInDms: 'Las valoraciones son de cada servidor. `/onepath stats` muestra tus partidas de aquí.',
  whatIsRated: 'Se valoran las partidas de un servidor con dos o más personas, según los puestos entre ellas.',
  noGames: 'Aquí aún no hay partidas terminadas. Abre una mesa con `/onepath join`.',
  meanPoints: (mean) => `Media de puntos por ronda: **${mean.toFixed(1).replace('.', ',')}**`,
  rated: (rating, place) => `Valoración: **${rating}** (puesto ${place})`,
  unrated: 'Sin valoración: hace falta una partida contra otra persona.',
  bestHuman: ({ games, wins }) => `Primer puesto entre personas en ${wins} de ${count(games, 'partida')}`,
  aheadOf: (level, { games, wins }) => `Por delante del nivel ${level} en ${wins} de ${count(games, 'partida')}`,
};
