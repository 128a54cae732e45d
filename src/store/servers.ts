import type { Sql } from './sql.js';

/** Both are JSON. */
export interface ServerRow {
  readonly settings: string;
  readonly changeover: string | null;
}

/** A time in which nobody could play. */
interface Downtime {
  readonly fromMs: number;
  readonly toMs: number;
}

/** What each server has chosen. */
export class Servers {
  constructor(private readonly sql: Sql) {}

  get(scope: string): ServerRow | null {
    return this.sql.one('SELECT settings, changeover FROM servers WHERE scope = ?', scope);
  }

  setSettings(scope: string, settings: string): void {
    const source = 'INSERT INTO servers VALUES (?, ?, NULL) ON CONFLICT DO UPDATE SET settings = excluded.settings';
    this.sql.run(source, scope, settings);
  }

  setChangeover(scope: string, changeover: string): void {
    this.sql.run('UPDATE servers SET changeover = ? WHERE scope = ?', changeover, scope);
  }

  /** With a null scope, it was every server's. */
  addDowntime(scope: string | null, { fromMs, toMs }: Downtime): void {
    this.sql.run('INSERT INTO downtimes VALUES (?, ?, ?)', scope, Math.round(fromMs), Math.round(toMs));
  }

  /** For a clock that has been set back: that time is still to come. */
  dropDowntimeAfter(nowMs: number): void {
    this.sql.run('DELETE FROM downtimes WHERE from_ms >= ?', nowMs);
    this.sql.run('UPDATE downtimes SET to_ms = @nowMs WHERE to_ms > @nowMs', { nowMs: Math.round(nowMs) });
  }

  /** Those of a server that ended after a moment, earliest first. They may overlap. */
  downtimes(scope: string, afterMs: number): Downtime[] {
    return this.sql.all(
      `SELECT from_ms AS fromMs, to_ms AS toMs FROM downtimes
       WHERE to_ms > @afterMs AND ifnull(scope, @scope) = @scope ORDER BY from_ms`,
      { scope, afterMs },
    );
  }

  addSeason(scope: string, posts: readonly string[]): number {
    return this.sql.insert('INSERT INTO seasons (scope, posts) VALUES (?, ?)', scope, JSON.stringify(posts));
  }

  /** `index` counts from 0. */
  seasonPost(id: number, index: number): string | null {
    return this.sql.value('SELECT value FROM seasons, json_each(posts) WHERE seasons.id = ? AND key = ?', id, index);
  }

  deleteSeason(id: number): void {
    this.sql.run('DELETE FROM seasons WHERE id = ?', id);
  }

  deleteSeasonsIn(scope: string): void {
    this.sql.run('DELETE FROM seasons WHERE scope = ?', scope);
  }

  /** Deletes the seasons that have no message left to post, and returns how many. */
  pruneSeasons(): number {
    return this.sql.run(
      "DELETE FROM seasons WHERE NOT EXISTS (SELECT 1 FROM messages WHERE game_key = 'season:' || seasons.id)",
    );
  }

  /** The games that have a public message in the server. */
  gamesOnShow(scope: string): string[] {
    return this.sql.column(
      `SELECT DISTINCT game_key FROM messages JOIN channels ON channels.id = channel_id
       WHERE scope = ? AND private = 0`,
      scope,
    );
  }
}

/** The name under which each player last played in each server. It also lists the servers that hold data of theirs. */
export class Names {
  constructor(private readonly sql: Sql) {}

  set(scope: string, userId: string, name: string): void {
    this.sql.run('INSERT OR REPLACE INTO names VALUES (?, ?, ?)', userId, scope, name);
  }

  get(scope: string, userId: string): string | null {
    return this.sql.value('SELECT name FROM names WHERE user_id = ? AND scope = ?', userId, scope);
  }

  /** Brings a stored name up to date, and stores none that is not there. */
  rename(scope: string, userId: string, name: string): void {
    const source = 'UPDATE names SET name = @name WHERE user_id = @userId AND scope = @scope AND name != @name';
    this.sql.run(source, { scope, userId, name });
  }

  scopesOf(userId: string): string[] {
    return this.sql.column('SELECT scope FROM names WHERE user_id = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM names WHERE user_id = ?', userId);
  }
}

/** Small facts about the installation itself. */
export class Meta {
  constructor(private readonly sql: Sql) {}

  get(key: string): string | null {
    return this.sql.value('SELECT value FROM meta WHERE key = ?', key);
  }

  set(key: string, value: string): void {
    this.sql.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, value);
  }

  delete(key: string): void {
    this.sql.run('DELETE FROM meta WHERE key = ?', key);
  }
}
