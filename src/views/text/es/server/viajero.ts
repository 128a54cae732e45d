import type * as english from '../../en/server/viajero.js';

export const viajeroCommand: typeof english.viajeroCommand = {
  title: 'Ayuda, créditos y tus datos',
  help: 'Muestra los comandos',
  settings: 'Elige canales, hilos, idioma, zona horaria y temporadas (Gestionar servidor)',
  about: 'Mira quién creó los juegos y el arte',
  forget: 'Borra todo lo que Viajero guarda sobre ti',
};

export const help: typeof english.help = {
  sendero: {
    title: '### El Sendero del Norte\n-# Sobrevive a solas a un sendero de cartas',
    uses: { start: 'empieza o retoma un viaje', daily: 'un intento al día' },
  },
  onepath: {
    title: '### One Path Ends\n-# Quédate sin cartas antes que nadie',
    uses: {
      join: 'juega con amigos',
      solo: 'contra las máquinas',
      hand: 'mira tus cartas',
      night: 'organiza un torneo',
    },
  },
  viajero: { title: '### Viajero', uses: { settings: 'ajusta el servidor', forget: 'borra tus datos' } },
};

export const viajero: typeof english.viajero = {
  about: [
    '**El Sendero del Norte** es un juego de Ronald Roybal. Las escenas y los relatos de aquí, la Encrucijada y el sendero diario son de Viajero.',
    '**One Path Ends** es un juego de cocodragon.7916. Esta baraja es una reconstrucción a partir del reglamento y una obra no oficial de aficionados. Las reglas de la casa y las noches de juego son de Viajero. Guild Wars 2 pertenece a ArenaNet y NCSOFT, que no participan en ella.',
    '**Los iconos** son de Lorc, Delapouite y los demás artistas de [game-icons.net](<https://game-icons.net>), con licencia [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloreados y perfilados.\n**Las fuentes** son Cinzel, de Natanael Gama, y Alegreya y Alegreya Sans, de Juan Pablo del Peral, con licencia SIL Open Font License 1.1.',
    '-# El código de Viajero tiene licencia MIT. Los autores de los juegos no indicaron ninguna licencia. Los relatos y el español los escribió un modelo de lenguaje. `/viajero forget` borra lo que el bot guarda sobre ti.',
  ],
  forgetQuestion:
    '**¿Borrar todo lo que Viajero guarda sobre ti?**\nDejas tus mesas y noches de juego, y tu nombre, viajes, rachas, resultados y valoraciones desaparecen de todos los servidores. Los resultados ya publicados se quedan en sus canales. No se puede deshacer.',
  elsewhere: (channels) => `En este servidor, las partidas empiezan en ${channels}`,
  askAdmin: '¿Ya no existe? Un admin puede elegir otro canal en `/viajero settings`.',
  changeChannels: 'Puedes cambiarlo en `/viajero settings`.',
  forget: 'Olvídame',
  forgotten: 'Hecho. Tu nombre, viajes, rachas, resultados y valoraciones se han borrado.',
};
