import { hash } from 'node:crypto';
import { type Flag, flag, type Sql } from './sql.js';

/** The scope of a player's own games, in the bot's DM and in chats. Any other scope is a server's id. */
export const DM_SCOPE = 'dm';

const CHAT = 'chat:';

/**
 * A chat is any channel that the bot is not in, and reaches only by interactions' tokens. It is known by a hash, so
 * nothing that is stored says where it is, and no request can be made to it.
 */
export const chatId = (channelId: string): string => CHAT + hash('sha256', channelId).slice(0, 24);
export const isChat = (id: string): boolean => id.startsWith(CHAT);

export interface Channel {
  readonly id: string;
  readonly scope: string;
  /** Null unless it is a thread. */
  readonly parentId: string | null;
  /** Empty unless Discord knows the language of its readers, as it does for a DM and a Community server. */
  readonly locale: string;
  /** Whether the bot may attach files there. */
  readonly pictures: boolean;
}

/** What other rows rely on comes last, so that what is left is sound if the bot is invited back halfway. */
const SCOPED_TABLES = `SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
  WHERE tables.type = 'table' AND columns.name = 'scope' 
  ORDER BY tables.name IN ('merit_counts', 'rating_counts', 'names', 'servers', 'channels')`;

/** The servers and channels where games are played. */
export class Channels {
  constructor(private readonly sql: Sql) {}

  get(id: string): Channel | null {
    const row = this.sql.one<Omit<Channel, 'pictures'> & { pictures: Flag }>(
      'SELECT id, scope, parent_id AS parentId, locale, pictures FROM channels WHERE id = ?',
      id,
    );
    return row && { ...row, pictures: row.pictures === 1 };
  }

  /** Records a channel as an interaction has just shown it, which also proves that the bot is in its server. */
  record({ id, scope, parentId, locale, pictures }: Channel): void {
    const known = this.get(id);
    if (known?.locale !== locale || known.pictures !== pictures || known.parentId !== parentId) {
      this.sql.run(
        'INSERT OR REPLACE INTO channels VALUES (?, ?, ?, ?, ?)',
        id,
        scope,
        locale,
        flag(pictures),
        parentId,
      );
    }
    if (scope !== DM_SCOPE) this.addGuild(scope);
    this.markJoined(scope);
  }

  /** False if the server was known already, as it is for a while after the bot has left it. */
  addGuild(guildId: string): boolean {
    return this.sql.run('INSERT INTO guilds VALUES (?, NULL) ON CONFLICT DO NOTHING', guildId) > 0;
  }

  setPictures(channelId: string, allowed: boolean): void {
    this.sql.run('UPDATE channels SET pictures = ? WHERE id = ?', flag(allowed), channelId);
  }

  forget(id: string): void {
    this.sql.run('DELETE FROM channels WHERE id = ?', id);
  }

  /** A DM's id stands for its player, though no row says whose it is. One that is needed again is recorded again. */
  forgetUnusedDirectChannels(): void {
    this.sql.run(
      `DELETE FROM channels WHERE scope = ? AND NOT EXISTS (SELECT 1 FROM messages WHERE channel_id = channels.id)
       AND NOT EXISTS (SELECT 1 FROM tables WHERE channel_id = channels.id AND status IN ('lobby', 'playing'))`,
      DM_SCOPE,
    );
  }

  idsIn(scope: string): string[] {
    return this.sql.column('SELECT id FROM channels WHERE scope = ?', scope);
  }

  joinedGuilds(): string[] {
    return this.sql.column('SELECT id FROM guilds WHERE left_at IS NULL');
  }

  hasLeft(guildId: string): boolean {
    return this.sql.value('SELECT left_at FROM guilds WHERE id = ?', guildId) !== null;
  }

  markJoined(guildId: string): void {
    if (this.hasLeft(guildId)) this.sql.run('UPDATE guilds SET left_at = NULL WHERE id = ?', guildId);
  }

  markLeft(guildId: string, nowMs: number): void {
    this.sql.run('UPDATE guilds SET left_at = ? WHERE id = ? AND left_at IS NULL', nowMs, guildId);
  }

  /** Deletes some rows of a server that the bot left before the given time. `done` means that they were its last. */
  purgeSome(leftBeforeMs: number, limit: number): 'none' | 'some' | 'done' {
    const scope = this.sql.value<string>('SELECT id FROM guilds WHERE left_at < ? LIMIT 1', leftBeforeMs);
    if (scope === null) return 'none';
    const deletions = [
      'messages WHERE channel_id IN (SELECT id FROM channels WHERE scope = ?)',
      ...this.sql.column<string>(SCOPED_TABLES).map((table) => `${table} WHERE scope = ?`),
    ];
    let left = limit;
    for (const rows of deletions) {
      left -= this.sql.run(`DELETE FROM ${rows} LIMIT ?`, scope, left);
      if (left === 0) return 'some';
    }
    this.sql.run('DELETE FROM guilds WHERE id = ?', scope);
    return 'done';
  }
}
