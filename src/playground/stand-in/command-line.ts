import {
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  ComponentType as Type,
} from 'discord-api-types/v10';
import { Impossible, type Telling } from '../errors.js';
import { type CommandOption, isBranch } from './commands.js';
import type { Select } from './components.js';
import { allows, channelPayload, channelType, memberPayload, userPayload } from './payloads.js';
import type { Channel, Registration, User } from './state.js';
import type { World } from './world.js';

type Value = string | number | boolean;

/** The commands that Discord would list for this user here. */
export function commandsFor(world: World, user: User, { guildId }: Channel): Registration[] {
  const context = guildId === null ? InteractionContextType.BotDM : InteractionContextType.Guild;
  return world.state.commands.filter(({ guildId: scope, command }) => {
    const inScope = scope === null ? (command.contexts?.includes(context) ?? true) : scope === guildId;
    const needed = command.default_member_permissions;
    if (!inScope || !needed || guildId === null || allows(user.permissions, 'Administrator')) return inScope;
    return needed !== '0' && (BigInt(needed) & ~BigInt(user.permissions)) === 0n;
  });
}

/** Reads a line such as `/onepath join rounds:3` into its full name and an interaction's `data`. */
export function parseCommandLine(world: World, user: User, channel: Channel, line: string): [string, object] {
  const [head = '', ...pairs] = line.trim().split(/\s+([-_'\p{L}\p{N}]+):/u);
  const [first = '', ...words] = head.toLowerCase().split(/\s+/);
  const registration = commandsFor(world, user, channel).find(({ command }) => `/${command.name}` === first);
  if (!registration) throw new Impossible((say) => say.noCommand(first));
  const { id, guildId, command } = registration;

  const branches: CommandOption[] = [];
  let options = command.options ?? [];
  while (options.some(isBranch)) {
    const word = words.shift();
    const branch = options.find(({ name }) => name === word);
    const names = options.map(({ name }) => name).join(', ');
    if (!branch) throw new Impossible((say) => say.needsOneOf(first, names));
    branches.push(branch);
    options = branch.options ?? [];
  }
  if (words.length > 0) throw new Impossible((say) => say.notAnOption(words.join(' ')));

  const given = parseOptions(world, options, pairs);
  const users = given.filter(({ type }) => type === OptionType.User).map(({ value }) => world.user(String(value)));
  const data = {
    id,
    name: command.name,
    type: command.type,
    options: branches.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], given),
    ...(guildId !== null && { guild_id: guildId }),
    ...(users.length > 0 && { resolved: resolvedUsers(users, channel) }),
  };
  return [[command, ...branches].map(({ name }) => name).join(' '), data];
}

function parseOptions(
  world: World,
  options: readonly CommandOption[],
  pairs: readonly string[],
): { name: string; type: OptionType; value: Value }[] {
  const given = new Map<CommandOption, Value>();
  for (let index = 0; index < pairs.length; index += 2) {
    const option = options.find(({ name }) => name === pairs[index]?.toLowerCase());
    if (!option) throw new Impossible((say) => say.noOption(pairs[index] ?? ''));
    if (given.has(option)) throw new Impossible((say) => say.givenTwice(option.name));
    given.set(option, parseValue(world, option, pairs[index + 1]?.trim() ?? ''));
  }
  const missing = options.find((option) => option.required && !given.has(option));
  if (missing) throw new Impossible((say) => say.needsOption(missing.name));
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
  const byId = state.users.get(/^(?:<@)?(\d+)>?$/.exec(text)?.[1] ?? '');
  if (byId) return byId.id;
  const users = [...state.users.values()];
  const isMeant = (handle: string): boolean => isSame(handle, text) || isSame(handle, `@${text}`);
  const meant = users.filter((user) => isMeant(`@${user.name}`) || isMeant(handleOf(user, users)));
  const [user] = meant;
  if (!user) throw new Impossible((say) => say.notMember(option));
  if (meant.length === 1) return user.id;
  throw new Impossible((say) => say.whichMember(user.name, meant.map((each) => handleOf(each, users)).join(', ')));
}

function parseValue(world: World, option: CommandOption, text: string): Value {
  const { name, type, choices = [] } = option;
  const refuse = (telling: Telling): never => {
    throw new Impossible(telling);
  };
  if (choices.length > 0) {
    const isNamed = (choice: (typeof choices)[number]): boolean =>
      [choice.name, ...Object.values(choice.name_localizations ?? {})].some((each) => isSame(each ?? '', text));
    const choice = choices.find(({ value }) => isSame(value, text)) ?? choices.find(isNamed);
    return choice?.value ?? refuse((say) => say.notOneOf(name, choices.map(({ value }) => value).join(', ')));
  }
  switch (type) {
    case OptionType.Boolean:
      return [true, false].find((value) => isSame(value, text)) ?? refuse((say) => say.notOneOf(name, 'true, false'));
    case OptionType.User:
      return parseUser(world, name, text);
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      const value = text === '' ? Number.NaN : Number(text);
      if (type === OptionType.Integer && !Number.isInteger(value)) refuse((say) => say.notWhole(name));
      return value >= min && value <= max ? value : refuse((say) => say.outOfRange(name, min, max));
    }
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      return text.length >= min && text.length <= max ? text : refuse((say) => say.wrongLength(name, min, max));
    }
    default:
      return refuse((say) => say.unsupported(name));
  }
}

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
