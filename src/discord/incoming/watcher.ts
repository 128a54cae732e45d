import {
  ApplicationIntegrationType,
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
  InteractionContextType,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Change, HostedKind, Transact, User } from '../../play/context.js';
import { closeChannel, holdChannel, isInOutage, setOutage } from '../../play/hosting.js';
import { unlistChannel } from '../../play/server/settings.js';
import { chatId } from '../../store/channels.js';
import { isStorageFault, type Store } from '../../store/store.js';
import { inviteLink } from '../connection/account.js';
import type { Access, ChannelIds } from '../outgoing/access.js';
import type { Outbox } from '../outgoing/outbox.js';
import { type RawInteraction, userOf } from './interaction.js';
import { chatOf, type Place, placeOf } from './place.js';
import { type Finding, lockOf, type Probes } from './probes.js';

const RETRY_MS = 2 * SECOND_MS;

/** Stores Discord's news in order. Discord will not repeat it, so it waits here while the database takes no changes. */
export class Backlog {
  readonly #changes: Change[] = [];
  #cancelRetry: (() => void) | null = null;

  constructor(
    private readonly change: Transact,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  add(change: Change): void {
    this.#changes.push(change);
    if (!this.#cancelRetry) this.#drain();
  }

  stop(): void {
    this.#cancelRetry?.();
  }

  #drain(): void {
    this.#cancelRetry = null;
    for (let next = this.#changes[0]; next; next = this.#changes[0]) {
      try {
        this.change(next);
      } catch (err) {
        if (isStorageFault(err)) {
          this.#cancelRetry = this.clock.after(RETRY_MS, () => this.#drain());
          return;
        }
        this.logger.error({ err }, 'A change to a channel could not be stored');
      }
      this.#changes.shift();
    }
  }
}

export interface WatcherParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly hosted: readonly HostedKind[];
  readonly access: Access;
  readonly outbox: Outbox;
  readonly backlog: Backlog;
  readonly probes: Probes;
}

/** A server that has not arrived this long after a login is in an outage. */
const ARRIVAL_MS = 5 * SECOND_MS;

/** Follows what happens to the channels and servers where games are played: deleted, locked, or closed to the bot. */
export class Watcher {
  /** The servers that a login has listed and that have yet to arrive, each with a way to stop waiting. */
  readonly #awaited = new Map<string, () => void>();
  /** The servers that a login did not list. */
  readonly #unlisted = new Set<string>();
  /** The servers that the bot is in. Interactions also come from those that added only its commands. */
  readonly #guilds = new Set<string>();
  /** The gateway mentions a private thread only if the bot is in it. */
  readonly #joinedThreads = new Set<string>();

  constructor(private readonly parts: WatcherParts) {}

  receive(packet: GatewayDispatchPayload): void {
    if (packet.t === Event.GuildCreate || packet.t === Event.ThreadListSync) this.#heardOf(packet.d.threads ?? []);
    else if (packet.t === Event.ThreadCreate || packet.t === Event.ThreadUpdate) this.#heardOf([packet.d]);
    else if (packet.t === Event.ThreadDelete) this.#joinedThreads.delete(packet.d.id);
    switch (packet.t) {
      case Event.Ready:
        return this.#ready(packet.d);
      case Event.GuildCreate:
        return this.#guildArrived(packet.d);
      case Event.GuildDelete:
        return packet.d.unavailable ? this.#guildUnavailable(packet.d.id) : this.#guildLeft(packet.d.id);
      case Event.ChannelDelete:
        this.#channelGone(packet.d.id);
        this.parts.backlog.add(({ store }) => unlistChannel(store, packet.d.guild_id, packet.d.id));
        // Its threads go with it, and get no events of their own.
        return void this.#probe(
          this.#channelsIn(packet.d.guild_id).filter(({ parentId }) => parentId === packet.d.id || parentId === null),
        );
      case Event.ThreadDelete:
        return this.#channelGone(packet.d.id);
      case Event.ThreadCreate:
      case Event.ThreadUpdate:
        // This may end a lock that the bot never heard of, so the turn is given a minute as it would be after one.
        if (this.parts.probes.settle(packet.d.id)) this.#setLocked(packet.d.id, true);
        return this.#setLocked(packet.d.id, lockOf(packet.d) ?? false);
      case Event.ChannelUpdate:
        return this.#permissionsChanged(
          packet.d.guild_id,
          ({ id, parentId }) => id === packet.d.id || parentId === packet.d.id,
        );
      case Event.GuildRoleUpdate:
      case Event.GuildMemberUpdate:
        return this.#permissionsChanged(packet.d.guild_id, ({ scope }) => scope === packet.d.guild_id);
      default:
    }
  }

  /** An interaction shows its channel as it is now, which may be news. */
  observe(raw: RawInteraction): Place {
    const { store, access, backlog } = this.parts;
    const place = this.#isChat(raw) ? chatOf(raw) : placeOf(raw, this.#joinedThreads);
    this.#noteName(userOf(raw, place));
    const { id, scope } = place;
    if (place.inServer && !this.#guilds.has(scope)) {
      // It has not left, so whatever is stored for it stays.
      if (store.channels.hasLeft(scope)) backlog.add(() => store.channels.markJoined(scope));
      return { ...place, invite: inviteLink(raw.application_id, scope) };
    }
    const locked = lockOf(raw.channel);
    const mayBeHeld = locked !== null || isInOutage(store, scope);
    if (mayBeHeld) backlog.add((context) => holdChannel(context, id, locked ?? false));
    const closure = access.closureOf(id);
    const lifted = closure === 'no-permission' ? place.missing.length === 0 : closure !== null;
    if (lifted && !locked) this.#reopen((channel) => channel.id === id);
    return place;
  }

  stop(): void {
    for (const cancel of this.#awaited.values()) cancel();
  }

  /** A game that began before the bot was added to its server ends as it began. */
  #isChat({ guild_id, context, authorizing_integration_owners: owners, channel, message }: RawInteraction): boolean {
    if (guild_id === undefined) return context === InteractionContextType.PrivateChannel;
    if (!(ApplicationIntegrationType.UserInstall in owners)) return false;
    if (!this.#guilds.has(guild_id)) return true;
    return message !== undefined && this.parts.store.messages.isFollowed(chatId(channel.id), message.id);
  }

  #heardOf(threads: readonly { readonly id: string; readonly type: ChannelType }[]): void {
    for (const { id, type } of threads) if (type === ChannelType.PrivateThread) this.#joinedThreads.add(id);
  }

  /** A new session lists the shard's servers, so any other was left while the bot was offline. */
  #ready({ guilds, shard: [shardId, shards] = [0, 1] }: GatewayReadyDispatchData): void {
    const { store, clock } = this.parts;
    const listed = new Set(guilds.map(({ id }) => id));
    const isOnShard = (guildId: string): boolean => Number((BigInt(guildId) >> 22n) % BigInt(shards)) === shardId;
    for (const guildId of this.#guilds) if (isOnShard(guildId)) this.#guilds.delete(guildId);
    for (const guildId of listed) this.#guilds.add(guildId);
    for (const guildId of store.channels.joinedGuilds().filter(isOnShard)) {
      this.#stopAwaiting(guildId);
      const giveUp = (): void => this.#guildUnavailable(guildId);
      if (listed.has(guildId)) this.#awaited.set(guildId, clock.after(ARRIVAL_MS, giveUp));
      else this.#guildUnlisted(guildId);
    }
    this.#reopen(() => true);
  }

  /** Discord tells the bot of a new name in no other way. */
  #noteName({ scope, userId, name }: User): void {
    const { store, backlog } = this.parts;
    if ((store.names.get(scope, userId) ?? name) !== name) backlog.add(() => store.names.rename(scope, userId, name));
  }

  #guildArrived({ id, unavailable, channels, threads }: GatewayGuildCreateDispatchData): void {
    this.#guilds.add(id);
    if (unavailable) return;
    this.#stopAwaiting(id);
    this.#unlisted.delete(id);
    this.parts.backlog.add((context) => {
      context.store.channels.markJoined(id);
      setOutage(context, id, false);
    });
    this.#reopen(({ scope }) => scope === id);
    for (const thread of threads) this.#setLocked(thread.id, lockOf(thread) ?? false);
    // Being unlisted proves nothing, since an archived thread is.
    const listed = new Set([...channels, ...threads].map((channel) => channel.id));
    this.#probe(this.#channelsIn(id).filter((channel) => !listed.has(channel.id)));
  }

  #guildUnavailable(guildId: string): void {
    this.#stopAwaiting(guildId);
    this.parts.backlog.add((context) => setOutage(context, guildId, true));
  }

  /** Games are closed only once Discord has refused one's channel too. Until then, each login asks again. */
  #guildUnlisted(guildId: string): void {
    this.#unlisted.add(guildId);
    if (this.#probe(this.#channelsIn(guildId)) === 0) this.#guildLeft(guildId);
    else this.#guildUnavailable(guildId);
  }

  #guildLeft(guildId: string): void {
    this.#guilds.delete(guildId);
    this.#stopAwaiting(guildId);
    this.#unlisted.delete(guildId);
    this.parts.access.reopen(({ scope }) => scope === guildId);
    this.parts.backlog.add((context) => {
      for (const channelId of context.store.channels.idsIn(guildId)) closeChannel(context, channelId);
      setOutage(context, guildId, false);
      context.store.channels.markLeft(guildId, context.nowMs);
    });
  }

  #stopAwaiting(guildId: string): void {
    this.#awaited.get(guildId)?.();
    this.#awaited.delete(guildId);
  }

  #channelGone(channelId: string): void {
    this.parts.access.reopen(({ id }) => id === channelId);
    this.parts.backlog.add((context) => closeChannel(context, channelId));
  }

  #setLocked(channelId: string, locked: boolean): void {
    const { store, access, backlog } = this.parts;
    const channel = store.channels.get(channelId);
    if (!channel) return;
    if (locked) access.close(channel, 'locked');
    backlog.add((context) => holdChannel(context, channelId, locked));
    if (!locked) this.#reopen(({ id }) => id === channelId);
  }

  /** A thread that the bot could not see may have been locked, unlocked or deleted without a word. */
  #permissionsChanged(guildId: string, changed: (channel: ChannelIds) => boolean): void {
    const threads = this.#channelsIn(guildId).filter((channel) => channel.parentId !== null && changed(channel));
    this.#probe([...this.#reopen(changed), ...threads]);
  }

  #reopen(changed: (channel: ChannelIds) => boolean): ChannelIds[] {
    const { store, access, outbox } = this.parts;
    const channels = access.reopen(changed);
    for (const { id } of channels) for (const messageId of store.messages.behindIn(id)) outbox.wake(messageId);
    return channels;
  }

  #channelsIn(guildId: string): ChannelIds[] {
    const { channels } = this.parts.store;
    return channels.idsIn(guildId).flatMap((id) => channels.get(id) ?? []);
  }

  /** Asks after those of the channels that have open games, and says how many they are. */
  #probe(channels: readonly ChannelIds[]): number {
    const { store, hosted, probes } = this.parts;
    const busy = channels.filter(({ id }) => hosted.some((game) => game.channels?.hasOpen(store, id)));
    for (const channel of busy) probes.ask(channel, (finding) => this.#found(channel, finding));
    return busy.length;
  }

  #found(channel: ChannelIds, finding: Finding): void {
    if (finding === 'gone') this.#channelGone(channel.id);
    else if (finding !== 'refused') this.#setLocked(channel.id, finding === 'locked');
    else if (this.#unlisted.has(channel.scope)) this.#guildLeft(channel.scope);
    else this.parts.access.close(channel, 'no-permission');
  }
}
