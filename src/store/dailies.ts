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

export interface Streak {
  readonly days: number;
  readonly lastDay: number;
}

export type Named<Entry> = Entry & { readonly userId: string; readonly name: string };

const ON_DAY = 'scope = @scope AND day = @day';
const SCORES = `SELECT user_id AS userId, name, survived, relics, cards FROM daily_scores
  JOIN names USING (user_id, scope) WHERE ${ON_DAY}`;
const STREAKS = `SELECT user_id AS userId, name, days, last_day AS lastDay FROM streaks
  JOIN names USING (user_id, scope) WHERE scope = ?`;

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
    this.sql.run('INSERT INTO daily_scores VALUES (@scope, @userId, @day, @survived, @relics, @cards, @endedAtMs)', {
      ...day,
      ...score,
      userId,
      endedAtMs,
    });
  }

  countScores(day: ServerDay): number {
    return this.sql.count(`SELECT count(*) FROM daily_scores WHERE ${ON_DAY}`, day);
  }

  scores(day: ServerDay, offset: number, limit: number): Named<DailyScore>[] {
    return this.sql.all(`${SCORES} ORDER BY survived DESC, relics DESC, ended_at LIMIT @limit OFFSET @offset`, {
      ...day,
      offset,
      limit,
    });
  }

  scoreOf(day: ServerDay, userId: string): Named<DailyScore> | null {
    return this.sql.one(`${SCORES} AND user_id = @userId`, { ...day, userId });
  }

  /** Counts from 1, and equal scores share a place. */
  placeOfScore(day: ServerDay, { survived, relics }: DailyScore): number {
    return this.sql.count(
      `SELECT count(*) + 1 FROM daily_scores WHERE ${ON_DAY} AND (survived, relics) > (@survived, @relics)`,
      { ...day, survived, relics },
    );
  }

  /** The days on which a player is on the board, in order. */
  daysScored(scope: string, userId: string): number[] {
    return this.sql.column('SELECT day FROM daily_scores WHERE scope = ? AND user_id = ? ORDER BY day', scope, userId);
  }

  setStreak(scope: string, userId: string, { days, lastDay }: Streak): void {
    this.sql.run('INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?)', scope, userId, days, lastDay);
  }

  countStreaks(scope: string): number {
    return this.sql.count('SELECT count(*) FROM streaks WHERE scope = ?', scope);
  }

  streaks(scope: string, offset: number, limit: number): Named<Streak>[] {
    return this.sql.all(`${STREAKS} ORDER BY days DESC, last_day DESC LIMIT ? OFFSET ?`, scope, limit, offset);
  }

  streakOf(scope: string, userId: string): Named<Streak> | null {
    return this.sql.one(`${STREAKS} AND user_id = ?`, scope, userId);
  }

  placeOfStreak(scope: string, { days }: Streak): number {
    return this.sql.count('SELECT count(*) + 1 FROM streaks WHERE scope = ? AND days > ?', scope, days);
  }

  /** Empties a server's boards. Its decks stay. */
  clear(scope: string): void {
    this.sql.run('DELETE FROM daily_scores WHERE scope = ?', scope);
    this.sql.run('DELETE FROM streaks WHERE scope = ?', scope);
  }

  forget(scope: string, userId: string): void {
    this.sql.run('DELETE FROM daily_scores WHERE scope = ? AND user_id = ?', scope, userId);
    this.sql.run('DELETE FROM streaks WHERE scope = ? AND user_id = ?', scope, userId);
  }
}
