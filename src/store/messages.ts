import { z } from 'zod';
import { type Flag, flag, type Sql } from './sql.js';

export interface NewMessage {
  /** The game that the message shows, such as `table:12`. */
  readonly gameKey: string;
  /** Which of that game's messages it is, such as `hand`. */
  readonly role: string;
  readonly channelId: string;
  /** Whom it is drawn for, or null if it is the whole table's. */
  readonly ownerId: string | null;
  readonly private: boolean;
  /** Null for the channel's language. */
  readonly locale: string | null;
}

export interface Message extends NewMessage {
  readonly id: number;
  /** Null until Discord has told us. */
  readonly discordId: string | null;
  /** Another message has taken its place, so it is to be deleted. */
  readonly retired: boolean;
  /** Until when its last tap's token can edit it, or 0. A private message can be reached in no other way. */
  readonly liveUntilMs: number;
}

type Row = Omit<Message, 'private' | 'retired'> & { readonly private: Flag; readonly retired: Flag };

const COLUMNS = `id, game_key AS gameKey, role, channel_id AS channelId, owner_id AS ownerId, private, locale,
  discord_id AS discordId, retired, ifnull(live_until, 0) AS liveUntilMs`;

const fromRow = (row: Row): Message => ({ ...row, private: row.private === 1, retired: row.retired === 1 });

/** The messages that are kept up to date. They are marked as behind in the transaction that changes their game. */
export class Messages {
  readonly #changed = new Set<string>();

  constructor(private readonly sql: Sql) {}

  /** The games whose messages have fallen behind since this was last asked. */
  takeChanged(): string[] {
    const gameKeys = [...this.#changed];
    this.#changed.clear();
    return gameKeys;
  }

  get(id: number): Message | null {
    const row = this.sql.one<Row>(`SELECT ${COLUMNS} FROM messages WHERE id = ?`, id);
    return row && fromRow(row);
  }

  /** Oldest first. */
  of(gameKey: string): Message[] {
    return this.sql.all<Row>(`SELECT ${COLUMNS} FROM messages WHERE game_key = ? ORDER BY id`, gameKey).map(fromRow);
  }

  idsOf(gameKey: string): number[] {
    return this.sql.column('SELECT id FROM messages WHERE game_key = ? ORDER BY id', gameKey);
  }

  isFollowed(channelId: string, discordId: string): boolean {
    return this.sql.count('SELECT 1 FROM messages WHERE channel_id = ? AND discord_id = ?', channelId, discordId) > 0;
  }

  behindIn(channelId: string): number[] {
    return this.sql.column('SELECT id FROM messages WHERE channel_id = ? AND behind = 1', channelId);
  }

  /** Discord knows a post by its row's id, so a new or restored database must not give out those of the last one. */
  numberFrom(nowMs: number): void {
    const last = this.sql.count(`DELETE FROM sqlite_sequence WHERE name = 'messages' RETURNING seq`);
    this.sql.run(`INSERT INTO sqlite_sequence VALUES ('messages', ?)`, Math.max(last, Math.round(nowMs)));
  }

  lastId(): number {
    return this.sql.count('SELECT max(id) FROM messages');
  }

  /** A message to be posted or, given Discord's id for it, one that is already there. */
  add(message: NewMessage, discordId: string | null = null): number {
    this.#changed.add(message.gameKey);
    return this.sql.insert(
      `INSERT INTO messages (game_key, role, channel_id, owner_id, private, locale, discord_id)
       VALUES (@gameKey, @role, @channelId, @ownerId, @private, @locale, @discordId)`,
      { ...message, private: flag(message.private), discordId },
    );
  }

  /** Adds a message that takes the place of any in the same role with the same owner. */
  replace(message: NewMessage): number {
    const { gameKey, role, ownerId } = message;
    this.sql.run(
      'UPDATE messages SET retired = 1, behind = 1 WHERE game_key = ? AND role = ? AND owner_id IS ?',
      gameKey,
      role,
      ownerId,
    );
    return this.add(message);
  }

  retire(id: number): void {
    this.sql.run('UPDATE messages SET retired = 1, behind = 1 WHERE id = ?', id);
  }

  setDiscordId(id: number, discordId: string): void {
    this.sql.run('UPDATE messages SET discord_id = ? WHERE id = ?', discordId, id);
  }

  setLocale(id: number, locale: string): void {
    this.sql.run('UPDATE messages SET locale = ? WHERE id = ?', locale, id);
  }

  /** Has all of a game's messages brought up to date at once. */
  touch(gameKey: string): void {
    this.#changed.add(gameKey);
    this.markBehind(gameKey);
  }

  /** Has them brought up to date when the bot next catches up. */
  markBehind(gameKey: string): void {
    this.sql.run('UPDATE messages SET behind = 1 WHERE game_key = ? AND behind = 0', gameKey);
  }

  markCurrent(id: number): void {
    this.sql.run('UPDATE messages SET behind = 0 WHERE id = ? AND behind = 1', id);
  }

  behindAfter(id: number, limit: number): number[] {
    return this.sql.column('SELECT id FROM messages WHERE behind = 1 AND id > ? ORDER BY id LIMIT ?', id, limit);
  }

  /** Stops following a message. It stays in Discord as it is. */
  drop(id: number): void {
    this.sql.run('DELETE FROM messages WHERE id = ?', id);
  }

  dropAllIn(channelId: string): void {
    this.sql.run('DELETE FROM messages WHERE channel_id = ?', channelId);
  }

  /** A hand that can still be reached is deleted by its token, and its row names no player or DM meanwhile. */
  forget(userId: string): void {
    const source = `UPDATE messages SET owner_id = NULL, channel_id = '', retired = 1
                    WHERE owner_id = ? AND role = 'hand' AND live_until IS NOT NULL RETURNING game_key`;
    for (const gameKey of this.sql.column<string>(source, userId)) this.touch(gameKey);
    this.sql.run('DELETE FROM messages WHERE owner_id = ?', userId);
  }
}

/** An interaction's token, which can edit the message that answered it. */
const TOKEN = z.object({
  token: z.string(),
  expiresAtMs: z.number(),
  /** Discord's id for the message, if that followed the answer and is not the answer itself. */
  followUpId: z.string().optional(),
});
export type Token = Readonly<z.infer<typeof TOKEN>>;

const TOKENS = z.array(TOKEN);

/** A token is void if its answer was lost, so older ones stay until a newer one is known to work. */
const MOST_KEPT = 12;

/** Each message's tokens, newest first. They are secrets: deleted when they expire, and left out of backups. */
export class Tokens {
  constructor(private readonly sql: Sql) {}

  /** The ones that have not expired. */
  of(messageId: number, nowMs: number): Token[] {
    return this.#read(messageId).filter(({ expiresAtMs }) => expiresAtMs > nowMs);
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
    return TOKENS.parse(
      JSON.parse(this.sql.value<string>('SELECT tokens FROM messages WHERE id = ?', messageId) || '[]'),
    );
  }

  #write(messageId: number, tokens: readonly Token[]): void {
    this.sql.run(
      'UPDATE messages SET tokens = ?, live_until = ? WHERE id = ?',
      tokens.length > 0 ? JSON.stringify(tokens) : '',
      tokens[0]?.expiresAtMs ?? null,
      messageId,
    );
  }
}
