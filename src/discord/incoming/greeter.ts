import {
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData as Guild,
  GuildFeature,
} from 'discord-api-types/v10';
import { DAY_MS } from '../../clock.js';
import type { Context } from '../../play/context.js';
import { makeGameKey, sharedMessage } from '../../play/hosting.js';
import { holds } from './place.js';
import type { Backlog } from './watcher.js';

/** Servers that the bot joined before this moment are older than its database, and may have been greeted by another. */
const FIRST_LOGIN_AT = 'first-login-at';

/** What the bot may do in a channel, by Discord's order: roles, then the overwrites for everyone, its roles and itself. */
function permissionsIn(guild: Guild, channel: Guild['channels'][number], botId: string): string {
  const roleIds = guild.members.find(({ user }) => user.id === botId)?.roles ?? [];
  const union = (all: readonly string[]): bigint => all.reduce((bits, each) => bits | BigInt(each), 0n);
  const roles = guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
  let bits = union(roles.map(({ permissions }) => permissions));
  for (const ids of [[guild.id], roleIds, [botId]]) {
    const overwrites = channel.permission_overwrites?.filter(({ id }) => ids.includes(id)) ?? [];
    bits = (bits & ~union(overwrites.map(({ deny }) => deny))) | union(overwrites.map(({ allow }) => allow));
  }
  return String(bits);
}

/** Posts one greeting in each server that adds the bot. */
export class Greeter {
  /** The servers that a login has listed. Any other that arrives has added the bot just now. */
  readonly #listed = new Set<string>();
  #botId = '';

  constructor(private readonly backlog: Backlog) {}

  receive(packet: GatewayDispatchPayload): void {
    if (packet.t === Event.Ready) {
      this.#botId = packet.d.user.id;
      for (const { id } of packet.d.guilds) this.#listed.add(id);
      this.backlog.add(
        ({ store: { meta }, nowMs }) => meta.get(FIRST_LOGIN_AT) ?? meta.set(FIRST_LOGIN_AT, `${nowMs}`),
      );
    } else if (packet.t === Event.GuildCreate && !packet.d.unavailable) {
      const listed = this.#listed.has(packet.d.id);
      this.backlog.add((context) => this.#greet(context, packet.d, listed));
    }
  }

  #greet({ store, nowMs }: Context, guild: Guild, listed: boolean): void {
    const addedWhileOffline =
      Date.parse(guild.joined_at) > Math.max(Number(store.meta.get(FIRST_LOGIN_AT)), nowMs - DAY_MS);
    if ((listed && !addedWhileOffline) || !store.channels.addGuild(guild.id)) return;
    const channel = guild.channels.find(({ id }) => id === guild.system_channel_id);
    const permissions = channel ? permissionsIn(guild, channel, this.#botId) : '0';
    if (!channel || !holds(permissions, 'ViewChannel') || !holds(permissions, 'SendMessages')) return;
    store.channels.record({
      id: channel.id,
      scope: guild.id,
      parentId: null,
      locale: guild.features.includes(GuildFeature.Community) ? guild.preferred_locale : '',
      pictures: holds(permissions, 'AttachFiles'),
    });
    store.messages.add(sharedMessage(makeGameKey('greeting', 0), 'greeting', channel.id));
  }
}
