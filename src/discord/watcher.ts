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
import { type Clock, SECOND_MS } from '../clock.js';
import type { Context } from '../play/context.js';
import { closeChannel, holdChannel } from '../play/onepath/channel.js';
import { isStorageFault, type Store } from '../store/store.js';
import { type Api, isRefusal } from './api.js';
import type { Bars } from './delivery/bars.js';
import type { Outbox } from './delivery/outbox.js';
import { type Interaction, missingPermissions } from './visit.js';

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

/** Null for a channel that is no thread. */
function lockOf(channel: unknown): boolean | null {
  return THREAD.safeParse(channel).data?.thread_metadata.locked ?? null;
}

/** Follows what happens to the channels and servers where games are played: deleted, locked, or closed to the bot. */
export class Watcher {
  /** News that has yet to be stored, in order. */
  readonly #backlog: ((context: Context) => void)[] = [];
  #cancelRetry: (() => void) | null = null;
  #stopped = false;

  constructor(private readonly parts: WatcherParts) {}

  receive(packet: GatewayDispatchPayload): void {
    switch (packet.t) {
      case Event.Ready:
        return this.#ready(packet.d);
      case Event.GuildCreate:
        return this.#guildArrived(packet.d);
      case Event.GuildDelete:
        return packet.d.unavailable ? undefined : this.#guildLeft(packet.d.id);
      case Event.ChannelDelete:
        this.channelGone(packet.d.id);
        // Its threads go with it, and get no events of their own.
        return this.#probeAll(packet.d.guild_id, () => true);
      case Event.ThreadDelete:
        return this.channelGone(packet.d.id);
      case Event.ThreadUpdate:
        this.parts.bars.changes += 1;
        return this.setLocked(packet.d.id, lockOf(packet.d) ?? false);
      case Event.ChannelUpdate:
      case Event.GuildRoleUpdate:
      case Event.GuildMemberUpdate:
        return this.#lift(packet.d.guild_id);
      default:
    }
  }

  /** An interaction shows its channel as it is now, which may be news. */
  observe(interaction: Interaction): void {
    const { bars } = this.parts;
    const { id } = interaction.channel;
    const locked = lockOf(interaction.channel);
    if (locked !== null) this.#store((context) => holdChannel(context, id, locked));
    if (!locked && missingPermissions(interaction).length === 0 && bars.lift(id)) this.#wake(id);
  }

  channelGone(channelId: string): void {
    this.parts.bars.lift(channelId);
    this.#store((context) => closeChannel(context, channelId));
  }

  setLocked(channelId: string, locked: boolean): void {
    const { store, bars } = this.parts;
    const channel = store.places.channel(channelId);
    if (!channel) return;
    if (locked) bars.bar(channelId, { scope: channel.scope, locked });
    else bars.lift(channelId);
    this.#store((context) => holdChannel(context, channelId, locked));
    this.#wake(channelId);
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelRetry?.();
  }

  /** A new session lists the shard's servers, so any other was left while the bot was offline. */
  #ready({ guilds, shard: [shardId, shards] = [0, 1] }: GatewayReadyDispatchData): void {
    const listed = new Set(guilds.map(({ id }) => id));
    for (const guildId of this.parts.store.places.joinedGuilds()) {
      if (listed.has(guildId) || Number((BigInt(guildId) >> 22n) % BigInt(shards)) !== shardId) continue;
      this.#store(({ store, nowMs }) => store.places.markLeft(guildId, nowMs));
      this.#probeAll(guildId, () => true);
    }
    this.#lift(null);
  }

  #guildArrived({ id, unavailable, channels = [], threads = [] }: GatewayGuildCreateDispatchData): void {
    if (unavailable) return;
    this.#store(({ store }) => store.places.markJoined(id));
    this.#lift(id);
    for (const thread of threads) this.setLocked(thread.id, lockOf(thread) ?? false);
    const listed = new Set([...channels, ...threads].map((channel) => channel.id));
    this.#probeAll(id, (channelId) => !listed.has(channelId));
  }

  #guildLeft(guildId: string): void {
    this.#store((context) => {
      for (const channelId of context.store.places.channelsIn(guildId)) closeChannel(context, channelId);
      context.store.places.markLeft(guildId, context.nowMs);
    });
  }

  /** Asks after channels with open tables. Being unlisted proves nothing: an archived thread is, too. */
  #probeAll(guildId: string | undefined, inDoubt: (channelId: string) => boolean): void {
    const { store, api, logger } = this.parts;
    if (guildId === undefined) return;
    for (const channelId of store.places.channelsIn(guildId).filter(inDoubt)) {
      if (store.tables.openIn(channelId).length === 0) continue;
      api.whenRoom(() => {
        this.#probe(guildId, channelId).catch((error: unknown) => logger.error({ err: error }, 'A probe failed'));
      });
    }
  }

  async #probe(guildId: string, channelId: string): Promise<void> {
    const { store, api, bars } = this.parts;
    const { changes } = bars;
    const reply = await api.send({ method: 'GET', route: Routes.channel(channelId), asBot: true });
    if (this.#stopped) return;
    const shutOut = isRefusal(reply, Code.MissingAccess) && store.places.hasLeft(guildId);
    if (shutOut || isRefusal(reply, Code.UnknownChannel, Code.UnknownGuild)) return this.channelGone(channelId);
    const locked = reply.kind === 'done' ? lockOf(reply.body) : null;
    if (locked === null) return;
    if (bars.changes === changes) this.setLocked(channelId, locked);
    else this.#probeAll(guildId, (other) => other === channelId);
  }

  #lift(scope: string | null | undefined): void {
    if (scope !== undefined) for (const channelId of this.parts.bars.liftAll(scope)) this.#wake(channelId);
  }

  #wake(channelId: string): void {
    const { store, outbox } = this.parts;
    for (const id of store.messages.behindIn(channelId)) outbox.wake(id);
  }

  #store(work: (context: Context) => void): void {
    this.#backlog.push(work);
    if (!this.#cancelRetry) this.#drain();
  }

  #drain(): void {
    const { clock, logger, change, changed } = this.parts;
    this.#cancelRetry = null;
    for (let work = this.#backlog[0]; work; work = this.#backlog[0]) {
      try {
        change(work);
      } catch (error) {
        logger.error({ err: error }, 'A change to a channel could not be stored');
        if (isStorageFault(error)) {
          this.#cancelRetry = clock.after(STORAGE_RETRY_MS, () => this.#drain());
          return;
        }
      }
      this.#backlog.shift();
    }
    changed();
  }
}
