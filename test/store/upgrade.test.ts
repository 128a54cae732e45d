import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { loadTable } from '../../src/play/onepath/storage.js';
import { openStore } from '../../src/store/open.js';
import { tempFolder } from '../support/process.js';

/** In the saved database: a game in play, one that has ended, when the first opened, and when the bot last ran. */
const [PLAYING, ENDED, OPENED_AT_MS, AWAKE_AT_MS] = [1, 2, 1768478400000, 1768482460000];

/** Upgrades the database of release 1.1.0, once the SQL has put it in a state that the saved one lacks. */
function upgraded(sql) {
  const path = join(tempFolder(), 'viajero.db');
  copyFileSync('test/compatibility/releases/1.1.0.db', path);
  new Database(path).exec(sql).close();
  const { store, close } = openStore(path);
  onTestFinished(close);
  return store;
}

it('a message keeps its tokens, newest first, each with its own expiry', () => {
  const { tokens } = upgraded(`
    DELETE FROM messages;
    INSERT INTO messages (id, subject, slot, channel_id, private, tokens, live_until) VALUES
      (1, 'table:1', 'hand:0', '7', 1, '3000 newest' || char(10) || '2000 a-b_c' || char(10) || '1000 oldest', 3000),
      (2, 'table:1', 'hand:0', '7', 1, '2000 only', 2000),
      (3, 'table:1', 'board:0', '7', 0, '', NULL)`);
  const live = (id, nowMs) => tokens.of(id, nowMs).map(({ token }) => token);
  expect([1, 2, 3].map((id) => live(id, 0))).toEqual([['newest', 'a-b_c', 'oldest'], ['only'], []]);
  expect([1000, 2000, 3000].map((nowMs) => live(1, nowMs))).toEqual([['newest', 'a-b_c'], ['newest'], []]);
});

it.each([
  { name: 'since a known time', held: true, since: 5000, heldAtMs: 5000 },
  { name: 'since an unknown time', held: true, since: null, heldAtMs: AWAKE_AT_MS },
  { name: 'by a bot that never noted that it ran', held: true, since: null, neverAwake: true, heldAtMs: OPENED_AT_MS },
  { name: 'no longer', held: false, since: 5000, heldAtMs: null },
])('a table that is held $name stays so', ({ held, since, neverAwake = false, heldAtMs }) => {
  const store = upgraded(`
    UPDATE tables SET held = ${held}, snapshot = json_set(snapshot, '$.held', json('${held}'), '$.heldAtMs', ${since})
    WHERE id = ${PLAYING};
    DELETE FROM meta WHERE key = 'awake-at' AND ${neverAwake}`);
  expect(loadTable(store, PLAYING).heldAtMs).toBe(heldAtMs);
});

it('a table that was set aside after it had ended can be read again', () => {
  const store = upgraded(`UPDATE tables SET status = 'set-aside' WHERE id = ${ENDED}`);
  store.tables.bringBack(ENDED);
  expect(loadTable(store, ENDED).ending).toMatchObject({ finaleAtMs: null });
});
