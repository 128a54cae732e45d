import type * as english from '../../en/table/command.js';

export const playCommand: typeof english.playCommand = {
  hand: 'Muestra tu mano',
  board: 'Trae el tablero o la sala al final del canal',
};

export const moveRefusals: typeof english.moveRefusals = {
  'not-your-turn': 'Todavía no es tu turno.',
};
