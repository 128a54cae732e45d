import {
  ContextMenuCommandBuilder,
  type SharedNameAndDescription,
  SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import {
  type APIApplicationCommandInteractionDataBasicOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIUserApplicationCommandInteractionData,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIApplicationCommandsJSONBody,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { commandTextOf, languageOf, type PlainKey, type Text } from '../../text.js';
import type { Answer, Interaction, Person } from './interaction.js';

/** A line of `commands.ftl`, to which Discord allows 100 characters. */
type Words = PlainKey | ((text: Text) => string);
/** Adds itself to a subcommand. */
type Option = (subcommand: SlashCommandSubcommandBuilder) => unknown;

export interface Subcommand {
  readonly description: Words;
  readonly options?: readonly Option[];
  /** Its name on a person's menu, which gives that person as the `player` option. */
  readonly menu?: Words;
  /** Synchronous, and run in one transaction. */
  readonly run: (interaction: Interaction, options: Options) => Answer;
}

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  readonly subcommands: Readonly<Record<string, Subcommand>>;
}

/** A subcommand's options. Each is null if it was not given. */
export class Options {
  readonly subcommand: string;
  readonly #given: readonly APIApplicationCommandInteractionDataBasicOption[];

  constructor(
    private readonly data: APIChatInputApplicationCommandInteractionData | APIUserApplicationCommandInteractionData,
  ) {
    const [first] = ('options' in data && data.options) || [];
    this.subcommand = first?.name ?? '';
    this.#given = first?.type === ApplicationCommandOptionType.Subcommand ? (first.options ?? []) : [];
  }

  integer(name: string): number | null {
    const value = this.#valueOf(name);
    return typeof value === 'number' ? value : null;
  }

  boolean(name: string): boolean | null {
    const value = this.#valueOf(name);
    return typeof value === 'boolean' ? value : null;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | null {
    return choices.find((choice) => choice === this.#valueOf(name)) ?? null;
  }

  /** What was typed, or the id of a role. */
  string(name: string): string | null {
    const value = this.#valueOf(name);
    return typeof value === 'string' ? value : null;
  }

  person(name: string): Person | null {
    const userId = 'target_id' in this.data ? this.data.target_id : this.string(name);
    if (userId === null) return null;
    const { users, members } = this.data.resolved ?? {};
    const account = users?.[userId];
    return {
      userId,
      name: members?.[userId]?.nick ?? account?.global_name ?? account?.username ?? '',
      isBot: account?.bot,
    };
  }

  attachment(name: string): APIAttachment | null {
    const id = this.#valueOf(name);
    return (typeof id === 'string' && !('target_id' in this.data) && this.data.resolved?.attachments?.[id]) || null;
  }

  #valueOf(name: string): unknown {
    return this.#given.find((option) => option.name === name)?.value;
  }
}

function say(words: Words, language: string): string {
  const text = commandTextOf(language);
  return typeof words === 'string' ? text(words) : words(text);
}

/** English is the default, and needs none. */
const TRANSLATED = Object.values(Locale).filter((locale) => languageOf(locale) !== 'en');

function translations(words: Words): LocalizationMap {
  return Object.fromEntries(TRANSLATED.map((locale) => [locale, say(words, locale)]));
}

function named<Builder extends SharedNameAndDescription>(builder: Builder, name: string, words: Words): Builder {
  return builder.setName(name).setDescription(say(words, 'en')).setDescriptionLocalizations(translations(words));
}

export function booleanOption(name: string, words: Words): Option {
  return (subcommand) => subcommand.addBooleanOption((option) => named(option, name, words));
}

export function integerOption(name: string, words: Words, { least, most }: { least: number; most: number }): Option {
  return (subcommand) =>
    subcommand.addIntegerOption((option) => named(option, name, words).setMinValue(least).setMaxValue(most));
}

export function choiceOption<Value extends string>(
  name: string,
  words: Words,
  values: readonly Value[],
  label: (value: Value, text: Text) => string,
): Option {
  const choices = values.map((value) => {
    const shown: Words = (text) => label(value, text);
    return { name: say(shown, 'en'), name_localizations: translations(shown), value };
  });
  return (subcommand) => subcommand.addStringOption((option) => named(option, name, words).addChoices(choices));
}

export function textOption(name: string, words: Words, most: number): Option {
  return (subcommand) => subcommand.addStringOption((option) => named(option, name, words).setMaxLength(most));
}

export function roleOption(words: Words): Option {
  return (subcommand) => subcommand.addRoleOption((option) => named(option, 'role', words));
}

export function attachmentOption(name: string, words: Words): Option {
  return (subcommand) => subcommand.addAttachmentOption((option) => named(option, name, words));
}

export function playerOption(words: Words, required = false): Option {
  return (subcommand) => subcommand.addUserOption((option) => named(option, 'player', words).setRequired(required));
}

export function defineCommand(name: string, title: Words, subcommands: Command['subcommands']): Command {
  const command = named(new SlashCommandBuilder(), name, title);
  for (const [subcommandName, { description, options = [] }] of Object.entries(subcommands)) {
    command.addSubcommand((subcommand) => {
      for (const addTo of options) addTo(subcommand);
      return named(subcommand, subcommandName, description);
    });
  }
  return { definition: command.toJSON(), subcommands };
}

const subcommandsOf = (commands: readonly Command[]): Subcommand[] =>
  commands.flatMap(({ subcommands }) => Object.values(subcommands));

export function findSubcommand(commands: readonly Command[], name: string, options: Options): Subcommand | undefined {
  const command = commands.find(({ definition }) => definition.name === name);
  return (
    command?.subcommands[options.subcommand] ??
    subcommandsOf(commands).find(({ menu }) => menu && say(menu, 'en') === name)
  );
}

/** What to register: for servers and the bot's DM and, with `userInstalls`, for wherever someone takes the app. */
export function definitionsOf(
  commands: readonly Command[],
  userInstalls: boolean,
): RESTPostAPIApplicationCommandsJSONBody[] {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const reach = userInstalls
    ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
    : { contexts: [Guild, BotDM], integration_types: [GuildInstall] };
  const menus = subcommandsOf(commands)
    .flatMap(({ menu }) => menu ?? [])
    .map((words) =>
      new ContextMenuCommandBuilder()
        .setType(ApplicationCommandType.User)
        .setName(say(words, 'en'))
        .setNameLocalizations(translations(words))
        .toJSON(),
    );
  return [...commands.map(({ definition }) => definition), ...menus].map((definition) => ({ ...definition, ...reach }));
}
