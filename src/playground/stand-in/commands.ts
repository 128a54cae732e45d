import {
  ApplicationCommandType as CommandType,
  Locale,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from './components.js';
import { demand, demandDistinct, parseBody, Refusal } from './refusal.js';

const MAX_COMMANDS = { [CommandType.ChatInput]: 100, [CommandType.User]: 15, [CommandType.PrimaryEntryPoint]: 1 };
const MAX_CHARACTERS = 8000;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), 'must be lower case');
const translations = (value: z.ZodString): z.ZodType<Translations> =>
  z.partialRecord(z.enum(Locale), value.nullable()).nullish();
type Translations = Partial<Record<string, string | null>> | null | undefined;

const described = {
  name,
  name_localizations: translations(name).optional(),
  description: text(100),
  description_localizations: translations(text(100)).optional(),
};

const choice = z.strictObject({
  name: text(100),
  name_localizations: translations(text(100)).optional(),
  value: z.union([text(100), z.number()]),
});

const option = z.strictObject({
  ...described,
  type: z.literal([
    OptionType.String,
    OptionType.Integer,
    OptionType.Boolean,
    OptionType.User,
    OptionType.Role,
    OptionType.Attachment,
  ]),
  required: z.boolean().optional(),
  choices: z.array(choice).max(25).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

const options = z.array(option).max(25).optional();
const subcommand = z.strictObject({ ...described, type: z.literal(OptionType.Subcommand), options });
const someOf = (...values: number[]): z.ZodType<number[]> => z.array(z.literal(values)).min(1);

export const commandSchema = z.strictObject({
  ...described,
  // On a person's menu a name may have capitals and spaces, and there is no description.
  name: text(32),
  name_localizations: translations(text(32)).optional(),
  description: z.string().max(100).default(''),
  type: z
    .literal([CommandType.ChatInput, CommandType.User, CommandType.PrimaryEntryPoint])
    .default(CommandType.ChatInput),
  /** Who launches an Activity from its Entry Point. */
  handler: z.literal([1, 2]).optional(),
  options: z
    .array(z.discriminatedUnion('type', [subcommand, option]))
    .max(25)
    .optional(),
  contexts: someOf(0, 1, 2).nullish(),
  integration_types: someOf(0, 1).optional(),
  nsfw: z.boolean().optional(),
});

export type Command = z.infer<typeof commandSchema>;
export type CommandOption = z.infer<typeof option>;
type Subcommand = z.infer<typeof subcommand>;
type Node = Command | Subcommand | CommandOption;
/** What can be run: a subcommand, or a command that has none. */
export type Leaf = Omit<Command | Subcommand, 'options'> & { readonly options: CommandOption[] };

/** Each by its full name, such as `onepath join`. */
export function leavesOf(command: Command): Map<string, Leaf> {
  const { name, options = [] } = command;
  const own = options.filter((each) => each.type !== OptionType.Subcommand);
  const subcommands = options.filter((each) => each.type === OptionType.Subcommand);
  demand(own.length === 0 || subcommands.length === 0, 'subcommands cannot be mixed with other options');
  if (subcommands.length === 0) return new Map([[name, { ...command, options: own }]]);
  return new Map(subcommands.map((each) => [`${name} ${each.name}`, { ...each, options: each.options ?? [] }]));
}

export function parseCommands(body: unknown, userInstalls: boolean): Command[] {
  const commands = parseBody(z.array(commandSchema), body);
  for (const type of new Set(commands.map((command) => command.type))) {
    const ofType = commands.filter((command) => command.type === type);
    if (ofType.length > MAX_COMMANDS[type]) throw new Refusal('too-many-commands');
    checkNames(ofType);
  }
  for (const command of commands) {
    if (command.type !== CommandType.User) parseBody(z.object(described), command);
    else demand(!command.description && !command.options?.length, `${command.name} takes no description or options`);
    const isForUsers = command.integration_types?.includes(1) ?? false;
    demand(userInstalls || !isForUsers, 'the application does not allow user installs');
    demand(isForUsers || !command.contexts?.includes(2), `${command.name} needs user installs to be in context 2`);
    checkNames(command.options ?? []);
    for (const leaf of leavesOf(command).values()) checkOptions(leaf.options);
    demand(size(command) <= MAX_CHARACTERS, `/${command.name} holds over ${MAX_CHARACTERS} characters`);
  }
  return commands;
}

function checkNames(siblings: readonly Node[]): void {
  const locales = new Set(siblings.flatMap((sibling) => Object.keys(sibling.name_localizations ?? {})));
  for (const locale of ['', ...locales]) {
    const names = siblings.map((sibling) => sibling.name_localizations?.[locale] ?? sibling.name);
    demandDistinct(names, 'name');
  }
}

function checkOptions(options: readonly CommandOption[]): void {
  checkNames(options);
  for (const [index, option] of options.entries()) {
    const afterOptional = index > 0 && !options[index - 1]?.required;
    demand(!(option.required && afterOptional), `required option ${option.name} follows an optional one`);
    const valueType = option.type === OptionType.String ? 'string' : 'number';
    const choicesFit = (option.choices ?? []).every(({ value }) => typeof value === valueType);
    demand(choicesFit, `the choices of ${option.name} must be of type ${valueType}`);
  }
}

function longest(value: string, translated: Translations): number {
  return Math.max(value.length, ...Object.values(translated ?? {}).map((other) => other?.length ?? 0));
}

function size(node: Node): number {
  const choices = ('choices' in node && node.choices) || [];
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...choices.map((each) => longest(each.name, each.name_localizations) + String(each.value).length),
    ...(('options' in node && node.options) || []).map(size),
  ].reduce((sum, length) => sum + length);
}
