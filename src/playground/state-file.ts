import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { StandIn, type StandInOptions } from './stand-in/stand-in.js';

const SAVE_DELAY_MS = 500;

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

/** Restores the stand-in. A damaged file is moved to `setAside`, and the channel starts afresh. */
export async function loadStandIn(
  path: string,
  options: StandInOptions,
): Promise<{ standIn: StandIn; setAside: string | null }> {
  await mkdir(dirname(path), { recursive: true });
  try {
    return { standIn: new StandIn({ ...options, saved: await readFile(path, 'utf8') }), setAside: null };
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return { standIn: new StandIn(options), setAside: null };
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    const setAside = `${path}.damaged-${options.clock.now()}`;
    await rename(path, setAside);
    return { standIn: new StandIn(options), setAside };
  }
}

/** Saves soon after each change, one write at a time, and replaces the file only with a whole one. */
export class Autosave {
  #cancel: (() => void) | null = null;
  #writing = Promise.resolve();

  constructor(
    readonly standIn: StandIn,
    readonly path: string,
    readonly onError: (error: unknown) => void,
  ) {}

  readonly changed = (): void => {
    this.#cancel ??= this.standIn.clock.after(SAVE_DELAY_MS, () => void this.flush());
  };

  flush(): Promise<void> {
    if (this.#cancel) {
      this.#cancel();
      this.#cancel = null;
      this.#writing = this.#writing.then(() => this.#write()).catch(this.onError);
    }
    return this.#writing;
  }

  async #write(): Promise<void> {
    const draft = `${this.path}.tmp`;
    await writeFile(draft, this.standIn.save(), { mode: 0o600, flush: true });
    await rename(draft, this.path);
  }
}
