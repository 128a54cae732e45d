import { SEASON } from './servers.js';
import type { Flag, Sql } from './sql.js';

/** One of a server's days, by its number. */
export interface ServerDay {
  readonly scope: string;
  readonly day: number;
}

export interface DeckRow {
  readonly date: string;
  /** JSON. */
  readonly deck: string;
  readonly roll: number;
}

export interface DailyScore {
  readonly survived: Flag;
  readonly relics: number;
  /** How many were resolved. */
  readonly cards: number;
}

/** What a score's review adds. */
export interface Walk {
  readonly squares: string | null;
  /** Null for a player who fell. */
  readonly share: number | null;
}

/** A place on a day's board. It has no Relics, which with the share would give away the deck's best score. */
export interface DayEntry extends Omit<DailyScore, 'relics'>, Walk {
  /** Orders the board. It is never shown. */
  readonly merit: number;
}

/** One of a server's weeks, by its first date, such as `2026-12-21`. */
export interface ServerWeek {
  readonly scope: string;
  readonly monday: string;
}

/** The sum of a player's shares, and how many days they survived. */
export interface WeekEntry {
  readonly total: number;
  readonly days: number;
}

export interface Streak {
  readonly days: number;
  readonly lastDay: number;
}

export type Named<Entry> = Entry & { readonly userId: string; readonly name: string };

const BOARDS = ['daily_scores', 'weekly_scores', 'streaks'];
const ON_DAY = 'scope = @scope AND day = @day';
const IN_SEASON = `scope = @scope AND season = ${SEASON}`;
const SCORED = `${IN_SEASON} AND day = @day`;
const SCORES = `SELECT user_id AS userId, name, survived, cards, merit, squares, share FROM daily_scores
  JOIN names USING (user_id, scope) WHERE ${SCORED}`;
const IN_WEEK = `${IN_SEASON} AND monday = @monday`;
const TOTALS = `SELECT user_id AS userId, name, total, days FROM weekly_scores
  JOIN names USING (user_id, scope) WHERE ${IN_WEEK}`;
const STREAKS = `SELECT user_id AS userId, name, days, last_day AS lastDay FROM streaks
  JOIN names USING (user_id, scope) WHERE ${IN_SEASON}`;

/** The daily trail's decks and boards. Its runs are kept with all others. */
export class Dailies {
  constructor(private readonly sql: Sql) {}

  deck(day: ServerDay): DeckRow | null {
    return this.sql.one(`SELECT date, deck, roll FROM daily_decks WHERE ${ON_DAY}`, day);
  }

  addDeck(day: ServerDay, row: DeckRow, madeAtMs: number): void {
    this.sql.run('INSERT INTO daily_decks VALUES (@scope, @day, @date, @deck, @roll, @madeAtMs)', {
      ...day,
      ...row,
      madeAtMs,
    });
  }

  pruneDecks(madeBeforeMs: number, limit: number): number {
    return this.sql.run(
      'DELETE FROM daily_decks WHERE (scope, day) IN (SELECT scope, day FROM daily_decks WHERE made_at < ? LIMIT ?)',
      madeBeforeMs,
      limit,
    );
  }

  addScore(day: ServerDay, userId: string, score: DailyScore, endedAtMs: number): void {
    this.sql.run(
      `INSERT INTO daily_scores (scope, user_id, day, survived, relics, cards, ended_at, season)
       VALUES (@scope, @userId, @day, @survived, @relics, @cards, @endedAtMs, ${SEASON})`,
      {
        ...day,
        ...score,
        userId,
        endedAtMs,
      },
    );
  }

  /** Does nothing for a player who is not on that day's board. */
  addWalk(day: ServerDay & ServerWeek, userId: string, walk: Walk): void {
    const values = { ...day, ...walk, userId };
    const source = `UPDATE daily_scores SET squares = @squares, share = @share WHERE ${SCORED} AND user_id = @userId`;
    if (this.sql.run(source, values) === 0 || walk.share === null) return;
    this.sql.run(
      `INSERT INTO weekly_scores VALUES (@scope, @userId, @monday, @share, 1, ${SEASON})
       ON CONFLICT DO UPDATE SET season = excluded.season, total = @share + iif(season = excluded.season, total, 0),
       days = 1 + iif(season = excluded.season, days, 0)`,
      values,
    );
  }

  countScores(day: ServerDay): number {
    return this.sql.count(`SELECT count(*) FROM daily_scores WHERE ${SCORED}`, day);
  }

  scores(day: ServerDay, offset: number, limit: number): Named<DayEntry>[] {
    return this.sql.all(`${SCORES} ORDER BY merit DESC, ended_at LIMIT @limit OFFSET @offset`, {
      ...day,
      offset,
      limit,
    });
  }

  scoreOf(day: ServerDay, userId: string): Named<DayEntry> | null {
    return this.sql.one(`${SCORES} AND user_id = @userId`, { ...day, userId });
  }

  /** Counts from 1, and equal scores share a place. */
  placeOfScore(day: ServerDay, { merit }: DayEntry): number {
    return this.sql.count(`SELECT count(*) + 1 FROM daily_scores WHERE ${SCORED} AND merit > @merit`, {
      ...day,
      merit,
    });
  }

  countTotals(week: ServerWeek): number {
    return this.sql.count(`SELECT count(*) FROM weekly_scores WHERE ${IN_WEEK}`, week);
  }

  totals(week: ServerWeek, offset: number, limit: number): Named<WeekEntry>[] {
    return this.sql.all(`${TOTALS} ORDER BY total DESC LIMIT @limit OFFSET @offset`, { ...week, offset, limit });
  }

  /** All who share first place. If a new season emptied the board and nobody has walked since, those who had it. */
  leaders(week: ServerWeek): Named<WeekEntry>[] {
    const rows = `weekly_scores JOIN names USING (user_id, scope)
      WHERE scope = @scope AND season IN (${SEASON}, ${SEASON} - 1) AND monday = @monday`;
    return this.sql.all(
      `SELECT user_id AS userId, name, total, days FROM ${rows}
       AND (season, total) = (SELECT season, total FROM ${rows} ORDER BY season DESC, total DESC LIMIT 1)`,
      week,
    );
  }

  totalOf(week: ServerWeek, userId: string): Named<WeekEntry> | null {
    return this.sql.one(`${TOTALS} AND user_id = @userId`, { ...week, userId });
  }

  placeOfTotal(week: ServerWeek, { total }: WeekEntry): number {
    return this.sql.count(`SELECT count(*) + 1 FROM weekly_scores WHERE ${IN_WEEK} AND total > @total`, {
      ...week,
      total,
    });
  }

  /** The days on which a player is on the board, in order. */
  daysScored(scope: string, userId: string): number[] {
    return this.sql.column(
      `SELECT day FROM daily_scores WHERE scope = @scope AND user_id = @userId AND +season = ${SEASON} ORDER BY day`,
      { scope, userId },
    );
  }

  setStreak(scope: string, userId: string, { days, lastDay }: Streak): void {
    this.sql.run(`INSERT OR REPLACE INTO streaks VALUES (@scope, @userId, @days, @lastDay, ${SEASON})`, {
      scope,
      userId,
      days,
      lastDay,
    });
  }

  countStreaks(scope: string): number {
    return this.sql.count(`SELECT count(*) FROM streaks WHERE ${IN_SEASON}`, { scope });
  }

  streaks(scope: string, offset: number, limit: number): Named<Streak>[] {
    return this.sql.all(`${STREAKS} ORDER BY days DESC, last_day DESC LIMIT @limit OFFSET @offset`, {
      scope,
      limit,
      offset,
    });
  }

  streakOf(scope: string, userId: string): Named<Streak> | null {
    return this.sql.one(`${STREAKS} AND user_id = @userId`, { scope, userId });
  }

  placeOfStreak(scope: string, { days }: Streak): number {
    return this.sql.count(`SELECT count(*) + 1 FROM streaks WHERE ${IN_SEASON} AND days > @days`, { scope, days });
  }

  forget(scope: string, userId: string): void {
    for (const board of BOARDS) this.sql.run(`DELETE FROM ${board} WHERE scope = ? AND user_id = ?`, scope, userId);
  }
}
