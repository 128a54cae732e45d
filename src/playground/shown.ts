import { MessageFlags, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Command, type CommandOption, isBranch } from './stand-in/commands.js';
import type { Message, User } from './stand-in/state.js';
import type { CommandHint, Player, ShownMessage } from './wire.js';

export function showPlayer({ id, name, locale }: User): Player {
  return { id, name, locale };
}

export function showMessage(message: Message, viewer: User): ShownMessage {
  const { id, createdMs, content, components, origin } = message;
  return {
    id,
    createdMs,
    content,
    components,
    isPrivate: message.ownerId !== null,
    isLoading: (message.flags & MessageFlags.Loading) !== 0,
    mentionsMe: message.mentions.includes(viewer.id),
    used: origin?.command ? { userId: origin.userId, command: origin.command } : null,
    files: message.attachments.map((file) => ({
      id: file.id,
      url: `/files/${id}/${file.id}?player=${viewer.id}`,
      name: file.filename,
      bytes: file.data.length,
    })),
  };
}

/** One hint for each subcommand, described in the viewer's language. */
export function hintsFor(node: Command | CommandOption, viewer: User, players: readonly User[]): CommandHint[] {
  const describe = (each: Command | CommandOption): string =>
    each.description_localizations?.[viewer.locale] ?? each.description;
  const { name, options = [] } = node;
  if (options.some(isBranch)) {
    const hints = options.flatMap((branch) => hintsFor(branch, viewer, players));
    return hints.map((hint) => ({ ...hint, name: `${name} ${hint.name}` }));
  }
  const hinted = options.map((option) => ({
    name: option.name,
    description: describe(option),
    values: valuesOf(option, viewer, players),
  }));
  return [{ name, description: describe(node), options: hinted }];
}

function valuesOf(
  { type, choices = [] }: CommandOption,
  viewer: User,
  players: readonly User[],
): CommandHint['options'][number]['values'] {
  if (type === OptionType.Boolean) return ['true', 'false'].map((name) => ({ name, description: '' }));
  if (type === OptionType.User) return players.map(({ name }) => ({ name: `@${name}`, description: '' }));
  return choices.map(({ name, name_localizations, value }) => ({
    name: String(value),
    description: name_localizations?.[viewer.locale] ?? name,
  }));
}
