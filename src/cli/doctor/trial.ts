import { randomUUID } from 'node:crypto';
import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Clock, SECOND_MS, sleep } from '../../clock.js';
import type { Http, Reply, Request } from '../../discord/outgoing/http.js';
import { type Attached, attachedAfter, markerOf, type Payload, type Payloads } from '../../discord/outgoing/payload.js';
import { OperatorError } from '../../operator-error.js';
import type { Screen } from '../../views/screen.js';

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

/** Screens posted in one real channel, with the bot's own payloads and requests. A fault is returned in words. */
export class Trial {
  readonly #posted: string[] = [];
  #withPicture: { readonly id: string; readonly screen: Screen; readonly attached: Attached | null } | null = null;

  constructor(
    private readonly http: Http,
    private readonly payloads: Payloads,
    private readonly clock: Clock,
    private readonly channelId: string,
  ) {}

  /** Throws if there is no use in trying another. */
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
    if (reply.kind !== 'refused' || reply.status === 401 || CLOSED.includes(reply.code)) {
      throw new OperatorError(`Cannot post in channel ${this.channelId}: ${reasonIn(reply)}.`);
    }
    if (reply.code !== Number(Code.MissingPermissions)) return reasonIn(reply);
    if (payload.files.length > 0) return `${reasonIn(reply)}: see that the bot has Attach Files there`;
    throw new OperatorError(
      `Cannot post in channel ${this.channelId}: ${reasonIn(reply)}. Let the bot send messages there.`,
    );
  }

  async editKeepingPicture(): Promise<string | null> {
    if (!this.#withPicture) return 'no screen with a picture was posted';
    const { id, screen, attached } = this.#withPicture;
    if (!attached) return 'Discord did not name the picture that it stored';
    const payload = await this.#payloadOf(
      { ...screen, body: [...(screen.body ?? []), '-# Edited.'] },
      'edit',
      attached,
    );
    const route = Routes.channelMessage(this.channelId, id);
    const reply = await this.#send({ method: 'PATCH', route, body: payload.body });
    if (reply.kind !== 'done') return reasonIn(reply);
    return attachedAfter({ ...payload, uploaded: attached.filename }, reply.body) ? null : 'the picture was lost';
  }

  /** Returns a fault for each message that is still there. */
  async deleteAll(): Promise<string[]> {
    const faults: string[] = [];
    for (const id of this.#posted.splice(0)) {
      const reply = await this.#send({ method: 'DELETE', route: Routes.channelMessage(this.channelId, id) });
      const gone = reply.kind === 'refused' && reply.code === Number(Code.UnknownMessage);
      if (reply.kind !== 'done' && !gone) faults.push(`Message ${id} is still there: ${reasonIn(reply)}.`);
    }
    return faults;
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
      await sleep(this.clock, waitMs);
    }
  }
}
