import type { Message } from './messages.js';
import { type Flag, flag, type Sql } from './sql.js';

/** An interaction's token, and a message that it can edit. */
export interface Token {
  readonly token: string;
  readonly userId: string;
  /** Whether Discord knows the message as this token's `@original`. */
  readonly original: boolean;
  readonly expiresAtMs: number;
}

type Row = Omit<Token, 'original'> & { readonly original: Flag };

/** A few older tokens stay, since each can also post a private message for its user. */
const SPARES = 2;
const COLUMNS = 'token, user_id AS userId, original, expires_at AS expiresAtMs';

const fromRow = (row: Row): Token => ({ ...row, original: row.original === 1 });

export class Tokens {
  constructor(private readonly sql: Sql) {}

  add({ id, gameKey, channelId }: Message, token: Token): void {
    const row = { ...token, original: flag(token.original), id, gameKey, channelId };
    this.sql.run(
      `INSERT INTO tokens (subject, channel_id, user_id, message_id, original, expires_at, token)
       VALUES (@gameKey, @channelId, @userId, @id, @original, @expiresAtMs, @token)`,
      row,
    );
  }

  /** Deletes a message's spare tokens, of those older than one that is known to work. */
  trim({ id, gameKey }: Pick<Message, 'id' | 'gameKey'>, proven: string): void {
    this.sql.run(
      `DELETE FROM tokens WHERE id IN (SELECT id FROM tokens WHERE subject = @gameKey AND message_id = @id
       AND expires_at < (SELECT expires_at FROM tokens WHERE subject = @gameKey AND message_id = @id AND token = @proven)
       ORDER BY expires_at DESC LIMIT -1 OFFSET ${SPARES})`,
      { id, gameKey, proven },
    );
  }

  /** The live tokens that can edit the message, freshest first. */
  reaching({ id, gameKey }: Message, nowMs: number): Token[] {
    const source = `SELECT ${COLUMNS} FROM tokens WHERE subject = ? AND message_id = ? AND expires_at > ?
      ORDER BY expires_at DESC, id DESC`;
    return this.sql.all<Row>(source, gameKey, id, nowMs).map(fromRow);
  }

  /** The live tokens of a game in a channel, any of which can post there, freshest first. */
  of({ gameKey, channelId }: Pick<Message, 'gameKey' | 'channelId'>, nowMs: number): Token[] {
    const source = `SELECT ${COLUMNS} FROM tokens WHERE subject = ? AND channel_id = ? AND expires_at > ?
      ORDER BY expires_at DESC, id DESC`;
    return this.sql.all<Row>(source, gameKey, channelId, nowMs).map(fromRow);
  }

  revoke(gameKey: string, token: string): void {
    this.sql.run('DELETE FROM tokens WHERE subject = ? AND token = ?', gameKey, token);
  }

  nextExpiryMs(): number | null {
    return this.sql.value('SELECT min(expires_at) FROM tokens');
  }

  deleteExpired(nowMs: number): void {
    this.sql.run('DELETE FROM tokens WHERE expires_at <= ?', nowMs);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM tokens WHERE user_id = ?', userId);
  }
}
