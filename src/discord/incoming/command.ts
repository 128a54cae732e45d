import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIChatInputApplicationCommandInteractionData,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { type Text } from '../../views/text/text.js';
import type { Answer } from './answer.js';
import type { Interaction, Person } from './interaction.js';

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
