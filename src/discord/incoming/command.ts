import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIChatInputApplicationCommandInteractionData,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { TEXTS, type Text } from '../../views/text/text.js';
import type { Answer, Interaction, Person } from './interaction.js';

export interface Subcommand {
  /** Discord allows it 100 characters. */
  readonly description: (text: Text) => string;
  readonly options?: APIApplicationCommandBasicOption[];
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

  constructor(private readonly data: APIChatInputApplicationCommandInteractionData) {
    const [first] = data.options ?? [];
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

  person(name: string): Person | null {
    const userId = this.#valueOf(name);
    if (typeof userId !== 'string') return null;
    const { users, members } = this.data.resolved ?? {};
    const account = users?.[userId];
    return { userId, name: members?.[userId]?.nick ?? account?.global_name ?? account?.username ?? '' };
  }

  #valueOf(name: string): unknown {
    return this.#given.find((option) => option.name === name)?.value;
  }
}

type Words = (text: Text) => string;

interface Described {
  readonly description: string;
  readonly description_localizations: LocalizationMap;
}

function translations(words: Words): LocalizationMap {
  return Object.fromEntries(
    Object.values(TEXTS).flatMap((text) => text.locales.map((locale) => [locale, words(text)])),
  );
}

export function described(words: Words): Described {
  return { description: words(TEXTS.en), description_localizations: translations(words) };
}

export function choiceOption<Value extends string>(
  name: string,
  words: Words,
  values: readonly Value[],
  label: (value: Value, text: Text) => string,
): APIApplicationCommandBasicOption {
  const choices = values.map((value) => ({
    name: label(value, TEXTS.en),
    name_localizations: translations((text) => label(value, text)),
    value,
  }));
  return { type: ApplicationCommandOptionType.String, name, ...described(words), choices };
}

export function playerOption(words: Words, required = false): APIApplicationCommandBasicOption {
  return { type: ApplicationCommandOptionType.User, name: 'player', ...described(words), required };
}

/** A command for servers and for DMs with the bot. */
export function defineCommand(name: string, title: Words, subcommands: Command['subcommands']): Command {
  const definition: Command['definition'] = {
    name,
    ...described(title),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: Object.entries(subcommands).map(([subcommand, { description, options }]) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name: subcommand,
      ...described(description),
      ...(options && { options }),
    })),
  };
  return { definition, subcommands };
}
