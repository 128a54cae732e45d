import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';

const DATED = /^\d{4}-\d\d-\d\d\.db$/;
const UNFINISHED = /^\d{4}-\d\d-\d\d\.db\.[\w-]+\.partial(-journal)?$/;

/** One database's daily backups, named as in `viajero-2026-01-15.db`. Other files in the folder are left alone. */
export class DailyBackups {
  readonly #prefix: string;

  constructor(
    readonly folder: string,
    databasePath: string,
  ) {
    this.#prefix = `${parse(databasePath).name}-`;
  }

  /** By the date in UTC. */
  fileFor(nowMs: number): string {
    return join(this.folder, `${this.#prefix}${new Date(nowMs).toISOString().slice(0, 10)}.db`);
  }

  get latest(): { readonly file: string; readonly atMs: number } | null {
    const file = this.#named(DATED).at(-1);
    return file ? { file, atMs: statSync(file).mtimeMs } : null;
  }

  /** Leaves so many. The one just made always stays, since a clock that was set back may have named it the oldest. */
  prune(keep: number, justMade: string): void {
    const others = this.#named(DATED).filter((file) => file !== justMade);
    for (const file of [...others.toReversed().slice(keep - 1), ...this.#named(UNFINISHED)]) rmSync(file);
  }

  /** Oldest first. */
  #named(ending: RegExp): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((name) => name.startsWith(this.#prefix) && ending.test(name.slice(this.#prefix.length)))
      .sort()
      .map((name) => join(this.folder, name));
  }
}
