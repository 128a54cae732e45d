import { LIMIT, ROUNDS } from '../../../play/onepath/settings.js';
import type * as english from '../en/commands.js';

export const commands: typeof english.commands = {
  titles: {
    sendero: 'El Sendero del Norte: un viaje en solitario por las leyendas de Nuevo México',
    onepath: 'One Path Ends: quédate sin cartas antes que nadie',
    viajero: 'Ayuda, créditos y tus datos',
  },
  sendero: {
    start: 'Empieza un viaje o retoma el que tienes en curso',
    abandon: 'Abandona tu viaje en curso',
    leaderboard: 'Mira quién ha reunido más Reliquias',
    stats: 'Mira en cifras los viajes de alguien',
    rules: 'Aprende a jugar y explora las cartas',
  },
  onepath: {
    join: 'Toma asiento en la sala de este canal o abre una',
    hand: 'Muestra tu mano',
    board: 'Trae el tablero o la sala al final del canal',
    leave: 'Deja tu mesa. En plena partida, cuenta como último puesto',
    remove: 'Expulsa a alguien de una mesa (anfitrión o moderador)',
    end: 'Termina una mesa (anfitrión o moderador)',
    leaderboard: 'Mira la clasificación de este servidor',
    stats: 'Mira en cifras las partidas de alguien',
    rules: 'Aprende a jugar y explora las cartas',
  },
  viajero: {
    help: 'Muestra los comandos',
    about: 'Mira quién creó los juegos y el arte',
    forget: 'Borra todo lo que Viajero guarda sobre ti',
  },
};

export const options: typeof english.options = {
  private: 'Muestra el viaje solo para ti',
  whoseStats: 'De quién son las cifras (las tuyas, si no lo indicas)',
  rounds: `Cuántas rondas se juegan (${ROUNDS.usual}, si no lo indicas)`,
  limit: `Se elimina a quien llegue a estos puntos (de ${LIMIT.least} a ${LIMIT.most}; 100 son unas 12 rondas)`,
  pace: 'Cuánto puede durar un turno',
  whomToRemove: 'A quién expulsar',
  whoseTable: 'Alguien de la mesa que quieres terminar (la tuya, si no lo indicas)',
};

export const viajero: typeof english.viajero = {
  welcome:
    'Dos juegos de cartas que se juegan con botones. Prueba `/sendero start` a solas, o `/onepath join` con amigos o máquinas.',
  about: [
    '**El Sendero del Norte** es un juego de Ronald Roybal. Las escenas y los relatos de aquí son de Viajero.',
    '**One Path Ends** es un juego de cocodragon.7916. Esta baraja es una reconstrucción a partir del reglamento y una obra no oficial de aficionados. Guild Wars 2 pertenece a ArenaNet y NCSOFT, que no participan en ella.',
    '**Los iconos** son de Lorc, Delapouite y los demás artistas de [game-icons.net](<https://game-icons.net>), con licencia [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloreados y perfilados.\n**Las fuentes** son Cinzel, de Natanael Gama, y Alegreya y Alegreya Sans, de Juan Pablo del Peral, con licencia SIL Open Font License 1.1.',
    '-# El código de Viajero tiene licencia MIT. Los autores de los juegos no indicaron ninguna licencia. Los relatos y el español los escribió un modelo de lenguaje. `/viajero forget` borra lo que el bot guarda sobre ti.',
  ],
  forgetQuestion:
    '**¿Borrar todo lo que Viajero guarda sobre ti?**\nDejas tus mesas, y tu nombre, viajes, resultados y valoraciones desaparecen de todos los servidores. Los mensajes ya publicados se quedan en sus canales. No se puede deshacer.',
  forget: 'Olvídame',
  forgotten: 'Hecho. Tu nombre, viajes, resultados y valoraciones se han borrado.',
};
