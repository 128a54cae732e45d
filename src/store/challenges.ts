import type { Sql } from './sql.js';
import type { NextDue } from './store.js';

export interface Offer {
  readonly id: number;
  readonly scope: string;
  readonly channelId: string;
  /** The challenger's, as is the name. */
  readonly locale: string;
  readonly name: string;
  readonly challengerId: string;
  readonly rivalId: string;
  readonly rounds: number;
  readonly preset: string | null;
  readonly status: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'expired';
  /** Null once it is no longer open. */
  readonly dueAtMs: number | null;
}

const OFFERS = `SELECT id, scope, channel_id AS channelId, locale, name, owner_id AS challengerId, user_id AS rivalId,
  rounds, preset, status, due_at AS dueAtMs FROM offers`;

/** Offers of a game for two, and each pair's running score. */
export class Challenges {
  constructor(private readonly sql: Sql) {}

  get(id: number): Offer | null {
    return this.sql.one(`${OFFERS} WHERE id = ?`, id);
  }

  /** Whichever of the two made it, and wherever. */
  openBetween(one: string, other: string): Offer | null {
    const source = `${OFFERS} WHERE status = 'open' AND owner_id IN (@one, @other) AND user_id IN (@one, @other)`;
    return this.sql.one(source, { one, other });
  }

  countOpen(): number {
    return this.sql.count('SELECT count(*) FROM offers WHERE due_at IS NOT NULL');
  }

  /** With a null scope, in every server. */
  openIds(scope: string | null): number[] {
    return this.sql.column('SELECT id FROM offers WHERE due_at IS NOT NULL AND scope = ifnull(?, scope)', scope);
  }

  nextDue(): NextDue | null {
    return this.sql.one(`${OFFERS} WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`);
  }

  add(offer: Omit<Offer, 'id' | 'status'>, nowMs: number): number {
    return this.sql.insert(
      `INSERT INTO offers VALUES
       (NULL, @scope, @channelId, @locale, @challengerId, @name, @rivalId, @rounds, @preset, 'open', @atMs, @dueAtMs)`,
      { ...offer, atMs: Math.floor(nowMs) },
    );
  }

  close(id: number, status: Offer['status']): void {
    this.sql.run("UPDATE offers SET status = ?, due_at = NULL WHERE id = ? AND status = 'open'", status, id);
  }

  /** Returns the open offers, which have all moved. */
  moveDeadlines(byMs: number): number[] {
    const source = 'UPDATE offers SET due_at = due_at + ? WHERE due_at IS NOT NULL RETURNING id';
    return this.sql.column(source, Math.round(byMs));
  }

  /** Counts a game for one of a pair, and returns how many they have won. */
  addGame(scope: string, userId: string, rivalId: string, won: boolean, nowMs: number): number {
    const source = `INSERT INTO rivalries VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, played_at = excluded.played_at RETURNING wins`;
    return this.sql.count(source, userId, rivalId, scope, Number(won), Math.floor(nowMs));
  }

  /** Returns the offers that named the player. */
  forget(userId: string): number[] {
    this.sql.run('DELETE FROM rivalries WHERE user_id = @userId OR rival_id = @userId', { userId });
    return this.sql.column('DELETE FROM offers WHERE owner_id = @userId OR user_id = @userId RETURNING id', { userId });
  }

  prune(beforeMs: number, limit: number): number {
    const offers = this.sql.run('DELETE FROM offers WHERE made_at < ? LIMIT ?', beforeMs, limit);
    return offers + this.sql.run('DELETE FROM rivalries WHERE played_at < ? LIMIT ?', beforeMs, limit);
  }
}
