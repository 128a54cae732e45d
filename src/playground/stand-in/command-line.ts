import { InteractionContextType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type CommandOption, isBranch } from './commands.js';
import { allows } from './permissions.js';
import { resolvedUsers } from './picks.js';
import { Impossible } from './refusal.js';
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
  if (!registration) throw new Impossible(`There is no command ${first} here.`);
  const { id, guildId, command } = registration;

  const branches: CommandOption[] = [];
  let options = command.options ?? [];
  while (options.some(isBranch)) {
    const word = words.shift();
    const branch = options.find(({ name }) => name === word);
    if (!branch) throw new Impossible(`${first} needs one of: ${options.map(({ name }) => name).join(', ')}.`);
    branches.push(branch);
    options = branch.options ?? [];
  }
  if (words.length > 0) throw new Impossible(`"${words.join(' ')}" is not an option. Write options as name:value.`);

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
    if (!option) throw new Impossible(`This command has no option "${pairs[index]}".`);
    if (given.has(option)) throw new Impossible(`${option.name} is given twice.`);
    given.set(option, parseValue(world, option, pairs[index + 1]?.trim() ?? ''));
  }
  const missing = options.find((option) => option.required && !given.has(option));
  if (missing) throw new Impossible(`This command needs ${missing.name}.`);
  return [...given].map(([{ name, type }, value]) => ({ name, type, value }));
}

function parseValue(world: World, option: CommandOption, text: string): Value {
  const refuse = (expected: string): never => {
    throw new Impossible(`${option.name} must be ${expected}.`);
  };
  const matches = (...names: Value[]): boolean => names.some((name) => `${name}`.toLowerCase() === text.toLowerCase());
  if (option.choices?.length) {
    const choice = option.choices.find(({ name, value }) => matches(name, value));
    return choice?.value ?? refuse(`one of: ${option.choices.map(({ value }) => value).join(', ')}`);
  }
  switch (option.type) {
    case OptionType.Boolean:
      return matches(true, false) ? matches(true) : refuse('true or false');
    case OptionType.User: {
      const user = [...world.state.users.values()].find(({ id, name }) => matches(id, `<@${id}>`, name, `@${name}`));
      return user?.id ?? refuse('someone in this server');
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      const value = text === '' ? Number.NaN : Number(text);
      if (option.type === OptionType.Integer && !Number.isInteger(value)) refuse('a whole number');
      return value >= min && value <= max ? value : refuse(`a number from ${min} to ${max}`);
    }
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      return text.length >= min && text.length <= max ? text : refuse(`${min} to ${max} characters long`);
    }
    default:
      return refuse('of a type that the stand-in supports');
  }
}
