import { ComponentType, InteractionContextType, InteractionType } from 'discord-api-types/v10';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import { Impossible, type Telling } from '../errors.js';
import { parseCommandLine, pickPayload, valuesOf } from './command-line.js';
import { type Button, flatten, isControl, type Select } from './components.js';
import { MAX_FILE_BYTES } from './message-body.js';
import { archiveIfIdle, createChat } from './messages.js';
import {
  APPLICATION_ID,
  allows,
  channelPayload,
  memberPayload,
  messagePayload,
  partialGuild,
  userPayload,
} from './payloads.js';
import type { Channel, Interaction, Message, User } from './state.js';
import type { Ref, World } from './world.js';

export const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const TOKEN_LIFE_MS = 15 * MINUTE_MS;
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

function forgetExpired({ state, clock }: World): void {
  for (const { id, createdMs } of state.interactions.values()) {
    if (clock.now() - createdMs < TOKEN_LIFE_MS) break;
    state.interactions.delete(id);
  }
}

/** Why this user cannot run a command or tap anything in this channel, or null if they can. */
export function obstacle(world: World, userId: string, channelId: string): Telling | null {
  const channel = world.state.channels.get(channelId);
  if (!channel) return (say) => say.channelGone;
  if (channel.guildId === null) return channel.recipientId === userId ? null : (say) => say.otherDm;
  if (world.guild(channel.guildId).status !== 'joined') return (say) => say.botAway;
  if (channel.kind === 'forum') return (say) => say.forum;
  const lockedOut = channel.thread?.locked && !allows(world.user(userId).permissions, 'ManageThreads');
  return lockedOut ? (say) => say.threadLocked : null;
}

function enter(world: World, userId: string, channelId: string): [User, Channel] {
  const reason = obstacle(world, userId, channelId);
  if (reason !== null) throw new Impossible(reason);
  const channel = world.channel(channelId);
  archiveIfIdle(world, channel);
  return [world.user(userId), channel];
}

export function chat(world: World, userId: string, channelId: string, content: string): Message {
  enter(world, userId, channelId);
  return createChat(world, userId, channelId, content);
}

export function runCommand(world: World, userId: string, channelId: string, line: string): Interaction {
  const [user, channel] = enter(world, userId, channelId);
  const [command, data] = parseCommandLine(world, user, channel, line);
  // No command runs in an archived thread: Discord's client reopens it first.
  if (channel.thread?.archived) world.setThread(channel, { archived: false });
  return begin(world, user, channel, { command, tappedId: null }, { type: InteractionType.ApplicationCommand, data });
}

/** A message's buttons and menus, in reading order. */
export function controlsOf({ components }: Message): (Button | Select)[] {
  return flatten(components).filter(isControl);
}

/** Presses a button, or with `values` picks from a menu. The message may be an old copy. */
export function tap(world: World, userId: string, message: Message, customId: string, values?: string[]): Interaction {
  const [user, channel] = enter(world, userId, message.channelId);
  if (message.ownerId !== null && message.ownerId !== userId) throw new Impossible((say) => say.notShown);
  const control = controlsOf(message).find(({ custom_id }) => custom_id === customId);
  if (!control || (control.type === ComponentType.Button) === Boolean(values)) {
    throw new Impossible((say) => (values ? say.noMenu : say.noButton)(customId));
  }
  if (control.disabled) throw new Impossible((say) => say.disabled(customId));
  const data = { id: control.id, custom_id: customId, component_type: control.type };
  if (values && control.type !== ComponentType.Button) {
    const { min_values = 1, max_values = 1 } = control;
    const picked = valuesOf(world, control, channel).filter((value) => values.includes(value)).length;
    if (picked !== values.length || picked < min_values || picked > max_values) {
      throw new Impossible((say) => say.notOffered);
    }
    Object.assign(data, pickPayload(world, control, channel, values));
  }
  const details = { type: InteractionType.MessageComponent, data, message: messagePayload(world.state, message) };
  return begin(world, user, channel, { command: null, tappedId: message.id }, details);
}

function begin(
  world: World,
  user: User,
  channel: Channel,
  source: Pick<Interaction, 'command' | 'tappedId'>,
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
  const place =
    guild === null
      ? { context: InteractionContextType.BotDM, user: userPayload(user) }
      : {
          context: InteractionContextType.Guild,
          guild_id: guildId,
          guild,
          guild_locale: guild.locale,
          member: { ...memberPayload(user), user: userPayload(user) },
        };
  const data = {
    id,
    application_id: APPLICATION_ID,
    token: tokenOf(interaction),
    version: 1,
    locale: user.locale,
    channel_id: channel.id,
    channel: channelPayload(channel),
    app_permissions: world.botPermissions(channel),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: { 0: guildId ?? '0' },
    ...place,
    ...details,
  };
  if (world.endpointUrl === null) world.events.emit('dispatch', { type: 'INTERACTION_CREATE', guildId, data });
  return interaction;
}
