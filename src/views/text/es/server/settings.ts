import * as english from '../../en/server/settings.js';

export const settings: typeof english.settings = {
  title: 'Ajustes de Viajero',
  pages: { server: 'General', games: 'Juego', rules: 'Reglas', boards: 'Podio' },
  about: {
    server: 'Cada elección se aplica al instante.',
    games: 'Cómo empieza una partida, si no se pide otra cosa.',
    rules: 'Con qué empieza una mesa de One Path Ends. Su anfitrión puede cambiarlo.',
    boards: 'Las clasificaciones y valoraciones del servidor, en ambos juegos.',
  },
  channels: {
    title: 'Dónde se puede empezar a jugar',
    any: 'Cualquier canal, o elige algunos',
    some: 'Elige los canales',
    deleted: 'Si no aparece ninguno, se eliminaron y no se puede jugar.',
    anywhere: 'En todos',
  },
  threads: {
    title: 'Un hilo para cada mesa',
    choices: {
      busy: { label: 'Si el canal está ocupado', description: 'Cuando ya juega allí otra mesa' },
      always: { label: 'Siempre', description: 'Deja los canales libres para charlar' },
      never: { label: 'Nunca', description: 'Las noches de juego sí usan hilos' },
    },
    refused: '⚠️ Aquí no puedo crear hilos. Necesito Crear hilos públicos y Enviar mensajes en hilos.',
  },
  language: {
    title: 'Idioma de los mensajes públicos',
    automatic: {
      label: 'Automático',
      description: 'El del servidor, si es de comunidad, o el de quien abre la partida',
    },
    own: 'Español',
  },
  day: {
    title: (zone) => `Zona horaria: ${zone}`,
    turns: (time, countdown) => `El próximo día empieza ${countdown} (${time} en tu reloj).`,
  },
  length: 'Duración de One Path Ends',
  pace: 'Ritmo de One Path Ends',
  sendero: {
    title: 'Viajes de El Sendero del Norte',
    public: { label: 'Públicos', description: 'El canal puede mirar' },
    private: { label: 'Privados', description: 'Solo los ve quien juega, que puede compartir el final' },
  },
};

export const boards: typeof english.boards = {
  empty: 'Las clasificaciones de este servidor están vacías.',
  strikeTitle: 'Retirar a alguien',
  strikeNote: 'Sale de todas las clasificaciones, aunque ya se haya ido.',
  pickPlayer: 'Elige a quién',
  pickRange: 'Busca a alguien, de la A a la Z',
  pickMember: 'O busca entre los miembros',
  strikeQuestion: (name) =>
    `**¿Retirar a ${name} de las clasificaciones de este servidor?**\nPierde sus puestos y su valoración. Conserva sus estadísticas y puede ganar nuevos puestos. No se puede deshacer.`,
  strike: 'Retirar',
  struck: (name) => `✅ **${name}** ya no está en las clasificaciones.`,
  notRanked: 'Esa persona no está en ninguna clasificación de este servidor.',
  seasonTitle: 'Empezar de cero',
  seasonNote: 'Publica aquí los diez mejores y vacía clasificaciones y valoraciones.',
  newSeason: 'Nueva temporada',
  seasonQuestion:
    '**¿Empezar una nueva temporada?**\nLos diez mejores de cada clasificación se publican en este canal. Después, clasificaciones y valoraciones empiezan de cero. Las estadísticas se conservan. No se puede deshacer.',
  startSeason: 'Empezar la temporada',
  seasonBegun: '✅ Ha empezado una nueva temporada.',
  seasonOver:
    '## 🏁 Fin de la temporada\nEstos son los puestos finales. Clasificaciones y valoraciones empiezan de cero.',
};

export const zones: typeof english.zones = {
  pickRegion: 'Cambiar la zona horaria',
  pickZone: 'Elige una ciudad con tu hora',
  regions: {
    northAmerica: 'Norteamérica, Centroamérica y Caribe',
    southAmerica: 'Sudamérica',
    europe: 'Europa y UTC',
    africa: 'África y Oriente Medio',
    asia: 'Asia',
    oceania: 'Australia y el Pacífico',
  },
  cities: {
    ...english.zones.cities,
    Los_Angeles: 'Los Ángeles',
    Mexico_City: 'Ciudad de México',
    New_York: 'Nueva York',
    Havana: 'La Habana',
    Panama: 'Panamá',
    Easter: 'Isla de Pascua',
    Galapagos: 'Galápagos',
    Canary: 'Canarias',
    London: 'Londres',
    Dublin: 'Dublín',
    Lisbon: 'Lisboa',
    Paris: 'París',
    Berlin: 'Berlín',
    Rome: 'Roma',
    Stockholm: 'Estocolmo',
    Warsaw: 'Varsovia',
    Athens: 'Atenas',
    Istanbul: 'Estambul',
    Moscow: 'Moscú',
    Cape_Verde: 'Cabo Verde',
    Algiers: 'Argel',
    Cairo: 'El Cairo',
    Jerusalem: 'Jerusalén',
    Tehran: 'Teherán',
    Singapore: 'Singapur',
    Seoul: 'Seúl',
    Tokyo: 'Tokio',
    Sydney: 'Sídney',
  },
};

export const settingsRefusals: typeof english.settingsRefusals = {
  'servers-only': 'Eso es para servidores, y no sirve en un mensaje directo.',
  'season-in-private-thread':
    'No puedo publicar las clasificaciones finales en este hilo privado. Mencióname aquí con @ y vuelve a intentarlo.',
  'manage-server': 'Solo quien tenga **Gestionar servidor** puede ver o cambiar los ajustes.',
};
