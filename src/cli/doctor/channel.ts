import { randomUUID } from 'node:crypto';
import { DiscordAPIError, type REST } from 'discord.js';
import { RESTJSONErrorCodes as Code, Locale, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { SECOND_MS, sleep, systemClock } from '../../clock.js';
import { type Account, ask, explain } from '../../discord/connection/account.js';
import { CommandList } from '../../discord/connection/registration.js';
import { Ids } from '../../discord/rest/components.js';
import { createHttp, type Http, isRefused, type Reply, type Request } from '../../discord/rest/http.js';
import {
  type Attached,
  attachedAfter,
  markerOf,
  type Payload,
  Payloads,
  PictureCache,
} from '../../discord/rest/payload.js';
import { OperatorError } from '../../problems.js';
import { createLogger } from '../../running/output.js';
import { paint } from '../../views/pictures/paint.js';
import type { Screen } from '../../views/screen.js';
import { stopSignal } from '../start.js';
import { check, type Finding, say } from './machine.js';
import type { Venue } from './rehearsal.js';
import { everyScreen } from './screens.js';

const TIMEOUT_MS = 10 * SECOND_MS;
const LONGEST_WAIT_MS = 30 * SECOND_MS;
const MOST_TRIES = { unknown: 3, limited: 10 } as const;
const MAX_CUSTOM_ID = 100;
const MAX_NONCE = 25;
/** These are about the channel, so every other screen would be refused alike. */
const CLOSED: readonly number[] = [
  Code.MissingAccess,
  Code.UnknownChannel,
  Code.ThreadLocked,
  Code.CannotSendMessagesInNonTextChannel,
];
const idSchema = z.object({ id: z.string() });

/** The rehearsal's games have the ids of real ones, so a tap on a trial message must find no handler. */
function disarmed(body: object): object {
  const text = JSON.stringify(body, (key, value: unknown) =>
    key === 'custom_id' && typeof value === 'string' ? `~${value}`.slice(0, MAX_CUSTOM_ID) : value,
  );
  return z.looseObject({}).parse(JSON.parse(text));
}

function reasonIn(reply: Exclude<Reply, { readonly kind: 'done' }>): string {
  if (reply.kind === 'refused') return `${reply.why} (${reply.code ? `code ${reply.code}` : `HTTP ${reply.status}`})`;
  if (reply.kind === 'unknown') return 'Discord did not answer';
  const what = reply.kind === 'limited' ? 'Discord is rate limiting the bot' : "Discord blocks this machine's address";
  return `${what} for ${Math.ceil(reply.retryAfterMs / SECOND_MS)} s`;
}

/** Screens posted in one real channel, with the bot's own payloads and requests. */
class Trial {
  readonly #posted: string[] = [];
  #withPicture: { readonly id: string; readonly screen: Screen; readonly attached: Attached | null } | null = null;

  constructor(
    private readonly http: Http,
    private readonly payloads: Payloads,
    private readonly channelId: string,
  ) {}

  /** Returns its fault, if any. Throws if there is no use in trying another. */
  async post(screen: Screen): Promise<string | null> {
    const payload = await this.#payloadOf(screen, 'public', null);
    const body = { ...payload.body, nonce: randomUUID().slice(0, MAX_NONCE), enforce_nonce: true };
    const route = Routes.channelMessages(this.channelId);
    const reply = await this.#send({ method: 'POST', route, body, files: payload.files });
    if (reply.kind === 'done') {
      const { id } = idSchema.parse(reply.body);
      this.#posted.push(id);
      if (payload.uploaded) this.#withPicture ??= { id, screen, attached: attachedAfter(payload, reply.body) };
      return payload.complete ? null : 'its picture could not be painted';
    }
    const closed = `Cannot post in channel ${this.channelId}: ${reasonIn(reply)}.`;
    if (reply.kind !== 'refused' || reply.status === 401 || CLOSED.includes(reply.code))
      throw new OperatorError(closed);
    if (!isRefused(reply, Code.MissingPermissions)) return reasonIn(reply);
    if (payload.files.length > 0) return `${reasonIn(reply)}: see that the bot has Attach Files there`;
    throw new OperatorError(`${closed} Let the bot send messages there.`);
  }

  async editKeepingPicture(): Promise<Finding> {
    const failure = (fault: string): OperatorError =>
      new OperatorError(
        `A message did not keep its picture through an edit: ${fault}. If Discord refuses that, the bot uploads each picture again.`,
      );
    if (!this.#withPicture) throw failure('no screen with a picture was posted');
    const { id, screen, attached } = this.#withPicture;
    if (!attached) throw failure('Discord did not name the picture that it stored');
    const edited = { ...screen, body: [...(screen.body ?? []), '-# Edited.'] };
    const payload = await this.#payloadOf(edited, 'edit', attached);
    const route = Routes.channelMessage(this.channelId, id);
    const reply = await this.#send({ method: 'PATCH', route, body: payload.body });
    if (reply.kind !== 'done') throw failure(reasonIn(reply));
    if (!attachedAfter({ ...payload, uploaded: attached.filename }, reply.body)) throw failure('the picture was lost');
    return { text: 'A message kept its picture through an edit.' };
  }

  async deleteAll(): Promise<Finding> {
    const faults: string[] = [];
    for (const id of this.#posted.splice(0)) {
      const reply = await this.#send({ method: 'DELETE', route: Routes.channelMessage(this.channelId, id) });
      if (reply.kind === 'done' || isRefused(reply, Code.UnknownMessage)) continue;
      faults.push(`Message ${id} is still there: ${reasonIn(reply)}.`);
    }
    if (faults.length > 0) throw new OperatorError(faults.join('\n'));
    return { text: 'Every message that was posted has been deleted.' };
  }

  async #payloadOf(screen: Screen, kind: 'public' | 'edit', attached: Attached | null): Promise<Payload> {
    // A ping keeps its form and loses its targets.
    const quiet = screen.ping ? { ...screen, ping: [] } : screen;
    const payload = await this.payloads.make(quiet, { kind, marker: markerOf(0), pictures: true, attached });
    return { ...payload, body: disarmed(payload.body) };
  }

  async #send(request: Omit<Request, 'asBot'>): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      const reply = await this.http({ ...request, asBot: true }, AbortSignal.timeout(TIMEOUT_MS));
      if (reply.kind !== 'limited' && reply.kind !== 'unknown') return reply;
      const waitMs = reply.kind === 'limited' ? reply.retryAfterMs : SECOND_MS;
      if (tries >= MOST_TRIES[reply.kind] || waitMs > LONGEST_WAIT_MS) return reply;
      await sleep(systemClock, waitMs);
    }
  }
}

const LANGUAGES = { English: Locale.EnglishUS, Spanish: Locale.SpanishLATAM } as const;
const channelSchema = z.object({ name: z.string().nullish(), guild_id: z.string().optional() });
const emojisSchema = z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) });

interface Target {
  readonly rest: REST;
  readonly account: Account;
  readonly applicationId: string;
  /** Where the commands are registered, if in one server. */
  readonly guildId: string | undefined;
  readonly channelId: string;
}

/** Posts every kind of screen in a real channel, edits one, and deletes them all, even after Ctrl+C. */
export async function tryChannel(target: Target): Promise<void> {
  const guildId = await check('Channel', () => checkChannel(target));
  const ids = guildId && (await check('Emojis', () => learnIds(target)));
  if (!guildId || !ids) return;
  // A clock with no timers, since nobody here waits for a picture with three seconds to spare.
  const patient = { ...systemClock, after: () => () => {} };
  const pictures = new PictureCache(async (picture) => paint(picture), patient, randomUUID());
  const trial = new Trial(createHttp(target.account), new Payloads(ids, pictures), target.channelId);
  const stopped = stopSignal();
  try {
    const venue = { guildId, channelId: target.channelId };
    const posted = await check('Screens', () => postAll(trial, venue, ids.userId, stopped));
    if (posted) await check('Edit', () => trial.editKeepingPicture());
  } finally {
    await check('Clean-up', () => trial.deleteAll());
  }
}

/** Gives the id of the channel's server. */
async function checkChannel({ rest, channelId }: Target): Promise<Finding<string>> {
  try {
    const { name, guild_id: value } = channelSchema.parse(await rest.get(Routes.channel(channelId)));
    if (value)
      return { text: `Trying every kind of screen in #${name}. That takes a minute or two, and pings nobody.`, value };
  } catch (error) {
    if (!(error instanceof DiscordAPIError) || error.status === 401) throw explain(error, rest);
    throw new OperatorError(
      `The bot cannot see channel ${channelId}: ${error.message} (code ${error.code}). Check the id, and give it View Channel there.`,
    );
  }
  throw new OperatorError(`${channelId} is a direct message: name a channel of a server.`);
}

/** Screens show the bot's own emojis and commands by id, and Discord checks those. */
async function learnIds({ rest, applicationId, guildId }: Target): Promise<Finding<Ids>> {
  const value = new Ids();
  value.userId = (await ask(rest, Routes.user(), idSchema)).id;
  const { items } = await ask(rest, Routes.applicationEmojis(applicationId), emojisSchema);
  for (const { name, id } of items) value.emojis.set(name, id);
  // The Commands line has reported any failure to read them.
  const commands = await new CommandList(rest, applicationId, guildId).ids().catch(() => []);
  for (const { name, id } of commands) value.commands.set(name, id);
  if (items.length > 0) return { text: `The application has ${items.length}.`, value };
  return { note: true, text: 'None is uploaded yet, so they go untried: start the bot once first.', value };
}

async function postAll(
  trial: Trial,
  venue: Omit<Venue, 'locale'>,
  botId: string,
  stopped: AbortSignal,
): Promise<Finding<boolean>> {
  const logger = createLogger({ logLevel: 'error' });
  let [tried, taken] = [0, 0];
  for (const [language, locale] of Object.entries(LANGUAGES)) {
    for (const { name, screen } of await everyScreen({ ...venue, locale }, botId, Date.now(), logger)) {
      if (stopped.aborted) throw new OperatorError(`Stopped after ${tried}.`);
      const fault = await trial.post(screen);
      tried += 1;
      if (fault) say('FAIL', 'Screen', `${name}, in ${language}: ${fault}.`);
      else taken += 1;
    }
  }
  return { text: `Discord took ${taken} of ${tried}, in English and Spanish.`, note: taken < tried, value: true };
}
