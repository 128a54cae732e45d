import type { Flag, Sql } from './sql.js';

export interface NightRow {
  readonly id: number;
  readonly scope: string;
  readonly channelId: string;
  /** Null once they have asked to be forgotten. */
  readonly organiserId: string | null;
  readonly snapshot: string;
  readonly setAside: Flag;
}

export interface NightUpdate extends Pick<NightRow, 'id' | 'snapshot'> {
  /** Every open night has a time at which it is next looked at. */
  readonly dueAtMs: number | null;
  readonly endedAtMs: number | null;
}

export interface Entrant {
  /** Null once they have asked to be forgotten, and then the name is empty. */
  readonly userId: string | null;
  readonly name: string;
  /** Counts from 0. Null until the draw, and in a night of one table. */
  heat: number | null;
  standing: 'entered' | 'finalist' | 'champion';
  checkedIn: Flag;
}

/** Game nights, and who has entered them. */
export class Nights {
  constructor(private readonly sql: Sql) {}

  get(id: number): NightRow | null {
    return this.sql.one(
      `SELECT id, scope, channel_id AS channelId, organiser_id AS organiserId, snapshot,
       due_at IS NULL AND ended_at IS NULL AS setAside FROM nights WHERE id = ?`,
      id,
    );
  }

  /** Reserves an id. The same transaction must save the night. */
  add(scope: string, channelId: string, organiserId: string | null): number {
    const source = "INSERT INTO nights (scope, channel_id, organiser_id, snapshot) VALUES (?, ?, ?, '')";
    return this.sql.insert(source, scope, channelId, organiserId);
  }

  save(night: NightUpdate): void {
    const source = 'UPDATE nights SET snapshot = @snapshot, due_at = @dueAtMs, ended_at = @endedAtMs WHERE id = @id';
    this.sql.run(source, night);
  }

  /** Has an open night look at its tables at once. */
  wake(id: number, nowMs: number): void {
    this.sql.run('UPDATE nights SET due_at = min(due_at, ?) WHERE id = ?', nowMs, id);
  }

  putOff(id: number, dueAtMs: number): void {
    this.sql.run('UPDATE nights SET due_at = ? WHERE id = ?', dueAtMs, id);
  }

  setAside(id: number): void {
    this.sql.run('UPDATE nights SET due_at = NULL WHERE id = ?', id);
  }

  setAsideIds(): number[] {
    return this.sql.column('SELECT id FROM nights WHERE due_at IS NULL AND ended_at IS NULL');
  }

  openIn(channelId: string): number | null {
    return this.sql.value('SELECT id FROM nights WHERE channel_id = ? AND due_at IS NOT NULL', channelId);
  }

  open(): number[] {
    return this.sql.column('SELECT id FROM nights WHERE due_at IS NOT NULL');
  }

  /** The night that is due soonest, leaving out some. */
  nextDue(except: readonly number[]): { readonly id: number; readonly dueAtMs: number } | null {
    return this.sql.one(
      `SELECT id, due_at AS dueAtMs FROM nights
       WHERE due_at IS NOT NULL AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT 1`,
      JSON.stringify(except),
    );
  }

  /** The server's open nights that a player has entered. */
  awaiting(scope: string, userId: string): Pick<NightRow, 'id' | 'channelId'>[] {
    const source = `SELECT id, channel_id AS channelId FROM entrants JOIN nights ON id = night_id
      WHERE user_id = ? AND scope = ? AND due_at IS NOT NULL`;
    return this.sql.all(source, userId, scope);
  }

  /** In the order in which they joined. */
  entrantsOf(id: number): Entrant[] {
    return this.sql.all(
      'SELECT user_id AS userId, name, heat, standing, checked_in AS checkedIn FROM entrants WHERE night_id = ? ORDER BY rowid',
      id,
    );
  }

  setEntrants(id: number, entrants: readonly Entrant[]): void {
    this.sql.run('DELETE FROM entrants WHERE night_id = ?', id);
    for (const { userId, name, heat, standing, checkedIn } of entrants)
      this.sql.run('INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?)', id, userId, name, heat, standing, checkedIn);
  }

  /** Takes a player out of every night, and returns those that they had entered. A place that they won stays, nameless. */
  forget(userId: string): number[] {
    this.sql.run('UPDATE nights SET organiser_id = NULL WHERE organiser_id = ?', userId);
    const ids = this.sql.column<number>('SELECT night_id FROM entrants WHERE user_id = ?', userId);
    this.sql.run("DELETE FROM entrants WHERE user_id = ? AND standing = 'entered'", userId);
    this.sql.run("UPDATE entrants SET user_id = NULL, name = '' WHERE user_id = ?", userId);
    return ids;
  }

  /** Deletes some nights that ended long ago, with their entrants. Returns how many. */
  prune(endedBeforeMs: number, limit: number): number {
    const source = 'DELETE FROM nights WHERE id IN (SELECT id FROM nights WHERE ended_at < ? LIMIT ?)';
    return this.sql.run(source, endedBeforeMs, limit);
  }
}

/** The nights that come round each week. */
export class Weeklies {
  constructor(private readonly sql: Sql) {}

  get(id: number): Omit<NightRow, 'setAside'> | null {
    const source = 'SELECT id, scope, channel_id AS channelId, organiser_id AS organiserId, snapshot FROM weeklies';
    return this.sql.one(`${source} WHERE id = ?`, id);
  }

  /** Reserves an id. The same transaction must save it. */
  add(scope: string, channelId: string, organiserId: string): number {
    const source = "INSERT INTO weeklies (scope, channel_id, organiser_id, snapshot) VALUES (?, ?, ?, '')";
    return this.sql.insert(source, scope, channelId, organiserId);
  }

  save(id: number, snapshot: string): void {
    this.sql.run('UPDATE weeklies SET snapshot = ? WHERE id = ?', snapshot, id);
  }

  /** With null, it never falls due again. */
  setDue(id: number, dueAtMs: number | null): void {
    this.sql.run('UPDATE weeklies SET due_at = ? WHERE id = ?', dueAtMs, id);
  }

  openIn(channelId: string): number | null {
    return this.sql.value('SELECT id FROM weeklies WHERE channel_id = ? AND due_at IS NOT NULL', channelId);
  }

  of(scope: string): number[] {
    return this.sql.column('SELECT id FROM weeklies WHERE scope = ? AND due_at IS NOT NULL', scope);
  }

  nextDue(): { readonly id: number; readonly dueAtMs: number } | null {
    return this.sql.one('SELECT id, due_at AS dueAtMs FROM weeklies WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1');
  }

  forget(userId: string): void {
    this.sql.run('UPDATE weeklies SET organiser_id = NULL WHERE organiser_id = ?', userId);
  }

  /** Deletes those that have ended and said so, and returns how many. */
  prune(): number {
    return this.sql.run(`DELETE FROM weeklies WHERE due_at IS NULL
      AND NOT EXISTS (SELECT 1 FROM messages WHERE game_key = 'weekly:' || weeklies.id)`);
  }
}
