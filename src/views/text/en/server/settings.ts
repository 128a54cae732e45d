import type { SettingsReason } from '../../../../play/refusal.js';

export const settings = {
  title: 'Viajero’s settings',
  pages: { server: 'Server', games: 'Games', rules: 'Rules', boards: 'Boards' },
  about: {
    server: 'Each pick takes effect at once.',
    games: 'How a new game starts, unless its player asks otherwise.',
    rules: 'What a new table of One Path Ends plays by. Its host can change that.',
    boards: 'This server’s leaderboards and ratings, in both games.',
  },
  channels: {
    title: 'Where games can start',
    any: 'Any channel, or pick some',
    some: 'Pick channels',
    deleted: 'If none shows, they were deleted, and no game can start.',
    anywhere: 'Anywhere',
  },
  threads: {
    title: 'A thread for each table',
    choices: {
      busy: { label: 'When the channel is busy', description: 'If another table is playing there' },
      always: { label: 'Always', description: 'Keeps channels clear for chat' },
      never: { label: 'Never', description: 'Game nights still use threads' },
    },
    refused: '⚠️ I cannot make threads here. That takes Create Public Threads and Send Messages in Threads.',
  },
  language: {
    title: 'Language of shared messages',
    automatic: { label: 'Automatic', description: 'A Community server’s own, or that of whoever opens the game' },
    own: 'English',
  },
  day: {
    title: (zone: string): string => `Time zone: ${zone}`,
    turns: (time: string, countdown: string): string => `The next day begins at ${time} your time, ${countdown}.`,
  },
  length: 'Length of One Path Ends',
  pace: 'Pace of One Path Ends',
  sendero: {
    title: 'Runs of El Sendero del Norte',
    public: { label: 'Public', description: 'The channel can watch' },
    private: { label: 'Private', description: 'Only the player sees it, and can share the ending' },
  },
};

export const boards = {
  empty: 'This server’s boards are empty.',
  strikeTitle: 'Strike a player',
  strikeNote: 'Takes them off every board, even if they have left.',
  pickPlayer: 'Pick a player',
  pickRange: 'Find a player, from A to Z',
  pickMember: 'Or search the members',
  strikeQuestion: (name: string): string =>
    `**Strike ${name} from this server’s boards?**\nTheir places and rating go. Their lifetime stats stay, and they can earn new places. This cannot be undone.`,
  strike: 'Strike',
  struck: (name: string): string => `✅ **${name}** is off the boards.`,
  notRanked: 'That player is on none of this server’s boards.',
  seasonTitle: 'Start afresh',
  seasonNote: 'Posts the final top tens here, then clears boards and ratings.',
  newSeason: 'New season',
  seasonQuestion:
    '**Start a new season?**\nThe final top ten of each board is posted in this channel. Then all boards and ratings start afresh. Lifetime stats stay. This cannot be undone.',
  startSeason: 'Start the season',
  seasonBegun: '✅ A new season has begun.',
  seasonOver: '## 🏁 The season is over\nThese are its final places. Boards and ratings now start afresh.',
};

/** Where the name in a zone's id is not the one to show. */
const cities: Partial<Record<string, string>> = {
  St_Johns: 'St John’s',
  Ciudad_Juarez: 'Ciudad Juárez',
  Easter: 'Easter Island',
  Bogota: 'Bogotá',
  Asuncion: 'Asunción',
  Sao_Paulo: 'São Paulo',
  Canary: 'Canary Islands',
};

export const zones = {
  pickRegion: 'Change the time zone',
  pickZone: 'Pick a city with your clock',
  regions: {
    northAmerica: 'North and Central America',
    southAmerica: 'South America',
    europe: 'Europe, and UTC',
    africa: 'Africa and the Middle East',
    asia: 'Asia',
    oceania: 'Australia and the Pacific',
  },
  cities,
};

export const settingsRefusals: Record<SettingsReason, string> = {
  'servers-only': 'That is for servers, and does nothing in a DM.',
  'season-in-private-thread':
    'I cannot post the final boards in this private thread. @mention me here to let me in, then try again.',
  'manage-server': 'Only someone with **Manage Server** can see or change the settings.',
};
