import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
} from 'discord-api-types/v10';
import { TEXTS, type Text } from '../../views/text/text.js';
import type { Command } from './command.js';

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
