import { CARD_IDS, cardOf } from '../../src/games/onepath/cards.js';
import { saveTable } from '../../src/play/onepath/save.js';
import { loadTable } from '../../src/play/onepath/snapshot.js';
import { BEAT_MS } from './club.js';

/** Seats the players in order, adds the computers, and starts. */
export async function startTable([host, ...guests], { options = '', computers = [] } = {}) {
  await host.run(`/onepath join ${options}`);
  for (const guest of guests) await guest.tap('Join');
  for (const label of computers) await host.tap(label);
  await host.tap('Start');
}

/** The truth about a table, which no player sees. */
export const tableOf = (club, id = 1) => loadTable(club.store, id);

/** Lays out a position. Cards that are not named make up the Draw Pile, below `drawPile`. */
export async function arrange(club, { hands, discardPile = [], drawPile = [], seat = 0, kind = 'playing', ...rest }) {
  const table = tableOf(club);
  const named = new Set([...hands.flat(), ...discardPile, ...drawPile]);
  const suit = discardPile.length > 0 ? cardOf(discardPile.at(-1)).suit : null;
  const pile = [...drawPile, ...CARD_IDS.filter((id) => !named.has(id))];
  const round = { ...table.play.game.round, hands, discardPile, drawPile: pile, suit, phase: { kind, seat }, ...rest };
  table.play.game = { ...table.play.game, round };
  table.play.log = [];
  table.play.autoAtMs = club.clock.now() + BEAT_MS;
  const context = { store: club.store, nowMs: club.clock.now(), beatMs: BEAT_MS };
  club.store.transaction(() => saveTable(context, table));
  // Any interaction makes the bot look at what has changed.
  await club.player('Passer-by').run('/viajero help');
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
