import { type Person, type Ranking, SEASON } from './servers.js';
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
export interface DayEntry extends Omit<DailyScore, 'relics'>, Walk, Person {
  /** Orders the board. It is never shown. */
  readonly merit: number;
}

/** One of a server's weeks, by its first date, such as `2026-12-21`. */
export interface ServerWeek {
  readonly scope: string;
  readonly monday: string;
}

/** The days that a player survived, and the sum of their shares, so that a rich deck weighs no more than a poor one. */
export interface WeekEntry extends Person {
  readonly total: number;
  readonly days: number;
}

export interface Streak {
  readonly days: number;
  readonly lastDay: number;
}

/** One of the daily trail's boards, as SQL. The highest `score` comes first. */
interface Source<Score extends string> {
  readonly table: string;
  readonly columns: string;
  readonly where: string;
  readonly score: Score;
  readonly order: string;
}

const IN_SEASON = `scope = @scope AND season = ${SEASON}`;
const DAY: Source<'merit'> = {
  table: 'daily_scores',
  columns: 'survived, cards, merit, squares, share',
  where: `${IN_SEASON} AND day = @day`,
  score: 'merit',
  order: 'merit DESC, ended_at',
};
const WEEK: Source<'total'> = {
  table: 'weekly_scores',
  columns: 'total, days',
  where: `${IN_SEASON} AND monday = @monday`,
  score: 'total',
  order: 'total DESC',
};
const STREAKS: Source<'days'> = {
  table: 'streaks',
  columns: 'days, last_day AS lastDay',
  where: IN_SEASON,
  score: 'days',
  order: 'days DESC, last_day DESC',
};

/** The daily trail's decks and boards. Its runs are kept with all others. */
export class Dailies {
  constructor(private readonly sql: Sql) {}

  deck(day: ServerDay): DeckRow | null {
    return this.sql.one('SELECT date, deck, roll FROM daily_decks WHERE scope = @scope AND day = @day', day);
  }

  addDeck(day: ServerDay, row: DeckRow, madeAtMs: number): void {
    this.sql.run('INSERT INTO daily_decks VALUES (@scope, @day, @date, @deck, @roll, @madeAtMs)', {
      ...day,
      ...row,
      madeAtMs,
    });
  }

  pruneDecks(madeBeforeMs: number, limit: number): number {
    return this.sql.run('DELETE FROM daily_decks WHERE made_at < ? LIMIT ?', madeBeforeMs, limit);
  }

  addScore(day: ServerDay, userId: string, score: DailyScore, endedAtMs: number): void {
    this.sql.run(
      `INSERT INTO daily_scores (scope, user_id, day, survived, relics, cards, ended_at, season)
       VALUES (@scope, @userId, @day, @survived, @relics, @cards, @endedAtMs, ${SEASON})`,
      { ...day, ...score, userId, endedAtMs },
    );
  }

  /** Does nothing for a player who is not on that day's board. */
  addWalk(day: ServerDay & ServerWeek, userId: string, walk: Walk): void {
    const values = { ...day, ...walk, userId };
    const source = `UPDATE daily_scores SET squares = @squares, share = @share WHERE ${DAY.where} AND user_id = @userId`;
    if (this.sql.run(source, values) === 0 || walk.share === null) return;
    this.sql.run(
      `INSERT INTO weekly_scores VALUES (@scope, @userId, @monday, @share, 1, ${SEASON})
       ON CONFLICT DO UPDATE SET season = excluded.season, total = @share + iif(season = excluded.season, total, 0),
       days = 1 + iif(season = excluded.season, days, 0)`,
      values,
    );
  }

  scores(day: ServerDay): Ranking<DayEntry> {
    return this.#ranking(DAY, day);
  }

  totals(week: ServerWeek): Ranking<WeekEntry> {
    return this.#ranking(WEEK, week);
  }

  streaks(scope: string): Ranking<Person & Streak> {
    return this.#ranking(STREAKS, { scope });
  }

  /** All who share first place. If a new season emptied the board and nobody has walked since, those who had it. */
  leaders(week: ServerWeek): WeekEntry[] {
    const rows = `weekly_scores JOIN names USING (user_id, scope)
      WHERE scope = @scope AND season IN (${SEASON}, ${SEASON} - 1) AND monday = @monday`;
    return this.sql.all(
      `SELECT user_id AS userId, name, total, days FROM ${rows}
       AND (season, total) = (SELECT season, total FROM ${rows} ORDER BY season DESC, total DESC LIMIT 1)`,
      week,
    );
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

  forget(scope: string, userId: string): void {
    for (const { table } of [DAY, WEEK, STREAKS])
      this.sql.run(`DELETE FROM ${table} WHERE scope = ? AND user_id = ?`, scope, userId);
  }

  #ranking<Score extends string, Entry extends Record<Score, number>>(
    from: Source<Score>,
    key: object,
  ): Ranking<Entry> {
    const { table, columns, where, score, order } = from;
    const rows = `SELECT user_id AS userId, name, ${columns} FROM ${table} JOIN names USING (user_id, scope) WHERE ${where}`;
    const count = `SELECT count(*) FROM ${table} WHERE ${where}`;
    return {
      size: () => this.sql.count(count, key),
      page: (offset, limit) =>
        this.sql.all(`${rows} ORDER BY ${order} LIMIT @limit OFFSET @offset`, { ...key, offset, limit }),
      of: (userId) => this.sql.one(`${rows} AND user_id = @userId`, { ...key, userId }),
      scoreOf: (entry) => entry[score],
      countAbove: (entry) => this.sql.count(`${count} AND ${score} > @score`, { ...key, score: entry[score] }),
    };
  }
}
