import type * as english from '../../en/server/viajero.js';

export const viajeroCommand: typeof english.viajeroCommand = {
  title: 'Ayuda, créditos y tus datos',
  help: 'Muestra los comandos',
  about: 'Mira quién creó los juegos y el arte',
  forget: 'Borra todo lo que Viajero guarda sobre ti',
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
  elsewhere: (channels) => `En este servidor, las partidas empiezan en ${channels}`,
  changeChannels: 'Puedes cambiarlo en `/viajero settings`.',
  forget: 'Olvídame',
  forgotten: 'Hecho. Tu nombre, viajes, resultados y valoraciones se han borrado.',
};
