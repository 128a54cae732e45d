import { HOUR_MS } from '../clock.js';
import { textOf } from '../text.js';
import { Impossible } from './errors.js';
import type { ScriptedPlayers } from './scripted.js';
import { ANSWER_WITHIN_MS, controlsOf, tap } from './stand-in/interactions.js';
import type { Upload } from './stand-in/message-body.js';
import { BOT_PERMISSIONS, type Permission } from './stand-in/payloads.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Channel, Interaction, Message, User } from './stand-in/state.js';
import type { Action } from './wire.js';
import { localeFor } from './wording.js';

const MAX_NAME = 32;
export const MAX_LINE = 2000;

/** What a tab's player can do. */
export class Actions {
  readonly #waiting = new Map<string, () => void>();
  #moving = Promise.resolve();

  constructor(
    readonly standIn: StandIn,
    readonly scripted: ScriptedPlayers,
    readonly moveClock: (aheadMs: number) => Promise<void>,
  ) {
    standIn.events.on('answer', ({ id }) => this.#waiting.get(id)?.());
  }

  visibleMessage(playerId: string, id: string): Message | undefined {
    const channels = [...this.standIn.state.channels.values()];
    const message = channels.find(({ messages }) => messages.has(id))?.messages.get(id);
    return message && !message.dismissed && this.standIn.isFor({ id: playerId }, message) ? message : undefined;
  }

  /** Settles once the bot has answered. Whatever stops the action is thrown as `Impossible`. */
  async act(playerId: string, action: Action, file?: Upload): Promise<void> {
    const { standIn } = this;
    const user = standIn.user(playerId);
    if (action.kind === 'profile') return this.#setProfile(user, action.name.trim(), action.locale);
    if (action.kind === 'line') return this.#write(user, action.channelId, action.line, file);
    if (action.kind === 'wait') return this.#wait(action.hours * HOUR_MS);
    if (action.kind === 'menu') {
      const target = standIn.user(action.targetId);
      return this.#answerTo(standIn.useMenu(user, { id: action.channelId }, action.name, target));
    }
    if (action.kind === 'fill') return this.scripted.join(standIn.channel(action.channelId), action.count, user.locale);
    const message = this.visibleMessage(playerId, action.messageId);
    if (!message) throw new Impossible('playground-message-gone');
    if (action.kind === 'dismiss') return standIn.dismiss(user, message);
    const isCurrent = controlsOf(message).some(({ custom_id }) => custom_id === action.customId);
    if (!isCurrent) throw new Impossible('playground-message-changed');
    return this.#answerTo(tap(standIn, playerId, message, action.customId, action.values));
  }

  /** The new time is saved first, so that no kill can set the clock back. */
  #wait(ms: number): Promise<void> {
    const { state, events } = this.standIn;
    const aheadMs = state.aheadMs + ms;
    state.aheadMs = aheadMs;
    events.emit('clock');
    this.#moving = this.#moving.then(() => this.moveClock(aheadMs));
    return this.#moving;
  }

  #setProfile(user: User, name: string, locale: string): void {
    if (name === '' || name.length > MAX_NAME) throw new Impossible('playground-bad-name', { max: MAX_NAME });
    if (locale !== localeFor(locale)) throw new Impossible('playground-unreadable');
    this.standIn.changeUser(user, { name, locale });
  }

  async #write(user: User, channelId: string, line: string, file?: Upload): Promise<void> {
    if (line.length > MAX_LINE) throw new Impossible('playground-too-long', { max: MAX_LINE });
    if (line.startsWith('/')) await this.#answerTo(this.standIn.command(user, { id: channelId }, line, file));
    else if (file) throw new Impossible('playground-file-needs-command');
    else this.standIn.say(user, { id: channelId }, line);
  }

  #answerTo({ id, command, answeredMs }: Interaction): Promise<void> {
    if (answeredMs !== null) return Promise.resolve();
    return new Promise<void>((resolve, reject) => {
      const fail = (): void => reject(new Impossible(command ? 'playground-no-response' : 'playground-failed'));
      const cancel = this.standIn.clock.after(ANSWER_WITHIN_MS, fail);
      this.#waiting.set(id, () => {
        cancel();
        resolve();
      });
    }).finally(() => this.#waiting.delete(id));
  }
}

export const MAX_PLAYERS = 12;
const MAX_THREADS = 30;
const CHANNEL_NAMES = ['playground', 'lounge'];
const ROLES = [
  ['Card players', true],
  ['Staff', false],
] as const;
const MODERATOR: readonly Permission[] = ['ManageGuild', 'ManageEvents', 'ManageMessages'];

/** Sets up the playground's server and group chat, or brings saved ones up to date. */
export function furnish(standIn: StandIn): void {
  standIn.userInstalls = true;
  const [guild = standIn.addGuild({ name: 'Playground', status: 'removed' })] = standIn.state.guilds.values();
  standIn.events.once('login', () => guild.status === 'removed' && standIn.setGuildStatus(guild, 'joined'));
  if (guild.roles.length === 0) for (const [name, mentionable] of ROLES) standIn.addRole(guild, name, mentionable);
  const channels = [...standIn.state.channels.values()];
  for (const name of CHANNEL_NAMES) {
    const channel = channels.find((each) => each.name === name && !each.thread) ?? standIn.addChannel(guild, name);
    guild.systemChannelId ??= channel.id;
    standIn.setBotPermissions(channel, BOT_PERMISSIONS);
  }
  if (!channels.some(({ kind }) => kind === 'group')) standIn.addChat();
  const [first] = playersOf(standIn);
  if (first) standIn.setPermissions(first, MODERATOR);
  standIn.events.on('channels', () => dropIdlestThread(standIn));
}

/** Bounds the saved file. */
function dropIdlestThread(standIn: StandIn): void {
  const threads = [...standIn.state.channels.values()].filter(({ thread }) => thread);
  const activeMs = ({ thread }: Channel): number => thread?.activeMs ?? 0;
  const [idlest] = threads.sort((one, other) => activeMs(one) - activeMs(other));
  if (idlest && threads.length > MAX_THREADS) standIn.deleteChannel(idlest);
}

/** The users whom a tab can play. The first is the moderator. */
export function playersOf(standIn: StandIn): User[] {
  return [...standIn.state.users.values()].filter(({ isScripted }) => !isScripted);
}

/** Gives a player the app on their own account, and a DM with the bot. */
export function equip(standIn: StandIn, user: User): void {
  if (!user.hasApp) standIn.changeUser(user, { hasApp: true });
  if (![...standIn.state.channels.values()].some(({ recipientId }) => recipientId === user.id)) standIn.addDm(user);
}

/** A tab that names nobody is the first player. One that names a stranger is a new player, or null if there is no room. */
export function playerFor(standIn: StandIn, playerId: string, language: string): User | null {
  const players = playersOf(standIn);
  const known = players.find(({ id }) => id === playerId || playerId === '');
  if (known || players.length >= MAX_PLAYERS) return known ?? null;
  return standIn.addUser({
    name: textOf(language)('playground-player', { number: players.length + 1 }),
    locale: localeFor(language),
    permissions: players.length > 0 ? [] : MODERATOR,
  });
}
