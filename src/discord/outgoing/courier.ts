import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Clock } from '../../clock.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Token } from '../../store/tokens.js';
import { type Api, isRefusal, type Result } from './api.js';
import type { Bars } from './bars.js';
import type { Request } from './http.js';
import { makePayload, markerOf } from './payload.js';
import type { PictureCache } from './picture-cache.js';
import { type Drawing, type Outcome, type Sender, settled } from './sender.js';

export interface CourierParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly api: Api;
  readonly gallery: PictureCache;
  readonly bars: Bars;
  /** Tokens whose interaction has yet to be answered. Until it is, they can do nothing else. */
  readonly unanswered: ReadonlySet<string>;
  readonly identity: () => { readonly applicationId: string; readonly userId: string };
  /** Null for a message that should not exist. */
  readonly draw: (message: Message) => Drawing | null;
  readonly isStuck: (messageId: number) => boolean;
  readonly channelGone: (channelId: string) => void;
  readonly channelLocked: (channelId: string) => void;
}

/** One attempt on one message, through a token or, if that is null, through the channel. */
interface Errand {
  readonly message: Message;
  readonly sender: Sender;
  readonly drawing: Drawing | null;
  readonly token: Token | null;
}

const POSTED = z.object({ id: z.string() });
const HISTORY = z.array(
  z.object({ id: z.string(), author: POSTED, components: z.array(z.object({ id: z.number().optional() })).optional() }),
);

/** Works out the one request that brings a message closer to what it should show, sends it, and reads the reply. */
export class Courier {
  constructor(private readonly parts: CourierParts) {}

  async attempt(message: Message, sender: Sender): Promise<Outcome> {
    const { store, clock, bars, draw, unanswered } = this.parts;
    const drawing = draw(message);
    const reaching = store.tokens.reaching(message, clock.now());
    if (message.discordId === null && reaching.length === 0) return this.#unposted(message, sender, drawing);
    const unwanted = !drawing || (message.retired && !this.#awaitsSuccessor(message));
    if (!unwanted && sender.shows(drawing)) return message.retired ? { kind: 'waiting' } : settled(drawing);
    if (!unwanted && sender.archivedAt === bars.changes) return { kind: message.retired ? 'waiting' : 'blocked' };
    const token = reaching.find((candidate) => !unanswered.has(candidate.token)) ?? null;
    if (!token && reaching.length > 0) return { kind: 'waiting' };
    if (!token && message.private) return this.#letGo(message);
    const errand = { message, sender, drawing, token };
    return this.#hindrance(errand) ?? (unwanted ? this.#delete(errand) : this.#edit(errand, drawing));
  }

  async #unposted(message: Message, sender: Sender, drawing: Drawing | null): Promise<Outcome> {
    const { store, clock, unanswered, isStuck } = this.parts;
    if (sender.maybePosted && !message.private) {
      const errand = { message, sender, drawing, token: null };
      return this.#hindrance(errand) ?? this.#lookFor(errand);
    }
    if (!drawing || message.retired) return this.#drop(message);
    const tokens = store.tokens.of(message, clock.now());
    const token = tokens.find(({ userId }) => !message.private || userId === message.ownerId) ?? null;
    if (!token && message.private) return this.#drop(message);
    // Posts keep their order, so that hands and reminders come below their board.
    const queued = store.messages
      .of(message.gameKey)
      .some((other) => other.id < message.id && !other.private && other.discordId === null && !isStuck(other.id));
    if (queued || (token && unanswered.has(token.token))) return { kind: 'waiting' };
    const errand = { message, sender, drawing, token };
    return this.#hindrance(errand) ?? this.#post(errand, drawing);
  }

  /** An old message stays until the one that replaces it is there. */
  #awaitsSuccessor({ gameKey, role, ownerId }: Message): boolean {
    const { store } = this.parts;
    return store.messages
      .of(gameKey)
      .some((other) => other.role === role && other.ownerId === ownerId && !other.retired && other.discordId === null);
  }

  #hindrance({ message, sender, token }: Errand): Outcome | null {
    if (this.parts.bars.refuses(message.channelId, token === null)) return { kind: 'blocked' };
    if (token) return null;
    if (sender.budget !== 'granted') return { kind: 'no-room' };
    sender.budget = 'none';
    return null;
  }

  /** Stops following a message that is not in Discord. If its game has come to want it again, it starts afresh. */
  #drop({ id }: Message): Outcome {
    const { store, draw } = this.parts;
    const save = (): void => {
      const message = store.messages.get(id);
      store.messages.drop(id);
      if (message && !message.retired && !message.private && draw(message)) store.messages.add(message);
    };
    return { kind: 'again', save };
  }

  /** Stops following a private message that no token reaches, unless a tap brings one before that is stored. */
  #letGo(message: Message): Outcome {
    const { store, clock } = this.parts;
    const save = (): void => {
      if (store.tokens.reaching(message, clock.now()).length === 0) store.messages.drop(message.id);
    };
    return { kind: 'again', save };
  }

  async #post(errand: Errand, drawing: Drawing): Promise<Outcome> {
    const { store, gallery, identity } = this.parts;
    const { message, sender, token } = errand;
    const kind = message.private ? 'private' : 'public';
    const frame = { kind, marker: markerOf(message.id), pictures: drawing.pictures, attached: null } as const;
    const payload = await makePayload(gallery, drawing.screen, frame);
    const { files, body } = payload;
    const request: Omit<Request, 'asBot' | 'method'> = token
      ? { route: Routes.webhook(identity().applicationId, token.token), query: { wait: 'true' }, body }
      : {
          route: Routes.channelMessages(message.channelId),
          body: { ...body, nonce: `viajero-${message.id}`, enforce_nonce: true },
        };
    return this.#send(errand, { ...request, method: 'POST', files }, (reply) => {
      const { id } = POSTED.parse(reply);
      const save = (): void => {
        // A tap may meanwhile have found an earlier try of this post, and then the new one is a stray.
        const isStray = (store.messages.get(message.id)?.discordId ?? id) !== id;
        const rowId = isStray ? store.messages.add(message) : message.id;
        store.messages.setDiscordId(rowId, id);
        if (token) store.tokens.add({ ...message, id: rowId }, { ...token, original: false });
        if (!isStray) return;
        store.messages.retire(rowId);
        sender.forget();
      };
      return { ...sender.sent(drawing, payload), save };
    });
  }

  async #edit(errand: Errand, drawing: Drawing): Promise<Outcome> {
    const { store, gallery } = this.parts;
    const { message, sender } = errand;
    const { pictures, screen } = drawing;
    const frame = { kind: 'edit', marker: markerOf(message.id), pictures, attached: sender.attached } as const;
    const payload = await makePayload(gallery, screen, frame);
    // Sending the same words again would only add to the load that made the picture late.
    if (!payload.complete && message.discordId !== null && sender.showsWordsOf(drawing)) return { kind: 'failed' };
    const request = {
      method: 'PATCH',
      route: this.#routeOf(errand),
      body: payload.body,
      files: payload.files,
    } as const;
    return this.#send(errand, request, (reply) => {
      const sent = sender.sent(drawing, payload);
      const outcome: Outcome = message.retired && sent.kind !== 'failed' ? { kind: 'again' } : sent;
      if (message.discordId !== null) return outcome;
      const { id } = POSTED.parse(reply);
      return { ...outcome, save: () => store.messages.setDiscordId(message.id, id) };
    });
  }

  #delete(errand: Errand): Promise<Outcome> {
    return this.#send(errand, { method: 'DELETE', route: this.#routeOf(errand) }, () => this.#drop(errand.message));
  }

  /** Looks among the channel's latest messages for one whose posting was never confirmed. */
  #lookFor(errand: Errand): Promise<Outcome> {
    const { store, clock, identity } = this.parts;
    const { message, sender } = errand;
    const tooSoonToTell = clock.now() < sender.mayAppearUntilMs;
    const route = Routes.channelMessages(message.channelId);
    return this.#send(errand, { method: 'GET', route, query: { limit: '100' } }, (reply) => {
      const found = HISTORY.safeParse(reply).data?.find(
        ({ author, components }) => author.id === identity().userId && components?.[0]?.id === markerOf(message.id),
      );
      if (!found && tooSoonToTell) return { kind: 'failed' };
      sender.maybePosted = false;
      return found
        ? { kind: 'again', save: () => store.messages.setDiscordId(message.id, found.id) }
        : { kind: 'again' };
    });
  }

  #routeOf({ message: { channelId, discordId }, token }: Errand): Request['route'] {
    if (!token) return Routes.channelMessage(channelId, discordId ?? '');
    const target = token.original || discordId === null ? '@original' : discordId;
    return Routes.webhookMessage(this.parts.identity().applicationId, token.token, target);
  }

  async #send(errand: Errand, request: Omit<Request, 'asBot'>, done: (body: unknown) => Outcome): Promise<Outcome> {
    const { api, bars, clock } = this.parts;
    const { changes } = bars;
    const reply = await api.send({ ...request, asBot: errand.token === null });
    if (reply.kind === 'done') return done(reply.body);
    if (reply.kind === 'limited') return { kind: 'failed', retryAfterMs: reply.retryAfterMs };
    if (reply.kind === 'refused') return this.#refused(errand, request, reply, bars.changes !== changes);
    if (request.method === 'POST') errand.sender.lostPost(clock.now(), reply.kind === 'timed-out');
    else if (request.method !== 'GET') errand.sender.lostTrack(clock.now());
    return { kind: 'failed' };
  }

  #refused(errand: Errand, request: Omit<Request, 'asBot'>, reply: Result, overtaken: boolean): Outcome {
    const { store, bars, channelGone, channelLocked } = this.parts;
    const { message, sender, drawing, token } = errand;
    const { channelId } = message;
    const replace = (): void => {
      if (store.messages.get(message.id)?.retired === false) store.messages.replace(message);
    };
    if (token && isRefusal(reply, Code.UnknownWebhook, Code.InvalidWebhookToken, Code.UnknownInteraction)) {
      return { kind: 'again', save: () => store.tokens.revoke(message.gameKey, token.token) };
    }
    if (isRefusal(reply, Code.UnknownMessage)) {
      const save = (): void => {
        if (drawing?.essential) replace();
        store.messages.drop(message.id);
      };
      return { kind: 'again', save };
    }
    if (isRefusal(reply, Code.UnknownChannel, Code.UnknownGuild)) {
      channelGone(channelId);
      return { kind: 'blocked' };
    }
    if (overtaken) return { kind: 'failed' };
    // An archived thread takes no edits, but a new post reopens it. A reminder would ping again, so it waits for that.
    if (isRefusal(reply, Code.InvalidActionOnArchivedThread) && request.method === 'PATCH') {
      sender.archivedAt = bars.changes;
      return drawing?.screen.ping ? { kind: 'again' } : { kind: 'again', save: replace };
    }
    if (isRefusal(reply, Code.ThreadLocked)) channelLocked(channelId);
    else if (request.method === 'GET' && !isRefusal(reply, Code.MissingAccess)) {
      sender.maybePosted = false;
      return { kind: 'again' };
    } else if (isRefusal(reply, Code.MissingPermissions) && request.files?.length) {
      return { kind: 'again', save: () => store.channels.withholdPictures(channelId) };
    } else if (!token && isRefusal(reply, Code.MissingAccess, Code.MissingPermissions)) {
      bars.bar(channelId, { scope: store.channels.get(channelId)?.scope ?? '', locked: false });
    } else if (sender.attached !== null) {
      // Perhaps the picture that we cited is no longer there.
      sender.forget();
      return { kind: 'again' };
    }
    return { kind: 'blocked' };
  }
}
