import type * as english from '../../en/sendero/command.js';

export const senderoCommand: typeof english.senderoCommand = {
  title: 'El Sendero del Norte: un viaje en solitario por las leyendas de Nuevo México',
  start: 'Empieza un viaje o retoma el que tienes en curso',
  daily: 'Recorre el sendero de hoy: un intento, con el mismo mazo que los demás',
  abandon: 'Abandona tu viaje en curso',
  leaderboard: 'Mira quién ha reunido más Reliquias',
  stats: 'Mira en cifras los viajes de alguien',
  rules: 'Aprende a jugar y explora las cartas',
  options: {
    private: 'Muestra el viaje solo para ti',
    trail: 'A qué jugar (al juego del reglamento, si no lo indicas)',
  },
  trails: {
    rulebook: 'Reglamento: el juego de Ronald Roybal',
    crossroads: 'Encrucijada: nuestra variante, con dos cartas a la vista',
  },
};

export const runRefusals: typeof english.runRefusals = {
  'not-your-run': 'Este viaje es de otra persona. Empieza el tuyo con `/sendero start`.',
  'no-run': 'No tienes ningún viaje en curso aquí. Empieza uno con `/sendero start`.',
  'too-little-fuerza': 'No tienes Fuerza suficiente para atacar. Aún puedes huir.',
  'daily-stays':
    'Tu único viaje en curso es el sendero diario, que no se puede abandonar. Retómalo con `/sendero daily`.',
  'trail-open':
    'Un registro muestra todas las cartas, así que el sendero diario no lo tiene hasta una hora después de acabar su día.',
  'no-trail': 'El sendero de ese día ya no se conserva. Abre el de hoy con `/sendero daily`.',
};
