import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { arrange, LONG_GAME, startTable, tableOf } from '../support/tables.js';

/** What can become of a request. `land` hands it to Discord. */
export const FATES = {
  error: () => ({ kind: 'unknown' }),
  lostReply: (land) => land() && { kind: 'unknown' },
  hang: () => new Promise(() => {}),
  limited: (retryAfterMs) => () => ({ kind: 'limited', retryAfterMs }),
  late: (club, delayMs) => (land) => new Promise((resolve) => club.clock.after(delayMs, () => resolve(land()))),
};

export const isAnswer = ({ route }) => route.startsWith('/interactions');
export const isEdit = ({ method }) => method === 'PATCH';
export const isPost = (request) => request.method === 'POST' && !isAnswer(request);
export const isForBoard = ({ body }) => JSON.stringify(body ?? {}).includes('"join:');

/** Gives the next `times` matching requests that fate. Returns the times at which matching requests are sent. */
export function meddle(club, matches, fate = (land) => land(), times = Infinity) {
  const sentAtMs = [];
  club.intercept = (request, land) =>
    matches(request) && sentAtMs.push(club.clock.now()) <= times ? fate(land) : land();
  return sentAtMs;
}

/** Ana, Beto and Cruz at a table where Ana is on turn, and each can play some creatures in a row. */
export async function openGame({ inThread = false, options = '', ...clubOptions } = {}) {
  const club = await openClub(clubOptions);
  const place = inThread ? club.discord.addThread(club.channel) : club.channel;
  const players = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name).in(place));
  await startTable(players, { options });
  await arrange(club, LONG_GAME);
  await club.wait(5000);
  const [ana, beto, cruz] = players;
  return { club, discord: club.discord, place, players, ana, beto, cruz };
}

export async function playCard(player) {
  await player.use(player.moves[0]);
  await player.club.wait(100);
}

export const boardsSeenBy = ({ messages }) => messages.filter((message) => labelsOf(message).includes('Join'));
/** Whose turn each board in the channel says it is. */
export const turnsShown = (player) => boardsSeenBy(player).map((board) => /(\w+) to play/.exec(textOf(board))?.[1]);
export const movesMade = (club) => club.store.rounds.moves(1, 1).map(({ move }) => move);
export const timeLeftMs = (club) => tableOf(club).play.turn.clock.deadlineMs - club.clock.now();

/** Takes out of the stand-in's list the refusals that a lost answer makes unavoidable, and returns their kinds. */
export const takeMistakes = ({ discord }) => discord.mistakes.splice(0).map(({ kind }) => kind);
