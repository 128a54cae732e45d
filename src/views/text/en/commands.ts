import { LIMIT, ROUNDS } from '../../../play/onepath/settings.js';

/** Discord allows a description 100 characters. */
export const commands = {
  titles: {
    sendero: 'El Sendero del Norte: a solo trail through New Mexico folklore',
    onepath: 'One Path Ends: be the first to shed your cards',
    viajero: 'Help, credits and your data',
  },
  sendero: {
    start: 'Begin a run, or bring back the one in progress',
    abandon: 'Give up your run in progress',
    leaderboard: 'See who has gathered the most Relics',
    stats: 'See a player’s runs in figures',
    rules: 'Learn the game and browse its cards',
  },
  onepath: {
    join: 'Take a seat in this channel’s lobby, or open one',
    hand: 'Bring up your hand',
    board: 'Bring the board or lobby to the bottom of the channel',
    leave: 'Leave your table. In a game, that counts as last place',
    remove: 'Remove a player from a table (host or moderator)',
    end: 'End a table (host or moderator)',
    leaderboard: 'See this server’s ratings',
    stats: 'See a player’s games in figures',
    rules: 'Learn the game and browse its cards',
  },
  viajero: {
    help: 'List the commands',
    about: 'See who made the games and the art',
    forget: 'Erase all that Viajero keeps about you',
  },
};

export const options = {
  private: 'Show the run to you alone',
  whoseStats: 'Whose figures to show (yours by default)',
  rounds: `How many rounds to play (${ROUNDS.usual} by default)`,
  limit: `Play until all but one reach this many points (${LIMIT.least} to ${LIMIT.most}; 100 is about 12 rounds)`,
  pace: 'How long a turn may take',
  whomToRemove: 'The player to remove',
  whoseTable: 'A player at the table to end (your own table by default)',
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
  forget: 'Forget me',
  forgotten: 'Done. Your name, runs, scores and ratings are erased.',
};
