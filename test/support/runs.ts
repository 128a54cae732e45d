import { CARD_IDS } from '../../src/games/sendero/cards.js';
import { newCrossroads } from '../../src/games/sendero/crossroads.js';
import { newTrail } from '../../src/games/sendero/trail.js';
import { loadRun, makeSnapshot } from '../../src/play/sendero/run.js';
import { dayOf } from '../../src/play/server/day.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';

/** The truth about the run that a message shows. */
export const runOf = (club, message) => loadRun(club.store, Number(controlsOf(message)[0].custom_id.split(':')[1]));

const deckWith = (first) => [...first, ...CARD_IDS.filter((id) => !first.includes(id))];

/** Starts a run whose deck begins with these cards. */
export async function startRun(player, first, options = '') {
  const { club } = player;
  const message = await player.run(`/sendero start ${options}`);
  const run = runOf(club, message);
  const trail = (run.kind === 'rulebook' ? newTrail : newCrossroads)(deckWith(first));
  club.store.runs.save(run.id, makeSnapshot({ ...run, trail }));
  return run.kind === 'rulebook' ? message : player.run('/sendero start');
}

/** Gives the player's server, or the DMs, a daily deck for today that begins with these cards. */
export function setDailyDeck({ club, channel }, first, roll = 6) {
  const scope = channel.guildId ?? 'dm';
  const { number: day, date } = dayOf(club.store, scope, club.clock.now());
  club.store.dailies.addDeck({ scope, day }, { date, deck: JSON.stringify(deckWith(first)), roll }, club.clock.now());
}

/** The button for a move at the Crossroads, such as `7D` or `QS:attack`. */
export const buttonFor = (message, move) => controlsOf(message).find(({ custom_id }) => custom_id.endsWith(`:${move}`));

/** Makes moves at the Crossroads, and returns the last screen. */
export async function cross(player, message, moves) {
  for (const move of moves) message = await player.use(buttonFor(message, move), message);
  return message;
}

/** Walks on and attacks where it can, and returns the last screen. */
export async function walkToTheEnd(player, message) {
  const open = ({ custom_id, disabled }) => /^trail:.*(walk|attack|flee|coin)$/.test(custom_id) && !disabled;
  for (let move = controlsOf(message).find(open); move; move = controlsOf(message).find(open)) {
    message = await player.use(move, message);
  }
  return message;
}

/** Four Clubs that take all of a full Vida, the last of them 10C. */
export const DOOM = ['KC', '9C', 'JC', '10C'];

/** A lost run that scores what the Diamonds are worth. */
export const loseWith = async (player, diamonds) =>
  walkToTheEnd(player, await startRun(player, [...diamonds, ...DOOM]));

const ranks = (suit, names) => names.split(' ').map((rank) => rank + suit);

/** A deck that can be survived. It ends with a Joker that empties the purse, and then `last`. */
export function safeDeck(last) {
  const perils = [
    ...ranks('C', 'A 2 3 4 5 6 7'),
    ...ranks('H', 'A 2 3 4 5 6 7'),
    ...ranks('C', '8 9 10'),
    ...ranks('H', '8 9 10'),
    ...ranks('S', 'A 2 3 4 5 6'),
    'QH',
    ...ranks('S', '7 8 9 10 J'),
    'JH',
    ...ranks('S', 'Q K'),
    'KH',
    ...ranks('C', 'J Q K'),
    'X1',
    'KD',
  ];
  const named = [...perils, 'X2', ...last];
  return [...CARD_IDS.filter((id) => !named.includes(id)), ...perils, 'X2', ...last];
}

export const surviveWith = async (player, diamonds) => walkToTheEnd(player, await startRun(player, safeDeck(diamonds)));
