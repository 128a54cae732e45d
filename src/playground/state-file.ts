import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { createFolder } from '../files.js';
import { hasCode } from '../problems.js';
import { StandIn, type StandInOptions } from './stand-in/stand-in.js';
import { type Change, lineOf } from './stand-in/state.js';

/** How much may be added to the file before it is written anew. */
const MAX_ADDED_BYTES = 16 * 2 ** 20;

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
export function keepSaved(standIn: StandIn, path: string, onError: (error: unknown) => void): void {
  /** Infinite while the file cannot be added to: before the first write, and after one that failed. */
  let addedBytes = Infinity;
  let isFailing = false;
  const add = (change: Omit<Change, 'lastId'>): void => {
    const line = lineOf({ ...change, lastId: standIn.state.lastId });
    appendFileSync(path, line);
    addedBytes += line.length;
  };
  const rewrite = (): void => {
    writeFileSync(`${path}.tmp`, standIn.save(), { mode: 0o600 });
    renameSync(`${path}.tmp`, path);
    addedBytes = 0;
  };
  /** With no change given, saves everything. */
  const save = (change?: Omit<Change, 'lastId'>): void => {
    try {
      if (change && addedBytes < MAX_ADDED_BYTES && existsSync(path)) add(change);
      else rewrite();
      isFailing = false;
    } catch (error) {
      addedBytes = Infinity;
      if (!isFailing) onError(error);
      isFailing = true;
    }
  };

  const { events } = standIn;
  events.prependListener('message', (message, change) => {
    const { id, channelId } = message;
    if (change === 'deleted') save({ deleted: { id, channelId } });
    else save({ channel: { ...standIn.channel(channelId), messages: new Map([[id, message]]) } });
  });
  events.prependListener('user', (user) => save({ user }));
  events.prependListener('interaction', (interaction) => save({ interaction }));
  events.prependListener('answer', (interaction) => save({ interaction }));
  for (const rare of ['channels', 'clock', 'commands', 'emojis'] as const) events.prependListener(rare, () => save());
}
