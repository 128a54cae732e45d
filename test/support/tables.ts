import { cardOf, makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { decksOnOffer, offerDecks, rulesOf } from '../../src/play/onepath/decks.js';
import { saveTable } from '../../src/play/onepath/save.js';
import { loadTable } from '../../src/play/onepath/storage.js';
import { BEATS_BEFORE_FINALE, BEATS_BETWEEN_ROUNDS } from '../../src/play/onepath/table.js';
import { GOD_NAMES } from '../../src/views/card-names.js';
import { OUR_EMOJIS } from '../../src/views/emojis.js';
import { unbroken } from '../../src/views/onepath/log.js';
import { BEAT_MS } from './club.js';
import { labelsOf } from './player.js';

/** Seats the players in order, adds the computers, and starts. Each has a hand: the answer to Join, or to Start. */
export async function startTable([host, ...guests], { options = '', computers = [], house, cards } = {}) {
  await host.run(`/onepath join ${options}`);
  if (house || cards) setRules(host.club, { house, cards });
  for (const guest of guests) await guest.tap('Join');
  for (const label of computers) await (label === 'Add computer' ? host.tap(label) : tapUnderMore(host, label));
  keepSeats(host.club);
  await host.tap('Start', shared(host, 'Start'));
}

const shared = (player, label) =>
  player.messages.findLast((message) => !message.ownerId && labelsOf(message).includes(label));

/** Opens the page behind the More of the lobby or the finale. */
export const openMore = (player) => player.tap('More', shared(player, 'More'));

export const tapUnderMore = async (player, label) => player.tap(label, await openMore(player));

function changeLobbies(club, change) {
  for (let id = 1; club.store.tables.get(id); id++) {
    if (club.store.tables.get(id).status === 'lobby') changeTable(club, id, change);
  }
}

/** Fixes the lot of every lobby, so that its players keep the order in which they joined and the first leads. */
export const keepSeats = (club) => changeLobbies(club, (table) => (table.lot = 0));

/** Gives every lobby some house rules, or a deck of these cards. */
export function setRules(club, { house, cards }) {
  if (cards) offerDecks(club.store, [makeDeck(cards, 'Test')]);
  const deck = cards ? decksOnOffer(club.store)[0] : null;
  changeLobbies(club, (table) => {
    const rules = { house: { ...table.settings.rules.house, ...house }, deck };
    Object.assign(table, { settings: { ...table.settings, rules }, rules: rulesOf(club.store, rules) });
  });
}

export const CARD_IDS = OUR_DECK.ids;
export const ourCard = (id) => cardOf(OUR_DECK, id);

/** Changes a table behind its players' backs. */
export function changeTable(club, id, change) {
  club.bot.change((context) => {
    const table = tableOf(club, id);
    change(table);
    saveTable(context, table);
  });
}

/** Starts a table of Ana, Beto, Cruz and so on, and returns them. */
export async function seatPlayers(club, count, details) {
  const players = ['Ana', 'Beto', 'Cruz', 'Dora'].slice(0, count).map((name) => club.player(name));
  await startTable(players, details);
  return players;
}

/** The truth about a table, which no player sees. */
export const tableOf = (club, id = 1) => loadTable(club.store, id);

/** Lays out a position. Cards that are not named make up the Draw Pile, below `drawPile`. */
export async function arrange(club, { id = 1, hands, discardPile = [], drawPile = [], seat = 0, kind = 'playing' }) {
  const table = tableOf(club, id);
  const named = new Set([...hands.flat(), ...discardPile, ...drawPile]);
  const suit = discardPile.length > 0 ? cardOf(table.rules.deck, discardPile.at(-1)).suit : null;
  const pile = [...drawPile, ...table.rules.deck.ids.filter((card) => !named.has(card))];
  const round = { ...table.play.game.round, hands, discardPile, drawPile: pile, suit, phase: { kind, seat } };
  table.play.game = { ...table.play.game, round };
  Object.assign(table.play, { log: [], reading: [], learning: [] });
  table.play.autoAtMs = club.clock.now() + BEAT_MS;
  club.bot.change((context) => saveTable(context, table));
  await club.settle();
}

/** Everyone takes the first move that their hand offers, until `done`. */
export async function playUntil(club, players, done) {
  for (let steps = 0; !done(); steps++) {
    if (steps > 5000) throw new Error('The table is stuck');
    const mover = players.find(({ moves }) => moves.length > 0);
    await (mover ? mover.use(mover.moves[0]) : club.wait(BEAT_MS));
  }
}

export const playToTheEnd = (club, players) => playUntil(club, players, () => players[0].with('Rematch'));

const creatures = (suit, numbers) => numbers.map((number) => `${suit}-${number}`);

/** Three hands that can each follow Grenth for some turns, and cannot go out soon. */
export const LONG_GAME = {
  hands: [
    [...creatures('grenth', [1, 2, 3, 4]), 'lyssa-15', 'bronze-lyssa'],
    [...creatures('grenth', [5, 6, 8]), 'bronze-grenth', 'bronze-dwayna', 'gold-dwayna'],
    [...creatures('grenth', [9, 10, 15]), 'bronze-melandru', 'silver-melandru', 'silver-lyssa'],
  ],
  discardPile: ['grenth-7'],
};

/** Ends the round with `winner` going out and the other seats holding `others`, and waits for what follows. */
export async function goOut(club, winner, others, id = 1) {
  const seat = tableOf(club, id).players.findIndex(({ userId }) => userId === winner.id);
  await arrange(club, { id, hands: others.toSpliced(seat, 0, ['grenth-1']), seat });
  await winner.tap('Grave Rat');
  await goOn(club, id);
}

/** After a round, waits for the next deal as if every player had done with the scores. */
async function goOn(club, id = 1) {
  if (tableOf(club, id).ending) return club.wait(BEATS_BEFORE_FINALE * BEAT_MS);
  changeTable(club, id, ({ play }) => (play.reading = []));
  await club.wait(BEATS_BETWEEN_ROUNDS * BEAT_MS);
}

/** How the line of latest moves names a numbered card while it has no emoji. Other cards have no such name. */
export const briefName = ({ suit, number }) => (number === null ? [] : [unbroken(`${GOD_NAMES[suit]} ${number}`)]);

/** As if the bot had uploaded its emojis, with ids as long as Discord's can be. `data` is each one's picture. */
export function giveEmojis({ discord, bot }, data = Buffer.alloc(0)) {
  for (const [index, { name }] of OUR_EMOJIS.entries()) {
    const id = `${10n ** 19n + BigInt(index)}`;
    discord.state.emojis.set(id, { id, name, contentType: 'image/png', data });
    bot.ids.emojis.set(name, id);
  }
}
