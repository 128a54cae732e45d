export const viajeroCommand = {
  title: 'Help, credits and your data',
  help: 'List the commands',
  about: 'See who made the games and the art',
  forget: 'Erase all that Viajero keeps about you',
};

export const viajero = {
  welcome: 'Two card games, played by taps. Try `/sendero start` alone, or `/onepath join` with friends or computers.',
  about: [
    '**El Sendero del Norte** is a game by Ronald Roybal. Its scenes and stories here are Viajero’s own.',
    '**One Path Ends** is a game by cocodragon.7916. This deck is a reconstruction from the rulebook, and an unofficial fan work. Guild Wars 2 belongs to ArenaNet and NCSOFT, who have no part in it.',
    '**Icons** are by Lorc, Delapouite and the other artists of [game-icons.net](<https://game-icons.net>), under [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloured and outlined.\n**Fonts** are Cinzel, by Natanael Gama, and Alegreya and Alegreya Sans, by Juan Pablo del Peral, under the SIL Open Font License 1.1.',
    '-# Viajero’s code is under the MIT licence. The games’ authors stated no licence. The stories and the Spanish are model-written. `/viajero forget` erases what the bot keeps about you.',
  ],
  forgetQuestion:
    '**Erase all that Viajero keeps about you?**\nYou leave your tables, and your name, runs, scores and ratings go from every server. Messages already in channels stay there. This cannot be undone.',
  elsewhere: (channels: string): string => `In this server, games start in ${channels}`,
  changeChannels: 'You can change that in `/viajero settings`.',
  forget: 'Forget me',
  forgotten: 'Done. Your name, runs, scores and ratings are erased.',
};
