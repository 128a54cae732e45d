import { MessageFlags, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { isSignUp } from './scripted.js';
import { commandsFor, handleOf } from './stand-in/command-line.js';
import { type Command, type CommandOption, isBranch } from './stand-in/commands.js';
import { channelType } from './stand-in/payloads.js';
import type { Channel, Message, User } from './stand-in/state.js';
import type { World } from './stand-in/world.js';
import type { CommandHint, Player, Room, ShownChannel, ShownMessage } from './wire.js';

export function showPlayer({ id, name, locale, isScripted }: User): Player {
  return { id, name, locale, isScripted };
}

function showChannel(channel: Channel): ShownChannel {
  return { id: channel.id, name: channel.name, parentId: channel.thread?.parentId ?? null, type: channelType(channel) };
}

export function showRoom(world: World, viewer: User, suggestions: readonly string[]): Room {
  const users = [...world.state.users.values()];
  const channels = [...world.state.channels.values()];
  // Every channel is in the one server, and so has the same commands.
  const registered = channels.slice(0, 1).flatMap((channel) => commandsFor(world, viewer, channel));
  const commands = registered.flatMap(({ command }) => hintsFor(command, viewer, users));
  return {
    me: showPlayer(viewer),
    players: users.map(showPlayer),
    channels: channels.map(showChannel),
    commands,
    suggestions,
  };
}

export function showMessage(message: Message, viewer: User): ShownMessage {
  const { id, channelId, authorId, createdMs, content, components, origin } = message;
  return {
    id,
    channelId,
    authorId,
    createdMs,
    content,
    components,
    isPrivate: message.ownerId !== null,
    isLoading: (message.flags & MessageFlags.Loading) !== 0,
    mentionsMe: message.mentions.includes(viewer.id),
    isSignUp: isSignUp(message),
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
function hintsFor(node: Command | CommandOption, viewer: User, players: readonly User[]): CommandHint[] {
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

function userHint(user: User, users: readonly User[]): { name: string; description: string } {
  const name = handleOf(user, users);
  return { name, description: name.includes(user.name) ? '' : user.name };
}

function valuesOf(
  { type, choices = [] }: CommandOption,
  viewer: User,
  players: readonly User[],
): CommandHint['options'][number]['values'] {
  if (type === OptionType.Boolean) return ['true', 'false'].map((name) => ({ name, description: '' }));
  if (type === OptionType.User) return players.map((player) => userHint(player, players));
  return choices.map(({ name, name_localizations, value }) => ({
    name: String(value),
    description: name_localizations?.[viewer.locale] ?? name,
  }));
}
