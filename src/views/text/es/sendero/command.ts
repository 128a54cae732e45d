import type * as english from '../../en/sendero/command.js';

export const senderoCommand: typeof english.senderoCommand = {
  title: 'El Sendero del Norte: un viaje en solitario por las leyendas de Nuevo México',
  start: 'Empieza un viaje o retoma el que tienes en curso',
  abandon: 'Abandona tu viaje en curso',
  leaderboard: 'Mira quién ha reunido más Reliquias',
  stats: 'Mira en cifras los viajes de alguien',
  rules: 'Aprende a jugar y explora las cartas',
  options: {
    private: 'Muestra el viaje solo para ti',
  },
};

export const runRefusals: typeof english.runRefusals = {
  'not-your-run': 'Este viaje es de otra persona. Empieza el tuyo con `/sendero start`.',
  'no-run': 'No tienes ningún viaje en curso aquí. Empieza uno con `/sendero start`.',
  'too-little-fuerza': 'No tienes Fuerza suficiente para atacar. Aún puedes huir.',
};
