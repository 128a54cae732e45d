import {
  ApplicationCommandType as CommandType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { equip, MAX_PLAYERS, playerFor, playersOf } from './actions.js';
import { type Telling, tell } from './errors.js';
import { isSignUp } from './scripted.js';
import { commandsFor, contextOf, handleOf, type Visit } from './stand-in/command-line.js';
import { type Command, type CommandOption, isBranch } from './stand-in/commands.js';
import { tokenOf } from './stand-in/interactions.js';
import { BOT_USER, channelType } from './stand-in/payloads.js';
import type { Refused, StandIn } from './stand-in/stand-in.js';
import type { Channel, Message, User } from './stand-in/state.js';
import type { CommandHint, Player, Room, ShownChannel, ShownMessage, Update } from './wire.js';
import { wordingFor } from './wording.js';

function showPlayer({ id, name, locale, isScripted }: User): Player {
  return { id, name, locale, isScripted };
}

function showChannel(channel: Channel): ShownChannel {
  const { id, name, thread } = channel;
  return {
    id,
    name: name || BOT_USER.username,
    parentId: thread?.parentId ?? null,
    type: channelType(channel),
    context: contextOf(channel),
  };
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
    isLoading: (message.flags & MessageFlags.Loading) !== 0,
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

function hintsIn(visit: Visit): CommandHint[] {
  return [CommandType.ChatInput, CommandType.User].flatMap((type) =>
    commandsFor(visit, type)
      .flatMap(({ command }) => hintsFor(command, visit))
      .map((hint) => ({ ...hint, context: contextOf(visit.channel), isOnMenu: type === CommandType.User })),
  );
}

/** One hint for each subcommand, described in the viewer's language. On a person's menu, the name is the description. */
function hintsFor(node: Command | CommandOption, visit: Visit): Omit<CommandHint, 'context' | 'isOnMenu'>[] {
  const { locale } = visit.user;
  const describe = (each: Command | CommandOption): string =>
    (each.description_localizations?.[locale] ?? each.description) || (each.name_localizations?.[locale] ?? each.name);
  const { name, options = [] } = node;
  if (options.some(isBranch)) {
    const hints = options.flatMap((branch) => hintsFor(branch, visit));
    return hints.map((hint) => ({ ...hint, name: `${name} ${hint.name}` }));
  }
  const hinted = options.map((option) => ({
    name: option.name,
    description: describe(option),
    isFile: option.type === OptionType.Attachment,
    values: valuesOf(option, visit),
  }));
  return [{ name, description: describe(node), options: hinted }];
}

function valuesOf(
  { type, choices = [] }: CommandOption,
  { world, user, channel }: Visit,
): CommandHint['options'][number]['values'] {
  const users = [...world.state.users.values()];
  if (type === OptionType.Boolean) return ['true', 'false'].map((name) => ({ name, description: '' }));
  if (type === OptionType.Role) return world.rolesIn(channel).map(({ name }) => ({ name, description: '' }));
  if (type === OptionType.User) {
    return users.map((each) => ({
      name: handleOf(each, users),
      description: each.name.includes(':') ? each.name : '',
    }));
  }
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
  #isBotAway = false;

  constructor(
    readonly standIn: StandIn,
    readonly suggestions: readonly string[],
  ) {
    standIn.events.on('message', (message, change) => this.#share(message, change === 'deleted'));
    for (const change of ['commands', 'channels', 'clock', 'user'] as const)
      standIn.events.on(change, () => this.#shareRoom());
    standIn.traffic.on('refusal', (refused) => refused.blame === 'bot' && this.#shareMistake(refused));
  }

  /** Has the tabs say that the playground is not running, until the bot has logged in. */
  awaitBot(): void {
    this.#isBotAway = true;
    this.standIn.events.once('login', () => {
      this.#isBotAway = false;
      this.#shareRoom();
    });
  }

  /** Returns how to close the tab. */
  open(playerId: string, language: string, send: Tab['send']): () => void {
    const { standIn } = this;
    const user = playerFor(standIn, playerId, language);
    if (!user) {
      const text = tell((say) => say('playground-full', { max: MAX_PLAYERS }), language);
      send({ kind: 'full', text, players: playersOf(standIn).map(showPlayer) });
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
  warn(telling: Telling): void {
    if (this.#tabs.size === 0) this.#unreadError = telling;
    for (const tab of this.#tabs) warn(tab, telling);
  }

  #roomOf(user: User): Room {
    const { standIn: world, suggestions } = this;
    const { users, channels, guilds, aheadMs } = world.state;
    const open = [...channels.values()].filter(({ recipientId }) => (recipientId ?? user.id) === user.id);
    const oneOfEachContext = new Map(open.map((channel) => [contextOf(channel), channel]));
    return {
      wording: wordingFor(user.locale),
      me: showPlayer(user),
      players: [...users.values()].map(showPlayer),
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
    const telling: Telling = (say) =>
      kind === 'risky-form'
        ? say('playground-risky', { reason })
        : say('playground-refused', { code: String(code || status), reason });
    const cause = [...this.standIn.state.interactions.values()].find((each) => path.includes(tokenOf(each)));
    if (!cause) return this.warn(telling);
    for (const tab of this.#tabs) if (tab.user.id === cause.userId) warn(tab, telling);
  }
}

function warn({ user, send }: Tab, telling: Telling): void {
  send({ kind: 'error', text: tell(telling, user.locale) });
}
