import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
} from 'discord-api-types/v10';
import { TEXTS, type Text } from '../../views/text/text.js';
import type { Command, Subcommand } from './command.js';

type Words = (text: Text) => string;
type CommandName = keyof Text['commands']['titles'];

interface Described {
  readonly description: string;
  readonly description_localizations: LocalizationMap;
}

export function translations(words: Words): LocalizationMap {
  return Object.fromEntries(
    Object.values(TEXTS).flatMap((text) => text.locales.map((locale) => [locale, words(text)])),
  );
}

export function described(words: Words): Described {
  return { description: words(TEXTS.en), description_localizations: translations(words) };
}

export function playerOption(words: Words, required = false): APIApplicationCommandBasicOption {
  return { type: ApplicationCommandOptionType.User, name: 'player', ...described(words), required };
}

/** A command for servers and DMs with the bot. Each subcommand must have a description in every language. */
export function defineCommand<Name extends CommandName>(
  name: Name,
  subcommands: Readonly<Record<keyof Text['commands'][Name], Subcommand>> & Command['subcommands'],
): Command {
  const descriptions = (text: Text): Readonly<Record<string, string>> => text.commands[name];
  const definition: Command['definition'] = {
    name,
    ...described((text) => text.commands.titles[name]),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: Object.entries<Subcommand>(subcommands).map(([subcommand, { options }]) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name: subcommand,
      ...described((text) => descriptions(text)[subcommand] ?? ''),
      ...(options && { options }),
    })),
  };
  return { definition, subcommands };
}
