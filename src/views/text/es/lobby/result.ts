import { MOST_MOVES } from '../../../../games/onepath/rules.js';
import { count } from '../../count.js';
import type * as english from '../../en/lobby/result.js';

const AND = new Intl.ListFormat('es');

export const result: typeof english.result = {
  won: (names) => `${names.length === 1 ? 'Gana' : 'Comparten la victoria'} ${AND.format(names)}`,
  standIn: (name) => `🤖 la suplente de ${name}`,
  handsDecide: 'Se acabó el tiempo: deciden los puntos en mano',
  noScore: 'No se puntuó ninguna ronda: nadie gana',
  noWinner: 'Nadie llegó al final: nadie gana',
  humansOut: 'Solo quedaban máquinas, así que deciden los totales hasta aquí.',
  endedEarly: {
    deserted: 'No quedaba nadie jugando, así que la partida terminó antes de tiempo.',
    stopped: 'La partida se terminó antes de tiempo.',
    idle: 'La partida se cerró tras una semana sin jugadas.',
    'channel-gone': 'La partida se cerró con su canal.',
    endless: `Una ronda pasó de ${MOST_MOVES} jugadas y podía no acabar nunca, así que la partida terminó antes de tiempo.`,
    'time-called': 'Se acabó el tiempo, así que deciden los totales hasta aquí.',
  },
  points: (points) => count(points, 'pt'),
  outAfter: (round) => `fuera tras la ronda ${round}`,
  reasons: {
    left: 'se fue: va tras quienes siguieron',
    away: 'ausente: va tras quienes siguieron',
    removed: 'se le expulsó: siguió una máquina',
  },
};
