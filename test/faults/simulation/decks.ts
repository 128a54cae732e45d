import { makeCsv } from '../../../src/decks/formats.js';
import { linesOf } from '../../../src/decks/rows.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';

/** Our deck less a few cards, under one of two names, so that uploads replace each other. One in five is faulty. */
export function anyDeckFile(dice, name = dice.pick(['House.csv', 'Other.csv'])) {
  const [header, ...rows] = linesOf(OUR_DECK);
  const kept = rows.slice(dice.chance(0.2) ? 40 : dice.pick([1, 2, 3]));
  return { name, data: Buffer.from(makeCsv([header, ...kept])) };
}

/** Whatever was replaced or removed, each table still has its cards, and no two decks on offer share a name. */
export function checkDecks(sim) {
  const value = (source) => sim.disk.db.prepare(source).pluck().get();
  const key = "iif(json_valid(snapshot), snapshot ->> '$.settings.rules.deck.key', NULL)";
  const lost = value(`SELECT id FROM tables WHERE ${key} NOTNULL AND ${key} NOT IN (SELECT key FROM decks)`);
  if (lost) sim.fail(`table:${lost} has lost its deck`);
  const twin = value('SELECT name FROM decks WHERE offered GROUP BY scope, name HAVING count(*) > 1');
  if (twin) sim.fail(`Two decks are called ${twin}`);
  if (value(`SELECT id FROM tables WHERE ${key} NOTNULL`)) sim.tally('evenings with a server’s deck in play');
}
