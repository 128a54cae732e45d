import type { Flag, Sql } from './sql.js';
import type { NextDue } from './store.js';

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

/** What nights and weekly nights share. One is open while it has a due time, and a channel has at most one of each. */
abstract class Gatherings {
  protected abstract readonly table: 'nights' | 'weeklies';

  constructor(protected readonly sql: Sql) {}

  /** Reserves an id. The same transaction must save it. */
  add(scope: string, channelId: string, organiserId: string | null): number {
    const source = `INSERT INTO ${this.table} (scope, channel_id, organiser_id, snapshot) VALUES (?, ?, ?, '')`;
    return this.sql.insert(source, scope, channelId, organiserId);
  }

  /** With null, it is no longer open. */
  setDue(id: number, dueAtMs: number | null): void {
    this.sql.run(`UPDATE ${this.table} SET due_at = ? WHERE id = ?`, dueAtMs, id);
  }

  openIn(channelId: string): number | null {
    return this.sql.value(`SELECT id FROM ${this.table} WHERE channel_id = ? AND due_at IS NOT NULL`, channelId);
  }

  nextDue(): NextDue | null {
    const source = `SELECT id, due_at AS dueAtMs FROM ${this.table} WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`;
    return this.sql.one(source);
  }

  forgetOrganiser(userId: string): void {
    this.sql.run(`UPDATE ${this.table} SET organiser_id = NULL WHERE organiser_id = ?`, userId);
  }
}

/** Game nights, and who has entered them. */
export class Nights extends Gatherings {
  protected readonly table = 'nights';

  get(id: number): NightRow | null {
    return this.sql.one(
      `SELECT id, scope, channel_id AS channelId, organiser_id AS organiserId, snapshot,
       due_at IS NULL AND ended_at IS NULL AS setAside FROM nights WHERE id = ?`,
      id,
    );
  }

  /** An earlier due time stands, since a table may have woken the night. */
  save(night: NightUpdate): void {
    this.sql.run(
      `UPDATE nights SET snapshot = @snapshot, due_at = min(@dueAtMs, ifnull(due_at, @dueAtMs)), ended_at = @endedAtMs
       WHERE id = @id`,
      night,
    );
  }

  /** Has an open night look at its tables at once. */
  wake(id: number, nowMs: number): void {
    this.sql.run('UPDATE nights SET due_at = min(due_at, ?) WHERE id = ?', nowMs, id);
  }

  setAsideIds(): number[] {
    return this.sql.column('SELECT id FROM nights WHERE due_at IS NULL AND ended_at IS NULL');
  }

  open(): number[] {
    return this.sql.column('SELECT id FROM nights WHERE due_at IS NOT NULL');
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
    this.forgetOrganiser(userId);
    const ids = this.sql.column<number>('SELECT night_id FROM entrants WHERE user_id = ?', userId);
    this.sql.run("DELETE FROM entrants WHERE user_id = ? AND standing = 'entered'", userId);
    this.sql.run("UPDATE entrants SET user_id = NULL, name = '' WHERE user_id = ?", userId);
    return ids;
  }

  /** Deletes some nights that ended long ago, with their entrants. Returns how many. */
  prune(endedBeforeMs: number, limit: number): number {
    return this.sql.run('DELETE FROM nights WHERE ended_at < ? LIMIT ?', endedBeforeMs, limit);
  }
}

/** The nights that come round each week. */
export class Weeklies extends Gatherings {
  protected readonly table = 'weeklies';

  get(id: number): Omit<NightRow, 'setAside'> | null {
    const source = 'SELECT id, scope, channel_id AS channelId, organiser_id AS organiserId, snapshot FROM weeklies';
    return this.sql.one(`${source} WHERE id = ?`, id);
  }

  save(id: number, snapshot: string): void {
    this.sql.run('UPDATE weeklies SET snapshot = ? WHERE id = ?', snapshot, id);
  }

  of(scope: string): number[] {
    return this.sql.column('SELECT id FROM weeklies WHERE scope = ? AND due_at IS NOT NULL', scope);
  }

  /** Deletes those that have ended and said so, and returns how many. */
  prune(): number {
    return this.sql.run(`DELETE FROM weeklies WHERE due_at IS NULL
      AND NOT EXISTS (SELECT 1 FROM messages WHERE game_key = 'weekly:' || weeklies.id)`);
  }
}
