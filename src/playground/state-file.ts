import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { createFolder } from '../files.js';
import { StandIn, type StandInOptions } from './stand-in/stand-in.js';
import { type Change, lineOf, type Message } from './stand-in/state.js';

/** How much may be added to the file before it is written anew. */
const MAX_ADDED_BYTES = 16 * 2 ** 20;

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

/** Restores the stand-in. A damaged file is moved to `setAside`, and the channels start afresh. */
export async function loadStandIn(
  path: string,
  options: StandInOptions,
): Promise<{ standIn: StandIn; setAside: string | null }> {
  createFolder(dirname(path));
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

/**
 * Saves each change before the bot or a tab hears of it. The bot saves each move at once too, so a killed playground
 * comes back with messages that match its games.
 */
export class StateFile {
  /** Infinite while the file cannot be added to: before the first write, and after one that failed. */
  #addedBytes = Number.POSITIVE_INFINITY;
  #isFailing = false;

  constructor(
    readonly standIn: StandIn,
    readonly path: string,
    readonly onError: (error: unknown) => void,
  ) {}

  follow(): void {
    const { events } = this.standIn;
    events.prependListener('message', (message, change) => this.#saveMessage(message, change === 'deleted'));
    events.prependListener('user', (user) => this.#save({ user }));
    events.prependListener('interaction', (interaction) => this.#save({ interaction }));
    events.prependListener('answer', (interaction) => this.#save({ interaction }));
    for (const rare of ['channels', 'clock', 'commands', 'emojis'] as const)
      events.prependListener(rare, () => this.#save(null));
  }

  #saveMessage(message: Message, isDeleted: boolean): void {
    const { id, channelId } = message;
    if (isDeleted) this.#save({ deleted: { id, channelId } });
    else this.#save({ channel: { ...this.standIn.channel(channelId), messages: new Map([[id, message]]) } });
  }

  /** With no change given, saves everything. */
  #save(change: Omit<Change, 'lastId'> | null): void {
    try {
      if (change && this.#addedBytes < MAX_ADDED_BYTES && existsSync(this.path))
        this.#add(lineOf({ ...change, lastId: this.standIn.state.lastId }));
      else this.#rewrite();
      this.#isFailing = false;
    } catch (error) {
      this.#addedBytes = Number.POSITIVE_INFINITY;
      if (!this.#isFailing) this.onError(error);
      this.#isFailing = true;
    }
  }

  #add(line: string): void {
    appendFileSync(this.path, line);
    this.#addedBytes += line.length;
  }

  #rewrite(): void {
    const draft = `${this.path}.tmp`;
    writeFileSync(draft, this.standIn.save(), { mode: 0o600 });
    renameSync(draft, this.path);
    this.#addedBytes = 0;
  }
}
