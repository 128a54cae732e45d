import {
  ApplicationCommandType as CommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  ComponentType as Type,
} from 'discord-api-types/v10';
import { Impossible } from '../errors.js';
import { type CommandOption, leavesOf } from './commands.js';
import type { Select } from './components.js';
import { attach, type Upload } from './message-body.js';
import {
  attachmentPayload,
  BOT_USER,
  channelPayload,
  channelType,
  memberPayload,
  rolePayload,
  userPayload,
} from './payloads.js';
import type { Channel, Owners, Registration, User } from './state.js';
import type { World } from './world.js';

type Value = string | number | boolean;

interface Given {
  readonly name: string;
  readonly type: OptionType;
  readonly value: Value;
}

/** A person, and the channel that they have open. */
export interface Visit {
  readonly world: World;
  readonly user: User;
  readonly channel: Channel;
}

export interface Invocation {
  /** The command's full name. */
  readonly command: string;
  readonly owners: Owners;
  readonly data: object;
}

export function contextOf({ guildId, recipientId }: Channel): InteractionContextType {
  if (guildId !== null) return InteractionContextType.Guild;
  return recipientId ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

/** The install that a channel has of its own: its server's, or the bot's DM. */
export function installIn(world: World, { guildId, recipientId }: Channel): Owners {
  if (guildId === null) return recipientId ? { 0: '0' } : {};
  return world.guild(guildId).status === 'removed' ? {} : { 0: guildId };
}

function ownersOf({ world, user, channel }: Visit, { command: { integration_types = [0] } }: Registration): Owners {
  const isOwn = user.hasApp && integration_types.includes(1);
  return { ...(integration_types.includes(0) && installIn(world, channel)), ...(isOwn && { 1: user.id }) };
}

/** The commands of this type that Discord would list for this user here. */
export function commandsFor(visit: Visit, type: CommandType): Registration[] {
  const { world, channel } = visit;
  return world.state.commands.filter((registration) => {
    const { guildId, command } = registration;
    if (command.type !== type || Object.keys(ownersOf(visit, registration)).length === 0) return false;
    return guildId === null ? (command.contexts?.includes(contextOf(channel)) ?? true) : guildId === channel.guildId;
  });
}

function find(visit: Visit, type: CommandType, typed: string): [Registration, Omit<Invocation, 'command'>] {
  const prefix = type === CommandType.ChatInput ? '/' : '';
  const registration = commandsFor(visit, type).find(({ command }) => prefix + command.name === typed);
  if (!registration) throw new Impossible('playground-no-command', { name: typed });
  const { id, guildId, command } = registration;
  const data = { id, name: command.name, type, ...(guildId !== null && { guild_id: guildId }) };
  return [registration, { owners: ownersOf(visit, registration), data }];
}

/** A command from the menu of a person, or of the bot. */
export function parseMenu(visit: Visit, command: string, targetId: string): Invocation {
  const [, { owners, data }] = find(visit, CommandType.User, command);
  return { command, owners, data: { ...data, target_id: targetId, resolved: resolve(visit, [targetId]) } };
}

/** Reads a line such as `/onepath join rounds:3`. A file goes to the command's attachment option. */
export function parseCommandLine(visit: Visit, line: string, file?: Upload): Invocation {
  const [head = '', ...pairs] = line.trim().split(/\s+([-_'\p{L}\p{N}]+):/u);
  const [first = '', ...words] = head.toLowerCase().split(/\s+/);
  const [{ command }, { owners, data }] = find(visit, CommandType.ChatInput, first);

  const leaves = leavesOf(command);
  const fullName = leaves.has(command.name) ? command.name : `${command.name} ${words.shift()}`;
  const leaf = leaves.get(fullName);
  const names = [...leaves.values()].map(({ name }) => name).join(', ');
  if (!leaf) throw new Impossible('playground-needs-one-of', { command: first, names });
  if (words.length > 0) throw new Impossible('playground-not-an-option', { text: words.join(' ') });

  const { name, options } = leaf;
  const slot = options.find(({ type }) => type === OptionType.Attachment)?.name ?? 'file';
  if (file && !pairs.some((word, index) => index % 2 === 0 && isSame(word, slot))) pairs.push(slot, '');
  const given = parseOptions(visit, options, pairs, file);
  const ids = given.filter(({ type }) => RESOLVED.includes(type)).map(({ value }) => String(value));
  const nested = leaf.type === OptionType.Subcommand ? [{ name, type: leaf.type, options: given }] : given;
  const resolved = ids.length > 0 && { resolved: resolve(visit, ids) };
  return { command: fullName, owners, data: { ...data, options: nested, ...resolved } };
}

const RESOLVED = [OptionType.User, OptionType.Role, OptionType.Attachment];

function parseOptions(
  visit: Visit,
  options: readonly CommandOption[],
  pairs: readonly string[],
  file?: Upload,
): Given[] {
  const given = new Map<CommandOption, Value>();
  for (let index = 0; index < pairs.length; index += 2) {
    const option = options.find(({ name }) => name === pairs[index]?.toLowerCase());
    if (!option) throw new Impossible('playground-no-option', { name: pairs[index] ?? '' });
    if (given.has(option)) throw new Impossible('playground-given-twice', { name: option.name });
    given.set(option, parseValue(visit, option, pairs[index + 1]?.trim() ?? '', file));
  }
  const missing = options.find((option) => option.required && !given.has(option));
  if (missing) throw new Impossible('playground-needs-option', { name: missing.name });
  return [...given].map(([{ name, type }, value]) => ({ name, type, value }));
}

function isSame(one: Value, other: Value): boolean {
  return `${one}`.toLowerCase() === `${other}`.toLowerCase();
}

/** What to type for this user and no other: `@Sam`, or `@Sam#2` for the second of that name. */
export function handleOf(user: User, users: readonly User[]): string {
  // A colon would be read as the start of another option.
  if (user.name.includes(':')) return `<@${user.id}>`;
  const namesakes = users.filter(({ name }) => isSame(name, user.name));
  return namesakes.length > 1 ? `@${user.name}#${namesakes.indexOf(user) + 1}` : `@${user.name}`;
}

function parseUser({ state }: World, option: string, text: string): string {
  const [, id = ''] = /^(?:<@)?(\d+)>?$/.exec(text) ?? [];
  if (state.users.has(id)) return id;
  if (id === BOT_USER.id || isSame(text, `@${BOT_USER.username}`)) return BOT_USER.id;
  const users = [...state.users.values()];
  const isMeant = (handle: string): boolean => isSame(handle, text) || isSame(handle, `@${text}`);
  const meant = users.filter((user) => isMeant(`@${user.name}`) || isMeant(handleOf(user, users)));
  const [user] = meant;
  if (!user) throw new Impossible('playground-not-member', { name: option });
  if (meant.length === 1) return user.id;
  const handles = meant.map((each) => handleOf(each, users)).join(', ');
  throw new Impossible('playground-which-member', { name: user.name, handles });
}

function parseValue({ world, channel }: Visit, option: CommandOption, text: string, file?: Upload): Value {
  const { name, type, choices = [] } = option;
  const notOneOf = (values: readonly Value[]): never => {
    throw new Impossible('playground-not-one-of', { name, values: values.join(', ') });
  };
  if (choices.length > 0) {
    const isNamed = (choice: (typeof choices)[number]): boolean =>
      [choice.name, ...Object.values(choice.name_localizations ?? {})].some((each) => isSame(each ?? '', text));
    const choice = choices.find(({ value }) => isSame(value, text)) ?? choices.find(isNamed);
    return choice?.value ?? notOneOf(choices.map(({ value }) => value));
  }
  switch (type) {
    case OptionType.Boolean:
      return [true, false].find((value) => isSame(value, text)) ?? notOneOf([true, false]);
    case OptionType.User:
      return parseUser(world, name, text);
    case OptionType.Role: {
      const roles = world.rolesIn(channel);
      const role = roles.find(
        (each) => text === `<@&${each.id}>` || isSame(each.name.replace('@', ''), text.replace('@', '')),
      );
      return role?.id ?? notOneOf(roles.map((each) => each.name));
    }
    case OptionType.Attachment: {
      if (!file) throw new Impossible('playground-needs-option', { name });
      const attachment = attach(world, file);
      world.uploads.set(attachment.id, attachment);
      return attachment.id;
    }
    case OptionType.Integer: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      const value = text === '' ? Number.NaN : Number(text);
      if (!Number.isInteger(value)) throw new Impossible('playground-not-whole', { name });
      if (value < min || value > max) throw new Impossible('playground-out-of-range', { name, min, max });
      return value;
    }
    case OptionType.String: {
      const { max_length: max = 6000 } = option;
      if (text === '' || text.length > max) throw new Impossible('playground-wrong-length', { name, min: 1, max });
      return text;
    }
  }
}

/** The values that a menu offers in this channel. Discord fills a menu of users, roles or channels itself. */
export function valuesOf({ world, channel: here }: Visit, select: Select): string[] {
  if (select.type === Type.StringSelect) return select.options.map(({ value }) => value);
  if (select.type === Type.UserSelect) return here.recipientId ? [here.recipientId] : [...world.state.users.keys()];
  if (select.type === Type.RoleSelect) return world.rolesIn(here).map(({ id }) => id);
  const fits = (channel: Channel): boolean =>
    channel.guildId !== null &&
    channel.guildId === here.guildId &&
    (select.channel_types?.includes(channelType(channel)) ?? true);
  return [...world.state.channels.values()].filter(fits).map(({ id }) => id);
}

/** An interaction's `resolved`: the people, roles, channels and files that these ids stand for. */
export function resolve({ world, channel }: Visit, ids: readonly string[]): object {
  const resolved: Record<string, Record<string, object>> = {};
  const roles = world.rolesIn(channel).map(rolePayload);
  for (const id of ids) {
    const [user, named, file] = [world.state.users.get(id), world.state.channels.get(id), world.uploads.get(id)];
    const isPerson = user !== undefined || id === BOT_USER.id;
    const url = `${world.origin}/ephemeral-attachments/${id}/${encodeURIComponent(file?.filename ?? '')}?ex=1&hm=2`;
    const payloads = {
      users: isPerson && (user ? userPayload(user) : BOT_USER),
      members: isPerson && channel.guildId !== null && memberPayload(user ?? { nick: null, permissions: '0' }),
      roles: roles.find((role) => role.id === id),
      channels: named && channelPayload(named),
      attachments: file && { ...attachmentPayload(file, url), ephemeral: true },
    };
    for (const [kind, payload] of Object.entries(payloads))
      if (payload) resolved[kind] = { ...resolved[kind], [id]: payload };
  }
  return resolved;
}
