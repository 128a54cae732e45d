export const viajeroCommand = {
  title: 'Help, credits and your data',
  help: 'List the commands',
  settings: 'Choose channels, threads, language, time zone and seasons (Manage Server)',
  about: 'See who made the games and the art',
  forget: 'Erase all that Viajero keeps about you',
};

export const help = {
  sendero: {
    title: '### El Sendero del Norte\n-# Survive a trail of cards, alone',
    uses: { start: 'set out, or carry on', daily: 'today’s trail, in one try' },
  },
  onepath: {
    title: '### One Path Ends\n-# Be the first to shed your cards',
    uses: { join: 'play with friends', solo: 'play the computers', hand: 'see your cards', night: 'hold a tournament' },
  },
  viajero: { title: '### Viajero', uses: { settings: 'for a server’s admins', forget: 'erase your data' } },
};

export const viajero = {
  about: [
    '**El Sendero del Norte** is a game by Ronald Roybal. Its scenes and stories here, the Crossroads and the daily trail are Viajero’s own.',
    '**One Path Ends** is a game by cocodragon.7916. This deck is a reconstruction from the rulebook, and an unofficial fan work. House rules and game nights are Viajero’s own. Guild Wars 2 belongs to ArenaNet and NCSOFT, who have no part in it.',
    '**Icons** are by Lorc, Delapouite and the other artists of [game-icons.net](<https://game-icons.net>), under [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloured and outlined.\n**Fonts** are Cinzel, by Natanael Gama, and Alegreya and Alegreya Sans, by Juan Pablo del Peral, under the SIL Open Font License 1.1.',
    '-# Viajero’s code is under the MIT licence. The games’ authors stated no licence. The stories and the Spanish are model-written. `/viajero forget` erases what the bot keeps about you.',
  ],
  forgetQuestion:
    '**Erase all that Viajero keeps about you?**\nYou leave your tables and game nights, and your name, runs, streaks, scores and ratings go from every server. Results already posted stay in their channels. This cannot be undone.',
  elsewhere: (channels: string): string => `In this server, games start in ${channels}`,
  askAdmin: 'Channel gone? An admin can pick another in `/viajero settings`.',
  changeChannels: 'You can change that in `/viajero settings`.',
  forget: 'Forget me',
  forgotten: 'Done. Your name, runs, streaks, scores and ratings are erased.',
};
