import {
  ApplicationCommandType as CommandType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { textOf } from '../text.js';
import { equip, MAX_PLAYERS, playerFor, playersOf } from './actions.js';
import { type Telling, telling } from './errors.js';
import { isSignUp } from './scripted.js';
import { commandsFor, contextOf, handleOf, type Visit } from './stand-in/command-line.js';
import { type CommandOption, type Leaf, leavesOf } from './stand-in/commands.js';
import { tokenOf } from './stand-in/interactions.js';
import { BOT_USER, channelType } from './stand-in/payloads.js';
import type { Refused, StandIn } from './stand-in/stand-in.js';
import type { Channel, Message, User } from './stand-in/state.js';
import type { CommandHint, Described, Room, ShownChannel, ShownMessage, Update } from './wire.js';
import { wordingFor } from './wording.js';

function showChannel(channel: Channel): ShownChannel {
  const { id, name, thread } = channel;
  const kind = { type: channelType(channel), context: contextOf(channel) };
  return { id, name: name || BOT_USER.username, parentId: thread?.parentId ?? null, ...kind };
}

function showMessage(message: Message, viewer: User): ShownMessage {
  const { id, channelId, authorId, createdMs, content, components, origin } = message;
  return {
    id,
    channelId,
    authorId,
    createdMs,
    content,
    components,
    isPrivate: message.ownerId !== null,
    // Every player has every role.
    mentionsMe: message.mentions.some((target) => target === viewer.id || target.startsWith('&')),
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

/** One hint for each subcommand, described in the viewer's language. On a person's menu, the name is the description. */
function hintsIn(visit: Visit): CommandHint[] {
  const { locale } = visit.user;
  const describe = (each: Leaf | CommandOption): string =>
    (each.description_localizations?.[locale] ?? each.description) || (each.name_localizations?.[locale] ?? each.name);
  const commands = [CommandType.ChatInput, CommandType.User].flatMap((type) => commandsFor(visit, type));
  const leaves = commands.flatMap(({ command }) => [...leavesOf(command)]);
  return leaves.map(([name, leaf]) => ({
    name,
    description: describe(leaf),
    context: contextOf(visit.channel),
    isOnMenu: leaf.type === CommandType.User,
    options: leaf.options.map((option) => ({
      name: option.name,
      description: describe(option),
      isFile: option.type === OptionType.Attachment,
      values: valuesOf(option, visit),
    })),
  }));
}

function valuesOf({ type, choices = [] }: CommandOption, { world, user, channel }: Visit): Described[] {
  const users = [...world.state.users.values()];
  if (type === OptionType.Boolean) return ['true', 'false'].map((name) => ({ name, description: '' }));
  if (type === OptionType.Role) return world.rolesIn(channel).map(({ name }) => ({ name, description: '' }));
  const noteOn = ({ name }: User): string => (name.includes(':') ? name : '');
  if (type === OptionType.User)
    return users.map((each) => ({ name: handleOf(each, users), description: noteOn(each) }));
  return choices.map(({ name, name_localizations, value }) => ({
    name: String(value),
    description: name_localizations?.[user.locale] ?? name,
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
  /** Until the bot has logged in, the tabs say that the playground is not running. */
  #isBotAway = true;

  constructor(
    readonly standIn: StandIn,
    readonly suggestions: readonly string[],
  ) {
    standIn.events.on('message', (message, change) => this.#share(message, change === 'deleted'));
    for (const change of ['commands', 'channels', 'clock', 'user'] as const)
      standIn.events.on(change, () => this.#shareRoom());
    standIn.traffic.on('refusal', (refused) => refused.blame === 'bot' && this.#shareMistake(refused));
    standIn.events.once('login', () => {
      this.#isBotAway = false;
      this.#shareRoom();
    });
  }

  /** Returns how to close the tab. */
  open(playerId: string, language: string, send: Tab['send']): () => void {
    const { standIn } = this;
    const user = playerFor(standIn, playerId, language);
    if (!user) {
      const text = textOf(language)('playground-full', { max: MAX_PLAYERS });
      send({ kind: 'full', text, players: playersOf(standIn) });
      return () => {};
    }
    equip(standIn, user);
    const tab = { user, send };
    this.#tabs.add(tab);
    send({ kind: 'room', room: this.#roomOf(user) });
    const messages = [...standIn.state.channels.values()].flatMap((channel) => standIn.messages(user, channel));
    send({ kind: 'history', messages: messages.map((message) => showMessage(message, user)) });
    if (this.#unreadError) warn(tab, this.#unreadError);
    this.#unreadError = null;
    return () => this.#tabs.delete(tab);
  }

  /** Shows an error in every tab, or in the next to open if there is none. */
  warn(tell: Telling): void {
    if (this.#tabs.size === 0) this.#unreadError = tell;
    for (const tab of this.#tabs) warn(tab, tell);
  }

  #roomOf(user: User): Room {
    const { standIn: world, suggestions } = this;
    const { users, channels, guilds, aheadMs } = world.state;
    const open = [...channels.values()].filter(({ recipientId }) => (recipientId ?? user.id) === user.id);
    const oneOfEachContext = new Map(open.map((channel) => [contextOf(channel), channel]));
    return {
      wording: wordingFor(user.locale),
      me: user,
      players: [...users.values()],
      channels: open.map(showChannel).sort((one, other) => one.context - other.context),
      commands: [...oneOfEachContext.values()].flatMap((channel) => hintsIn({ world, user, channel })),
      roles: [...guilds.values()].flatMap(({ roles }) => roles),
      suggestions,
      aheadMs,
      isBotAway: this.#isBotAway,
    };
  }

  #shareRoom(): void {
    for (const { user, send } of this.#tabs) send({ kind: 'room', room: this.#roomOf(user) });
  }

  #share(message: Message, isDeleted: boolean): void {
    for (const { user, send } of this.#tabs) {
      if (!this.standIn.isFor(user, message)) continue;
      if (isDeleted || message.dismissed) send({ kind: 'gone', id: message.id });
      else send({ kind: 'message', message: showMessage(message, user) });
    }
  }

  // The reason may quote a private message, so it goes only to the player whose interaction it concerns.
  #shareMistake({ kind, path, reason, code, status }: Refused): void {
    const tell =
      kind === 'risky-form'
        ? telling('playground-risky', { reason })
        : telling('playground-refused', { code: String(code || status), reason });
    const cause = [...this.standIn.state.interactions.values()].find((each) => path.includes(tokenOf(each)));
    if (!cause) return this.warn(tell);
    for (const tab of this.#tabs) if (tab.user.id === cause.userId) warn(tab, tell);
  }
}

function warn({ user, send }: Tab, tell: Telling): void {
  send({ kind: 'error', text: tell(user.locale) });
}
