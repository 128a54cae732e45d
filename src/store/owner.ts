import type { Database } from 'better-sqlite3';
import { OperatorError } from '../operator-error.js';
import { removeTokens } from './backup.js';
import { Meta } from './meta.js';
import { Sql } from './sql.js';

const KEY = 'application-id';

/** The id of the Discord application that the database belongs to. Null until a bot has served it. */
export function ownerOf(db: Database): string | null {
  return new Meta(new Sql(db)).get(KEY);
}

/**
 * Refuses a database that belongs to another Discord application. The bot would take the servers that it is not in
 * for servers that had removed it, and end their games.
 */
export function refuseStranger(path: string, owner: string | null, applicationId: string): void {
  if (owner === null || owner === applicationId) return;
  throw new OperatorError(
    `${path} belongs to application ${owner}, but DISCORD_TOKEN is that of ${applicationId}: correct the token or ` +
      'DATABASE_PATH. To hand the games over, add the new bot to the same servers, and run viajero start --take-over.',
  );
}

/** Makes the database this application's. Returns whether it had been another's. */
export function setOwner(db: Database, applicationId: string): boolean {
  const owner = ownerOf(db);
  if (owner === applicationId) return false;
  db.transaction(() => {
    new Meta(new Sql(db)).set(KEY, applicationId);
    if (owner === null) return;
    // A bot can edit no other bot's messages, so the public ones are posted again.
    db.exec('DELETE FROM messages WHERE private OR retired; UPDATE messages SET discord_id = NULL, behind = 1');
    removeTokens(db);
  })();
  return owner !== null;
}
