import {
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, SECOND_MS } from '../../clock.js';
import { closeChannel, holdChannel, isInOutage, setOutage } from '../../play/channels.js';
import type { Context } from '../../play/context.js';
import { isStorageFault, type Store } from '../../store/store.js';
import { type Api, isRefusal } from '../outgoing/api.js';
import type { Bars } from '../outgoing/bars.js';
import type { Outbox } from '../outgoing/outbox.js';
import { missingPermissions, type RawInteraction } from './interaction.js';

export interface WatcherParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly api: Api;
  readonly bars: Bars;
  readonly outbox: Outbox;
  readonly change: (work: (context: Context) => void) => void;
  readonly changed: () => void;
}

const THREAD = z.object({ thread_metadata: z.object({ locked: z.boolean() }) });
const STORAGE_RETRY_MS = 2 * SECOND_MS;
/** A server that has not arrived this long after a login is in an outage. */
const ARRIVAL_MS = 5 * SECOND_MS;
/** The waits double, so the last try comes after about 17 minutes. */
const PROBE = { tries: 11, firstWaitMs: SECOND_MS } as const;

/** Null for a channel that is no thread. */
function lockOf(channel: unknown): boolean | null {
  return THREAD.safeParse(channel).data?.thread_metadata.locked ?? null;
}

/** Follows what happens to the channels and servers where games are played: deleted, locked, or closed to the bot. */
export class Watcher {
  /** News that has yet to be stored, in order. */
  readonly #backlog: ((context: Context) => void)[] = [];
  /** The servers that a login has listed, and that have yet to arrive. */
  readonly #awaited = new Set<string>();
  /** The servers that a login did not list. */
  readonly #unlisted = new Set<string>();
  /** The channels that have been asked after, with no answer yet. */
  readonly #unanswered = new Set<string>();
  readonly #timers = new Set<() => void>();
  #retrying = false;
  #stopped = false;

  constructor(private readonly parts: WatcherParts) {}

  receive(packet: GatewayDispatchPayload): void {
    switch (packet.t) {
      case Event.Ready:
        return this.#ready(packet.d);
      case Event.GuildCreate:
        return this.#guildArrived(packet.d);
      case Event.GuildDelete:
        return packet.d.unavailable ? this.#guildUnavailable(packet.d.id) : this.#guildLeft(packet.d.id);
      case Event.ChannelDelete:
        this.channelGone(packet.d.id);
        // Its threads go with it, and get no events of their own.
        this.#probeAll(packet.d.guild_id, () => true);
        return;
      case Event.ThreadDelete:
        return this.channelGone(packet.d.id);
      case Event.ThreadUpdate:
        this.parts.bars.changes += 1;
        // This may end a lock that the bot never heard of, so the turn starts again as it would after one.
        if (this.#unanswered.delete(packet.d.id)) this.setLocked(packet.d.id, true);
        return this.setLocked(packet.d.id, lockOf(packet.d) ?? false);
      case Event.ChannelUpdate:
      case Event.GuildRoleUpdate:
      case Event.GuildMemberUpdate:
        return this.#lift(packet.d.guild_id);
      default:
    }
  }

  /** An interaction shows its channel as it is now, which may be news. */
  observe(interaction: RawInteraction): void {
    const { store, bars } = this.parts;
    const { id } = interaction.channel;
    const locked = lockOf(interaction.channel);
    const mayBeHeld = locked !== null || isInOutage(store, interaction.guild_id ?? '');
    if (mayBeHeld) this.#store((context) => holdChannel(context, id, locked ?? false));
    const open = !locked && (bars.refuses(id, false) || missingPermissions(interaction).length === 0);
    if (open && bars.lift(id)) this.#wake(id);
  }

  channelGone(channelId: string): void {
    this.parts.bars.lift(channelId);
    this.#store((context) => closeChannel(context, channelId));
  }

  setLocked(channelId: string, locked: boolean): void {
    const { store, bars } = this.parts;
    const channel = store.channels.get(channelId);
    if (!channel) return;
    if (locked) bars.bar(channelId, { scope: channel.scope, locked });
    else bars.lift(channelId);
    this.#store((context) => holdChannel(context, channelId, locked));
    this.#wake(channelId);
  }

  stop(): void {
    this.#stopped = true;
    for (const cancel of this.#timers) cancel();
  }

  /** A new session lists the shard's servers, so any other was left while the bot was offline. */
  #ready({ guilds, shard: [shardId, shards] = [0, 1] }: GatewayReadyDispatchData): void {
    const { store } = this.parts;
    const listed = new Set(guilds.map(({ id }) => id));
    const known = store.channels
      .joinedGuilds()
      .filter((id) => Number((BigInt(id) >> 22n) % BigInt(shards)) === shardId);
    for (const guildId of known) {
      if (listed.has(guildId)) this.#awaited.add(guildId);
      else this.#guildUnlisted(guildId);
    }
    this.#after(ARRIVAL_MS, () => {
      for (const guildId of known) if (this.#awaited.has(guildId)) this.#guildUnavailable(guildId);
    });
    this.#lift(null);
  }

  #guildArrived({ id, unavailable, channels, threads }: GatewayGuildCreateDispatchData): void {
    if (unavailable) return;
    this.#awaited.delete(id);
    this.#unlisted.delete(id);
    this.#store((context) => {
      context.store.channels.markJoined(id);
      setOutage(context, id, false);
    });
    this.#lift(id);
    for (const thread of threads) this.setLocked(thread.id, lockOf(thread) ?? false);
    const listed = new Set([...channels, ...threads].map((channel) => channel.id));
    this.#probeAll(id, (channelId) => !listed.has(channelId));
  }

  #guildUnavailable(guildId: string): void {
    this.#awaited.delete(guildId);
    this.#store((context) => setOutage(context, guildId, true));
  }

  /** Tables are closed only once Discord has refused one's channel too. Until then, each login asks again. */
  #guildUnlisted(guildId: string): void {
    this.#unlisted.add(guildId);
    if (this.#probeAll(guildId, () => true) === 0) this.#guildLeft(guildId);
    else this.#guildUnavailable(guildId);
  }

  #guildLeft(guildId: string): void {
    this.#awaited.delete(guildId);
    this.#unlisted.delete(guildId);
    this.#store((context) => {
      for (const channelId of context.store.channels.idsIn(guildId)) closeChannel(context, channelId);
      setOutage(context, guildId, false);
      context.store.channels.markLeft(guildId, context.nowMs);
    });
  }

  /** Asks after channels with open tables, and says how many. Being unlisted proves nothing: an archived thread is. */
  #probeAll(guildId: string, inDoubt: (channelId: string) => boolean): number {
    const { channels, tables } = this.parts.store;
    const channelIds = channels.idsIn(guildId).filter((id) => inDoubt(id) && tables.openIn(id).length > 0);
    for (const channelId of channelIds) this.#probe(guildId, channelId, 1);
    return channelIds.length;
  }

  #probe(guildId: string, channelId: string, tries: number): void {
    const { api, logger } = this.parts;
    const again = (waitMs: number | null): void => {
      if (waitMs === null) this.#unanswered.delete(channelId);
      if (waitMs === null || tries === PROBE.tries) return;
      const delayMs = Math.max(waitMs, PROBE.firstWaitMs * 2 ** (tries - 1));
      this.#after(delayMs, () => this.#probe(guildId, channelId, tries + 1));
    };
    if (tries === 1) this.#unanswered.add(channelId);
    api.whenRoom(() => {
      this.#ask(guildId, channelId).then(again, (error: unknown) => logger.error({ err: error }, 'A probe failed'));
    });
  }

  /** Returns how long at least to wait before asking again, or null if there is no need. */
  async #ask(guildId: string, channelId: string): Promise<number | null> {
    const { api, bars } = this.parts;
    const { changes } = bars;
    const reply = await api.send({ method: 'GET', route: Routes.channel(channelId), asBot: true });
    if (this.#stopped) return null;
    if (reply.kind === 'limited') return reply.retryAfterMs;
    if (isRefusal(reply, Code.UnknownChannel)) this.channelGone(channelId);
    else if (reply.kind === 'refused' && this.#unlisted.has(guildId)) this.#guildLeft(guildId);
    else if (bars.changes !== changes || reply.kind === 'unknown' || reply.kind === 'timed-out') return 0;
    else if (reply.kind === 'refused') bars.bar(channelId, { scope: guildId, locked: false });
    else this.setLocked(channelId, lockOf(reply.body) ?? false);
    return null;
  }

  /** A thread that the bot could not see may have been locked, unlocked or deleted without a word. */
  #lift(scope: string | null | undefined): void {
    if (scope === undefined) return;
    const lifted = this.parts.bars.liftAll(scope);
    for (const channelId of lifted) this.#wake(channelId);
    if (scope !== null && lifted.length > 0) this.#probeAll(scope, (channelId) => lifted.includes(channelId));
  }

  #after(delayMs: number, callback: () => void): void {
    if (this.#stopped) return;
    const cancel = this.parts.clock.after(delayMs, () => {
      this.#timers.delete(cancel);
      callback();
    });
    this.#timers.add(cancel);
  }

  #wake(channelId: string): void {
    const { store, outbox } = this.parts;
    for (const id of store.messages.behindIn(channelId)) outbox.renew(id);
  }

  #store(work: (context: Context) => void): void {
    this.#backlog.push(work);
    if (!this.#retrying) this.#drain();
  }

  #drain(): void {
    const { logger, change, changed } = this.parts;
    this.#retrying = false;
    for (let work = this.#backlog[0]; work; work = this.#backlog[0]) {
      try {
        change(work);
      } catch (error) {
        logger.error({ err: error }, 'A change to a channel could not be stored');
        if (isStorageFault(error)) {
          this.#retrying = true;
          this.#after(STORAGE_RETRY_MS, () => this.#drain());
          return;
        }
      }
      this.#backlog.shift();
    }
    changed();
  }
}
