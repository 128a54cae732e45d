import { ComponentType as Type } from 'discord-api-types/v10';
import type { Select } from './components.js';
import { channelPayload, channelType, memberPayload, userPayload } from './payloads.js';
import type { Channel, User } from './state.js';
import type { World } from './world.js';

/** The values that a menu offers in this channel. Discord fills a menu of users or channels itself. */
export function valuesOf({ state }: World, select: Select, here: Channel): string[] {
  if (select.type === Type.StringSelect) return select.options.map(({ value }) => value);
  if (select.type === Type.UserSelect) return here.recipientId ? [here.recipientId] : [...state.users.keys()];
  const fits = (channel: Channel): boolean =>
    channel.guildId !== null &&
    channel.guildId === here.guildId &&
    (select.channel_types?.includes(channelType(channel)) ?? true);
  return [...state.channels.values()].filter(fits).map(({ id }) => id);
}

export function resolvedUsers(users: readonly User[], here: Channel): object {
  const byId = (payload: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, payload(user)]));
  return { users: byId(userPayload), ...(here.guildId !== null && { members: byId(memberPayload) }) };
}

/** What a pick adds to an interaction's `data`. */
export function pickPayload(world: World, select: Select, here: Channel, values: readonly string[]): object {
  if (select.type === Type.StringSelect || values.length === 0) return { values };
  if (select.type === Type.UserSelect)
    return {
      values,
      resolved: resolvedUsers(
        values.map((id) => world.user(id)),
        here,
      ),
    };
  const channels = Object.fromEntries(values.map((id) => [id, channelPayload(world.channel(id))]));
  return { values, resolved: { channels } };
}
