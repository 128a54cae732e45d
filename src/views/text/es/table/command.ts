import type * as english from '../../en/table/command.js';

export const playCommand: typeof english.playCommand = {
  hand: 'Muestra tu mano',
  board: 'Trae el tablero o la sala al final del canal',
  solo: 'Juega ya contra la máquina, donde solo tú lo ves',
  opponents: 'Contra cuántas máquinas juegas (2 por defecto)',
  level: 'Qué tan bien juegan (normal por defecto)',
};

export const moveRefusals: typeof english.moveRefusals = {
  'not-your-turn': 'Todavía no es tu turno.',
  'only-watching': 'No tienes asiento en esta mesa de la noche de juego, pero puedes seguir su tablero.',
  'no-hints': 'Solo hay pistas en las partidas a las que se ha unido una sola persona.',
};
