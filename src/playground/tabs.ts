import {
  ApplicationCommandType as CommandType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { MAX_PLAYERS, playerFor, playersOf } from './actions.js';
import { type Telling, tell } from './errors.js';
import { isSignUp } from './scripted.js';
import { commandsFor, handleOf } from './stand-in/command-line.js';
import { type Command, type CommandOption, isBranch } from './stand-in/commands.js';
import { tokenOf } from './stand-in/interactions.js';
import { channelType } from './stand-in/payloads.js';
import type { Refused, StandIn } from './stand-in/stand-in.js';
import type { Channel, Message, User } from './stand-in/state.js';
import type { World } from './stand-in/world.js';
import type { CommandHint, Player, Room, ShownChannel, ShownMessage, Update } from './wire.js';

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
  const registered = channels
    .slice(0, 1)
    .flatMap((channel) => commandsFor({ world, user: viewer, channel }, CommandType.ChatInput));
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

interface Tab {
  readonly user: User;
  readonly send: (update: Update) => void;
}

/** Keeps each open tab up to date with all that its player may see, in every channel. */
export class Tabs {
  readonly #tabs = new Set<Tab>();
  #unreadError: Telling | null = null;

  constructor(
    readonly standIn: StandIn,
    readonly suggestions: readonly string[],
  ) {
    standIn.events.on('message', (message, change) => this.#share(message, change === 'deleted'));
    for (const change of ['commands', 'channels', 'user'] as const) standIn.events.on(change, () => this.#shareRoom());
    standIn.traffic.on('refusal', (refused) => refused.blame === 'bot' && this.#shareMistake(refused));
  }

  /** Returns how to close the tab. */
  open(playerId: string, language: string, send: Tab['send']): () => void {
    const { standIn } = this;
    const user = playerFor(standIn, playerId, language);
    if (!user) {
      const text = tell((say) => say.full(MAX_PLAYERS), language);
      send({ kind: 'full', text, players: playersOf(standIn).map(showPlayer) });
      return () => {};
    }
    const tab = { user, send };
    this.#tabs.add(tab);
    send({ kind: 'room', room: showRoom(standIn, user, this.suggestions) });
    const messages = [...standIn.state.channels.values()].flatMap((channel) => standIn.messages(user, channel));
    send({ kind: 'history', messages: messages.map((message) => showMessage(message, user)) });
    if (this.#unreadError) warn(tab, this.#unreadError);
    this.#unreadError = null;
    return () => this.#tabs.delete(tab);
  }

  /** Shows an error in every tab, or in the next to open if there is none. */
  warn(telling: Telling): void {
    if (this.#tabs.size === 0) this.#unreadError = telling;
    for (const tab of this.#tabs) warn(tab, telling);
  }

  #shareRoom(): void {
    for (const { user, send } of this.#tabs)
      send({ kind: 'room', room: showRoom(this.standIn, user, this.suggestions) });
  }

  #share(message: Message, isDeleted: boolean): void {
    for (const { user, send } of this.#tabs) {
      if (message.ownerId !== null && message.ownerId !== user.id) continue;
      if (isDeleted || message.dismissed) send({ kind: 'gone', id: message.id });
      else send({ kind: 'message', message: showMessage(message, user) });
    }
  }

  // The reason may quote a private message, so it goes only to the player whose interaction it concerns.
  #shareMistake({ kind, path, reason, code, status }: Refused): void {
    const telling: Telling = (say) => (kind === 'risky-form' ? say.risky(reason) : say.refused(code || status, reason));
    const cause = [...this.standIn.state.interactions.values()].find((each) => path.includes(tokenOf(each)));
    if (!cause) return this.warn(telling);
    for (const tab of this.#tabs) if (tab.user.id === cause.userId) warn(tab, telling);
  }
}

function warn({ user, send }: Tab, telling: Telling): void {
  send({ kind: 'error', text: tell(telling, user.locale) });
}
