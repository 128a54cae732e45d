import type { Sql } from './sql.js';

/** An interaction's token, which can edit the message that answered it. */
export interface Token {
  readonly token: string;
  readonly expiresAtMs: number;
}

/** A token is void if its answer was lost, so older ones stay until a newer one is known to work. */
const MOST_KEPT = 12;

/** Each message's tokens, newest first. They are secrets: deleted when they expire, and left out of backups. */
export class Tokens {
  constructor(private readonly sql: Sql) {}

  /** The ones that have not expired. */
  of(messageId: number, nowMs: number): string[] {
    return this.#read(messageId).flatMap(({ token, expiresAtMs }) => (expiresAtMs > nowMs ? token : []));
  }

  add(messageId: number, token: Token): void {
    const tokens = [token, ...this.#read(messageId)];
    // The oldest is the last that was known to work.
    this.#write(messageId, tokens.length > MOST_KEPT ? tokens.toSpliced(-2, 1) : tokens);
  }

  revoke(messageId: number, token: string): void {
    this.#write(
      messageId,
      this.#read(messageId).filter((other) => other.token !== token),
    );
  }

  dropOlder(messageId: number, token: string): void {
    const tokens = this.#read(messageId);
    const kept = tokens.findIndex((other) => other.token === token) + 1;
    if (kept > 0 && kept < tokens.length) this.#write(messageId, tokens.slice(0, kept));
  }

  nextExpiryMs(): number | null {
    return this.sql.value('SELECT min(live_until) FROM messages WHERE live_until IS NOT NULL');
  }

  deleteExpired(nowMs: number): void {
    this.sql.run("UPDATE messages SET tokens = '', live_until = NULL WHERE live_until <= ?", nowMs);
  }

  #read(messageId: number): Token[] {
    const lines = this.sql.value<string>('SELECT tokens FROM messages WHERE id = ?', messageId);
    return (lines ? lines.split('\n') : []).map((line) => {
      const [expiresAtMs, token = ''] = line.split(' ');
      return { token, expiresAtMs: Number(expiresAtMs) };
    });
  }

  #write(messageId: number, tokens: readonly Token[]): void {
    const lines = tokens.map(({ token, expiresAtMs }) => `${expiresAtMs} ${token}`).join('\n');
    this.sql.run(
      'UPDATE messages SET tokens = ?, live_until = ? WHERE id = ?',
      lines,
      tokens[0]?.expiresAtMs ?? null,
      messageId,
    );
  }
}
