import { DiscordAPIError, RateLimitError, type REST } from 'discord.js';
import { Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, MINUTE_MS } from '../../clock.js';
import { type Problems, reasonOf } from '../../problems.js';

/** Discord refuses a button whose emoji is gone, so one that was deleted in the portal must be noticed. */
const CHECK_EVERY_MS = 10 * MINUTE_MS;
const FIRST_RETRY_MS = MINUTE_MS;
const MOST_PER_APPLICATION = 2000;
/** Deleting an emoji breaks the messages that show it, so the latest outdated versions stay while there is room. */
const OUTDATED_KEPT = 2;
const PROBLEM = 'emojis';

const emojiSchema = z.object({ id: z.string().regex(/^\d+$/), name: z.string() });
const listSchema = z.object({ items: z.array(emojiSchema) });
type Uploaded = z.infer<typeof emojiSchema>;

export interface WantedEmoji {
  /** Ends in `_v` and four hexadecimal digits, which change when the picture does. */
  readonly name: string;
  /** A PNG of 128 by 128, or null if it could not be painted. */
  readonly paint: () => Promise<Buffer | null>;
}

interface EmojisOptions {
  readonly rest: REST;
  readonly wanted: readonly WantedEmoji[];
  /** Filled with the id of each wanted emoji that Discord has, by name. */
  readonly ids: Map<string, string>;
  readonly problems: Pick<Problems, 'raise' | 'clear'>;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** The name without its version, or undefined for a name that is not of our form. */
function stemOf(name: string): string | undefined {
  return /^(\w+)_v[0-9a-f]{4}$/.exec(name)?.[1];
}

/** Earlier versions of the wanted emojis, newest first. Any other emoji is the operator's, and is left alone. */
function outdatedOf(uploaded: readonly Uploaded[], wanted: readonly WantedEmoji[]): Uploaded[] {
  const names = new Set(wanted.map(({ name }) => name));
  const stems = new Set(wanted.flatMap(({ name }) => stemOf(name) ?? []));
  return uploaded
    .filter(({ name }) => !names.has(name) && stems.has(stemOf(name) ?? ''))
    .sort((one, other) => Number(BigInt(other.id) - BigInt(one.id)));
}

/** Those past the versions that are kept, and the oldest of the rest if `excess` places must be freed. */
function toDelete(outdated: readonly Uploaded[], excess: number): Uploaded[] {
  const newerThan = ({ name }: Uploaded, index: number): number =>
    outdated.slice(0, index).filter((other) => stemOf(other.name) === stemOf(name)).length;
  const kept = outdated
    .filter((emoji, index) => newerThan(emoji, index) < OUTDATED_KEPT)
    .slice(0, Math.max(0, outdated.length - excess));
  return outdated.filter((emoji) => !kept.includes(emoji));
}

/** Keeps the application's emojis as the bot wants them, in the background and one request at a time. */
export class Emojis {
  readonly #stopping = new AbortController();
  #retryMs = FIRST_RETRY_MS;
  #cancelCheck = (): void => {};

  constructor(private readonly options: EmojisOptions) {}

  /** Resolves after the first try, and goes on checking until stopped. Never rejects: Unicode emojis can serve. */
  async keep(applicationId: string): Promise<void> {
    const { clock, problems } = this.options;
    let waitMs = CHECK_EVERY_MS;
    try {
      await this.#update(applicationId);
      problems.clear(PROBLEM, "The bot's own emojis are all in place.");
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      if (this.#stopping.signal.aborted) return;
      waitMs = Math.max(this.#retryMs, error instanceof RateLimitError ? error.retryAfter : 0);
      this.#retryMs = Math.min(2 * this.#retryMs, CHECK_EVERY_MS);
      const reason = error instanceof RateLimitError ? 'Discord asks for a pause' : reasonOf(error);
      const words =
        `The bot's own emojis could not be brought up to date (${reason}). Unicode emojis stand in for any ` +
        `that are missing, and the bot tries again in ${Math.ceil(waitMs / MINUTE_MS)} min.`;
      problems.raise(PROBLEM, { words, stopsPlay: false });
    }
    if (!this.#stopping.signal.aborted) this.#cancelCheck = clock.after(waitMs, () => void this.keep(applicationId));
  }

  stop(): void {
    this.#stopping.abort();
    this.#cancelCheck();
  }

  /** Learns which of them Discord has, and returns all that the application has. */
  async recall(applicationId: string): Promise<Uploaded[]> {
    const { rest, wanted, ids } = this.options;
    const { items } = listSchema.parse(await rest.get(Routes.applicationEmojis(applicationId), this.#request()));
    ids.clear();
    for (const { id, name } of items) if (wanted.some((emoji) => emoji.name === name)) ids.set(name, id);
    return items;
  }

  async #update(applicationId: string): Promise<void> {
    const { rest, wanted, ids, logger } = this.options;
    const items = await this.recall(applicationId);
    const missing = wanted.filter(({ name }) => !ids.has(name));
    const deleted = toDelete(outdatedOf(items, wanted), items.length + missing.length - MOST_PER_APPLICATION);
    for (const { id } of deleted) await rest.delete(Routes.applicationEmoji(applicationId, id), this.#request());

    const fitting = missing.slice(0, MOST_PER_APPLICATION - items.length + deleted.length);
    await this.#uploadAll(applicationId, fitting);
    if (fitting.length > 0) logger.info(`Uploaded ${fitting.length} of the bot's own emojis.`);
    if (fitting.length < missing.length) {
      throw new Error(`the application is full: delete ${missing.length - fitting.length} on its Emojis page`);
    }
  }

  /** An emoji that Discord refuses does not hold up the others. */
  async #uploadAll(applicationId: string, emojis: readonly WantedEmoji[]): Promise<void> {
    const { rest, ids } = this.options;
    let refusal: DiscordAPIError | undefined;
    for (const { name, paint } of emojis) {
      const png = await paint();
      if (!png) throw new Error(`${name} could not be painted`);
      const body = { name, image: `data:image/png;base64,${png.toString('base64')}` };
      try {
        const answer = await rest.post(Routes.applicationEmojis(applicationId), { body, ...this.#request() });
        ids.set(name, emojiSchema.parse(answer).id);
      } catch (error) {
        if (!(error instanceof DiscordAPIError && error.status === 400)) throw error;
        refusal = error;
      }
    }
    if (refusal) throw refusal;
  }

  /** discord.js never removes its listener from a signal, so each request gets its own. */
  #request(): { signal: AbortSignal } {
    this.#stopping.signal.throwIfAborted();
    return { signal: AbortSignal.any([this.#stopping.signal]) };
  }
}
