import { type Flag, flag, type Sql } from './sql.js';
import type { NextDue } from './store.js';

type TableStatus = 'lobby' | 'playing' | 'ended' | 'set-aside';

export interface TableRow {
  readonly id: number;
  readonly scope: string;
  /** Where it was opened. `channelId` differs once it has moved to a thread. */
  readonly home: string;
  readonly channelId: string;
  readonly status: TableStatus;
  readonly snapshot: string;
  /** The bot's lost time when the table was saved. */
  readonly lostMs: number;
}

export interface TableUpdate extends Pick<TableRow, 'id' | 'channelId' | 'status' | 'snapshot' | 'lostMs'> {
  /** When the table next needs attention without a tap, less `lostMs`. */
  readonly dueAtMs: number | null;
  readonly endedAtMs: number | null;
  readonly held: Flag;
}

type OpenTable = Pick<TableUpdate, 'id' | 'status' | 'held'> & { readonly solo: Flag };

const OPEN = "status IN ('lobby', 'playing')";
const SEATED = 'SELECT id FROM seats CROSS JOIN tables ON id = table_id WHERE user_id = @userId AND seated = 1';
/** Shared tables in a channel, or in a thread to which one of its tables has moved: a rematch stays there. */
const FOUND_FROM = `NOT solo AND channel_id IN
  (SELECT @channelId UNION SELECT channel_id FROM tables WHERE home = @channelId AND home != channel_id AND NOT solo)`;
const NEAREST_FIRST = 'ORDER BY channel_id = @channelId DESC, id DESC';

/** Tables of One Path Ends, and who sits at them. */
export class Tables {
  constructor(private readonly sql: Sql) {}

  get(id: number): TableRow | null {
    return this.sql.one(
      'SELECT id, scope, home, channel_id AS channelId, status, snapshot, lost_ms AS lostMs FROM tables WHERE id = ?',
      id,
    );
  }

  isReadable(id: number): boolean {
    return this.sql.count("SELECT 1 FROM tables WHERE id = ? AND status != 'set-aside'", id) > 0;
  }

  /** Reserves an id. The same transaction must save the table. */
  add(scope: string, channelId: string, solo = false): number {
    const source =
      "INSERT INTO tables (scope, channel_id, home, solo, status, snapshot) VALUES (?, ?, ?, ?, 'lobby', '')";
    return this.sql.insert(source, scope, channelId, channelId, flag(solo));
  }

  save(table: TableUpdate): void {
    this.sql.run(
      `UPDATE tables SET status = @status, snapshot = @snapshot, due_at = @dueAtMs,
       channel_id = @channelId, lost_ms = @lostMs, held = @held, ended_at = @endedAtMs WHERE id = @id`,
      table,
    );
  }

  delete(id: number): void {
    this.sql.run('DELETE FROM tables WHERE id = ?', id);
  }

  /** Takes a table out of play and frees its players. Its snapshot and moves stay as they are. */
  setAside(id: number): void {
    this.sql.run("UPDATE tables SET status = 'set-aside', due_at = NULL WHERE id = ?", id);
    this.sql.run('UPDATE seats SET seated = 0 WHERE table_id = ?', id);
  }

  setAsideIds(): number[] {
    return this.sql.column("SELECT id FROM tables WHERE status = 'set-aside'");
  }

  /** Lets a table be read again. The same transaction must save it. */
  bringBack(id: number): void {
    this.sql.run("UPDATE tables SET status = 'playing' WHERE id = ?", id);
  }

  /** Takes a player out of a table that has been set aside. */
  redact(id: number, userId: string, edit: (snapshot: string) => string): void {
    this.sql.run('UPDATE tables SET snapshot = ? WHERE id = ?', edit(this.get(id)?.snapshot ?? ''), id);
    this.sql.run('DELETE FROM seats WHERE table_id = ? AND user_id = ?', id, userId);
  }

  /** The channel's lobbies and tables in play, oldest first. */
  openIn(channelId: string): OpenTable[] {
    const source = `SELECT id, status, solo, held FROM tables WHERE channel_id = ? AND ${OPEN} ORDER BY id`;
    return this.sql.all(source, channelId);
  }

  /** The same without solo games. */
  sharedIn(channelId: string): OpenTable[] {
    return this.openIn(channelId).filter(({ solo }) => !solo);
  }

  /** Of the shared lobbies and games that a command in this channel can mean. */
  newestFoundFrom(channelId: string): number | null {
    return this.sql.value(`SELECT id FROM tables WHERE ${OPEN} AND ${FOUND_FROM} ${NEAREST_FIRST}`, { channelId });
  }

  namesFoundFrom(channelId: string): string[] {
    return this.sql.column(
      `SELECT snapshot ->> 'name' FROM tables WHERE ${OPEN} AND ${FOUND_FROM} AND json_valid(snapshot)`,
      { channelId },
    );
  }

  dueBefore(dueAtMs: number): number[] {
    return this.sql.column('SELECT id FROM tables WHERE due_at < ?', dueAtMs);
  }

  countOpen(): number {
    return this.sql.count(`SELECT count(*) FROM tables INDEXED BY tables_open WHERE ${OPEN}`);
  }

  /** The table that is due soonest, leaving out some. */
  nextDue(except: readonly number[]): NextDue | null {
    return this.sql.one(
      `SELECT id, due_at AS dueAtMs FROM tables
       WHERE due_at IS NOT NULL AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT 1`,
      JSON.stringify(except),
    );
  }

  /** Records whom the snapshot names, and whether each is still seated. */
  setSeats(id: number, seated: ReadonlyMap<string, boolean>): void {
    const stored = this.sql.all<{ userId: string; seated: Flag }>(
      'SELECT user_id AS userId, seated FROM seats WHERE table_id = ?',
      id,
    );
    // Most saves are moves, which change no seat.
    if (stored.length === seated.size && stored.every((row) => seated.get(row.userId) === (row.seated === 1))) return;
    this.sql.run('DELETE FROM seats WHERE table_id = ?', id);
    for (const [userId, isSeated] of seated)
      this.sql.run('INSERT INTO seats VALUES (?, ?, ?)', id, userId, flag(isSeated));
  }

  /** The shared table at which someone sits, of those that a command in this channel can mean. */
  seatedAt(channelId: string, userId: string): number | null {
    return this.sql.value(`${SEATED} AND ${FOUND_FROM} ${NEAREST_FIRST}`, { channelId, userId });
  }

  soloOf(scope: string, userId: string): number | null {
    return this.sql.value(`${SEATED} AND solo AND scope = @scope`, { scope, userId });
  }

  seatedIn(scope: string, userId: string): Pick<TableRow, 'id'>[] {
    return this.sql.all(`${SEATED} AND scope = @scope ORDER BY id`, { scope, userId });
  }

  /** The user's newest solo game, if it has ended. */
  lastSoloOf(scope: string, userId: string): number | null {
    const source = `SELECT iif(status = 'ended', id, NULL) FROM seats CROSS JOIN tables ON id = table_id
                    WHERE user_id = ? AND solo AND scope = ? ORDER BY id DESC LIMIT 1`;
    return this.sql.value(source, userId, scope);
  }

  countSeats(userId: string): number {
    return this.sql.count('SELECT count(*) FROM seats WHERE user_id = ? AND seated = 1', userId);
  }

  countNamed(id: number): number {
    return this.sql.count('SELECT count(*) FROM seats WHERE table_id = ?', id);
  }

  /** Every table whose snapshot names the user. */
  naming(userId: string): number[] {
    return this.sql.column('SELECT table_id FROM seats WHERE user_id = ?', userId);
  }

  /** Deletes some tables that ended long ago, with their rounds and moves. Returns how many. */
  prune(endedBeforeMs: number, limit: number): number {
    return this.sql.run('DELETE FROM tables WHERE ended_at < ? LIMIT ?', endedBeforeMs, limit);
  }
}

export interface RoundRow {
  readonly deck: string;
  /** How many latecomers were dealt in. */
  readonly joined: number;
  /** The game as the round left it, or null while the round goes on. */
  readonly result: string | null;
}

/** Each table's shuffles and moves, from which its record is made. */
export class Rounds {
  constructor(private readonly sql: Sql) {}

  add(tableId: number, round: number, deck: string, joined: number): void {
    this.sql.run('INSERT INTO rounds VALUES (?, ?, ?, ?, NULL)', tableId, round, deck, joined);
  }

  get(tableId: number, round: number): RoundRow | null {
    return this.sql.one('SELECT deck, joined, result FROM rounds WHERE table_id = ? AND number = ?', tableId, round);
  }

  /** Oldest first. */
  results(tableId: number): string[] {
    return this.sql.column(
      'SELECT result FROM rounds WHERE table_id = ? AND result IS NOT NULL ORDER BY number',
      tableId,
    );
  }

  setResult(tableId: number, round: number, result: string): void {
    this.sql.run('UPDATE rounds SET result = ? WHERE table_id = ? AND number = ?', result, tableId, round);
  }

  addMove(tableId: number, round: number, revision: number, move: string, mover: string): void {
    this.sql.run('INSERT INTO moves VALUES (?, ?, ?, ?, ?)', tableId, round, revision, move, mover);
  }

  moves(tableId: number, round: number): { readonly move: string; readonly mover: string | null }[] {
    const source = 'SELECT move, mover FROM moves WHERE table_id = ? AND round = ? ORDER BY revision';
    return this.sql.all(source, tableId, round);
  }
}
