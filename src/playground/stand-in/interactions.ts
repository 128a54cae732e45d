import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { PlainKey } from '../../text.js';
import { Impossible } from '../errors.js';
import { contextOf, type Invocation, installIn, resolve, type Visit, valuesOf } from './command-line.js';
import { type Button, flatten, isControl, type Select } from './components.js';
import { MAX_FILE_BYTES } from './message-body.js';
import { archiveIfIdle } from './messages.js';
import {
  APPLICATION_ID,
  allows,
  bitsOf,
  channelPayload,
  memberPayload,
  messagePayload,
  partialGuild,
  userPayload,
} from './payloads.js';
import type { Interaction, Message } from './state.js';
import type { Ref, World } from './world.js';

export const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const TOKEN_LIFE_MS = 15 * MINUTE_MS;
/** All that Discord reports for the app outside a server that the bot is in. */
const GUEST_PERMISSIONS = bitsOf(['AttachFiles', 'EmbedLinks', 'MentionEveryone']);
const TOKEN_PREFIX = 'interaction-token-';

export type Fate = 'pending' | 'answered' | 'failed';

export function fateOf(world: World, { answeredMs, createdMs }: Interaction): Fate {
  if (answeredMs !== null) return 'answered';
  return world.clock.now() - createdMs > ANSWER_WITHIN_MS ? 'failed' : 'pending';
}

export function tokenOf({ id }: Ref): string {
  return TOKEN_PREFIX + id;
}

export function interactionByToken(world: World, token: string): Interaction | undefined {
  forgetExpired(world);
  return token.startsWith(TOKEN_PREFIX) ? world.state.interactions.get(token.slice(TOKEN_PREFIX.length)) : undefined;
}

function forgetExpired({ state, clock, uploads }: World): void {
  for (const { id, createdMs } of state.interactions.values()) {
    if (clock.now() - createdMs < TOKEN_LIFE_MS) break;
    state.interactions.delete(id);
    for (const fileId of uploads.keys()) if (BigInt(fileId) < BigInt(id)) uploads.delete(fileId);
  }
}

/** Why this user cannot run a command or tap anything in this channel, or null if they can. */
export function obstacle(world: World, userId: string, channelId: string): PlainKey | null {
  const channel = world.state.channels.get(channelId);
  if (!channel) return 'playground-channel-gone';
  if (channel.guildId === null) return (channel.recipientId ?? userId) === userId ? null : 'playground-other-dm';
  const { status } = world.guild(channel.guildId);
  if (status === 'outage' || (status === 'removed' && !world.userInstalls)) return 'playground-bot-away';
  const lockedOut = channel.thread?.locked && !allows(world.user(userId).permissions, 'ManageThreads');
  return lockedOut ? 'playground-thread-locked' : null;
}

export function enter(world: World, userId: string, channelId: string): Visit {
  const reason = obstacle(world, userId, channelId);
  if (reason !== null) throw new Impossible(reason);
  const channel = world.channel(channelId);
  archiveIfIdle(world, channel);
  return { world, user: world.user(userId), channel };
}

export function runCommand(visit: Visit, read: (visit: Visit) => Invocation): Interaction {
  const { command, owners, data } = read(visit);
  // No command runs in an archived thread: Discord's client reopens it first.
  if (visit.channel.thread?.archived) visit.world.setThread(visit.channel, { archived: false });
  return begin(visit, { command, owners, tappedId: null }, { type: InteractionType.ApplicationCommand, data });
}

/** A message's buttons and menus, in reading order. */
export function controlsOf({ components }: Message): (Button | Select)[] {
  return flatten(components).filter(isControl);
}

/** Presses a button, or with `values` picks from a menu. The message may be an old copy. */
export function tap(world: World, userId: string, message: Message, customId: string, values?: string[]): Interaction {
  const visit = enter(world, userId, message.channelId);
  // Anyone may press, through the install of whoever brought the message there.
  const installerId = message.origin?.owners?.[1];
  const owners = { ...installIn(world, visit.channel), ...(installerId && { 1: installerId }) };
  if (Object.keys(owners).length === 0) throw new Impossible('playground-bot-away');
  if (message.ownerId !== null && message.ownerId !== userId) throw new Impossible('playground-not-shown');
  const control = controlsOf(message).find(({ custom_id }) => custom_id === customId);
  if (!control || (control.type === ComponentType.Button) === Boolean(values)) {
    throw new Impossible(values ? 'playground-no-menu' : 'playground-no-button', { id: customId });
  }
  if (control.disabled) throw new Impossible('playground-disabled', { id: customId });
  const data = { id: control.id, custom_id: customId, component_type: control.type };
  if (values && control.type !== ComponentType.Button) {
    const { min_values = 1, max_values = 1 } = control;
    const picked = valuesOf(visit, control).filter((value) => values.includes(value)).length;
    if (picked !== values.length || picked < min_values || picked > max_values) {
      throw new Impossible('playground-not-offered');
    }
    const isResolved = control.type !== ComponentType.StringSelect && values.length > 0;
    Object.assign(data, { values }, isResolved && { resolved: resolve(visit, values) });
  }
  const details = { type: InteractionType.MessageComponent, data, message: messagePayload(world.state, message) };
  return begin(visit, { command: null, owners, tappedId: message.id }, details);
}

function begin(
  { world, user, channel }: Visit,
  source: Pick<Interaction, 'command' | 'owners' | 'tappedId'>,
  details: object,
): Interaction {
  forgetExpired(world);
  const id = world.nextId();
  const unanswered = { createdMs: world.clock.now(), answeredMs: null, originalId: null, followUpIds: [] };
  const interaction: Interaction = { id, userId: user.id, channelId: channel.id, ...source, ...unanswered };
  world.state.interactions.set(id, interaction);
  world.events.emit('interaction', interaction);
  const { guildId } = channel;
  const guild = guildId === null ? null : partialGuild(world.guild(guildId));
  const member = { ...memberPayload(user), user: userPayload(user) };
  const place = guild ? { guild_id: guildId, guild, guild_locale: guild.locale, member } : { user: member.user };
  const data = {
    id,
    application_id: APPLICATION_ID,
    token: tokenOf(interaction),
    version: 1,
    locale: user.locale,
    channel_id: channel.id,
    channel: channelPayload(channel),
    context: contextOf(channel),
    app_permissions: guild && world.botIsIn(channel) ? world.botPermissions(channel) : GUEST_PERMISSIONS,
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: source.owners,
    ...place,
    ...details,
  };
  if (world.endpointUrl === null) world.events.emit('dispatch', { type: 'INTERACTION_CREATE', guildId, data });
  return interaction;
}
