import type { Sql } from './sql.js';

/** Both are JSON. */
export interface ServerRow {
  readonly settings: string;
  readonly changeover: string | null;
}

/** SQL for the season that the server `@scope` is in. Only rows of that season are on its boards. */
export const SEASON = '(SELECT ifnull(max(season), 0) FROM servers WHERE scope = @scope)';
const RANKED = `scope = @scope AND ranked_in = ${SEASON}`;

export interface Person {
  readonly userId: string;
  readonly name: string;
}

/** One leaderboard, best first. */
export interface Ranking<Entry> {
  readonly size: () => number;
  readonly page: (offset: number, limit: number) => readonly Entry[];
  /** Null for a player who is not on it. */
  readonly of: (userId: string) => Entry | null;
  /** Entries with equal scores share a place. */
  readonly scoreOf: (entry: Entry) => number;
  readonly countAbove: (entry: Entry) => number;
}

/** A list that is read only as far as it is needed. */
export interface People {
  readonly length: number;
  readonly slice: (from: number, to: number) => readonly Person[];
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
    const source =
      'INSERT INTO servers (scope, settings) VALUES (?, ?) ON CONFLICT DO UPDATE SET settings = excluded.settings';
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

  /** Counts from 0. */
  season(scope: string): number {
    return this.sql.count(`SELECT ${SEASON}`, { scope });
  }

  /** Empties the server's boards, however many are on them. */
  beginSeason(scope: string): void {
    const source = "INSERT INTO servers (scope, settings, season) VALUES (?, '{}', 1)";
    this.sql.run(`${source} ON CONFLICT DO UPDATE SET season = season + 1`, scope);
    for (const counts of ['merit_counts', 'rating_counts'])
      this.sql.run(`DELETE FROM ${counts} WHERE scope = ?`, scope);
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

  /** The games that have a public message in the server, the latest first. */
  gamesOnShow(scope: string, limit: number): string[] {
    return this.sql.column(
      `SELECT DISTINCT game_key FROM messages JOIN channels ON channels.id = channel_id
       WHERE scope = ? AND private = 0 ORDER BY messages.id DESC LIMIT ?`,
      scope,
      limit,
    );
  }
}

/** The name under which each player last played in each server. It also lists the servers that hold data of theirs. */
export class Names {
  constructor(private readonly sql: Sql) {}

  set(scope: string, userId: string, name: string): void {
    this.sql.run('INSERT OR IGNORE INTO names (user_id, scope, name) VALUES (?, ?, ?)', userId, scope, name);
    this.rename(scope, userId, name);
  }

  get(scope: string, userId: string): string | null {
    return this.sql.value('SELECT name FROM names WHERE user_id = ? AND scope = ?', userId, scope);
  }

  /** Brings a stored name up to date, and stores none that is not there. */
  rename(scope: string, userId: string, name: string): void {
    if ((this.get(scope, userId) ?? name) === name) return;
    this.sql.run('UPDATE names SET name = ? WHERE user_id = ? AND scope = ?', name, userId, scope);
  }

  /** Everyone on any of a server's boards, members or not, by name. */
  ranked(scope: string): People {
    const source = `SELECT user_id AS userId, name FROM names WHERE ${RANKED}
      ORDER BY name COLLATE NOCASE LIMIT @to - @from OFFSET @from`;
    return {
      length: this.sql.count(`SELECT count(*) FROM names WHERE ${RANKED}`, { scope }),
      slice: (from, to) => this.sql.all(source, { scope, from, to }),
    };
  }

  /** Null unless they are on a board. */
  rankedName(scope: string, userId: string): string | null {
    return this.sql.value(`SELECT name FROM names WHERE user_id = @userId AND ${RANKED}`, { scope, userId });
  }

  unrank(scope: string, userId: string): void {
    this.sql.run('UPDATE names SET ranked_in = NULL WHERE user_id = ? AND scope = ?', userId, scope);
  }

  scopesOf(userId: string): string[] {
    return this.sql.column('SELECT scope FROM names WHERE user_id = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM names WHERE user_id = ?', userId);
  }
}
