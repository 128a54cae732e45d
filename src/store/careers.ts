import { type Person, SEASON } from './servers.js';
import type { Sql } from './sql.js';

export interface CareerRow {
  /** Null until the player's first rated game of the season. */
  readonly rating: number | null;
  readonly career: string;
}

export type RatedRow = CareerRow & Person;

const COLUMNS = 'user_id AS userId, name, rating, career';
const RATED = `scope = @scope AND season = ${SEASON} AND rating IS NOT NULL`;
/** The width of a band in `rating_counts`. */
const BAND = 16;

/** Each player's One Path Ends results and rating in each server. */
export class Careers {
  constructor(private readonly sql: Sql) {}

  get(scope: string, userId: string): CareerRow | null {
    return this.sql.one(
      `SELECT iif(season = ${SEASON}, rating, NULL) AS rating, career FROM careers WHERE scope = @scope AND user_id = @userId`,
      { scope, userId },
    );
  }

  save(scope: string, userId: string, rating: number | null, career: string): void {
    this.forget(scope, userId);
    this.sql.run(`INSERT INTO careers VALUES (@scope, @userId, @rating, @career, ${SEASON})`, {
      scope,
      userId,
      rating,
      career,
    });
  }

  rated(scope: string, userId: string): RatedRow | null {
    const source = `SELECT ${COLUMNS} FROM careers JOIN names USING (user_id, scope) WHERE ${RATED} AND user_id = @userId`;
    return this.sql.one(source, { scope, userId });
  }

  countRated(scope: string): number {
    return this.sql.count('SELECT sum(entries) FROM rating_counts WHERE scope = ?', scope);
  }

  page(scope: string, offset: number, limit: number): RatedRow[] {
    return this.sql.all(
      `SELECT ${COLUMNS} FROM
       (SELECT * FROM careers WHERE ${RATED} ORDER BY rating DESC, user_id LIMIT @limit OFFSET @offset)
       JOIN names USING (user_id, scope) ORDER BY rating DESC, user_id`,
      { scope, offset, limit },
    );
  }

  /** How many ratings are at least this high. */
  countFrom(scope: string, rating: number): number {
    return this.sql.count(
      `SELECT (SELECT total(entries) FROM rating_counts WHERE scope = @scope AND band > @band) + count(*) FROM careers
       WHERE ${RATED} AND rating >= @rating AND rating < (@band + 1) * ${BAND}`,
      { scope, rating, band: Math.floor(rating / BAND) },
    );
  }

  forget(scope: string, userId: string): void {
    this.sql.run('DELETE FROM careers WHERE scope = ? AND user_id = ?', scope, userId);
  }
}
