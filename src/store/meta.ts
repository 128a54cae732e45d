import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { Sql } from './sql.js';

/** Small facts about the installation itself. */
export class Meta {
  constructor(private readonly sql: Sql) {}

  get(key: string): string | null {
    return this.sql.value('SELECT value FROM meta WHERE key = ?', key);
  }

  set(key: string, value: string): void {
    this.sql.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, value);
  }

  /** How the keys that begin with a prefix end. */
  keysAfter(prefix: string): string[] {
    return this.sql.column(`SELECT substr(key, ${prefix.length + 1}) FROM meta WHERE key GLOB '${prefix}*'`);
  }

  delete(key: string): void {
    this.sql.run('DELETE FROM meta WHERE key = ?', key);
  }
}

/** For a database that is not being served, and may be of any version. */
export const metaOf = (db: Database): Meta => new Meta(new Sql(db));

const KEY = 'status';
const schema = z.object({
  /** Why people cannot play. It is stale unless a bot is serving the database. */
  notReady: z.array(z.string()).readonly(),
  /** A service manager may give the bot a BACKUP_DIR that the operator's shell lacks. */
  backupDir: z.string().optional(),
});

/** What the bot leaves in its database for the operator's other commands. */
export type StoredStatus = z.infer<typeof schema>;

export function readStatus(db: Database): StoredStatus {
  return schema.safeParse(JSON.parse(metaOf(db).get(KEY) ?? 'null')).data ?? { notReady: [] };
}

export function writeStatus(meta: Meta, status: StoredStatus): void {
  const text = JSON.stringify(status);
  if (text !== meta.get(KEY)) meta.set(KEY, text);
}
