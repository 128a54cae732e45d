import { EventEmitter } from 'node:events';
import { hintsFor, showMessage, showPlayer } from './shown.js';
import { commandsFor } from './stand-in/command-line.js';
import { ANSWER_WITHIN_MS, controlsOf, tap, tokenOf } from './stand-in/interactions.js';
import { Impossible } from './stand-in/refusal.js';
import type { Refused, StandIn } from './stand-in/stand-in.js';
import type { Channel, Guild, Interaction, Message, User } from './stand-in/state.js';
import { isVisible } from './stand-in/world.js';
import type { Action, Update } from './wire.js';

const MAX_PLAYERS = 12;

interface Tab {
  readonly user: User;
  readonly send: (update: Update) => void;
}

/** The playground's one channel: what each tab is sent, and what its player can do. */
export class Chat {
  readonly events = new EventEmitter<{ change: [] }>();
  readonly #tabs = new Set<Tab>();
  readonly #waiting = new Map<string, () => void>();
  readonly #guild: Guild;
  readonly #channel: Channel;
  #unreadError: string | null = null;

  constructor(
    readonly standIn: StandIn,
    readonly suggestions: readonly string[],
  ) {
    const [guild = standIn.addGuild({ name: 'Playground' })] = standIn.state.guilds.values();
    const [channel = standIn.addChannel(guild, 'playground')] = standIn.state.channels.values();
    this.#guild = guild;
    this.#channel = channel;
    standIn.events.on('message', (message, change) => this.#share(message, change === 'deleted'));
    standIn.events.on('commands', () => this.#shareRoom());
    standIn.events.on('answer', ({ id }) => {
      this.#waiting.get(id)?.();
      this.events.emit('change');
    });
    standIn.traffic.on('refusal', (refused) => this.#shareRefusal(refused));
  }

  get #players(): User[] {
    return [...this.standIn.state.users.values()];
  }

  /** Opens a tab as the player with this id, as a `new` one, or else as the first. Returns how to close it. */
  open(playerId: string, language: string, send: Tab['send']): () => void {
    const [first] = this.#players;
    const isFull = this.#players.length >= MAX_PLAYERS;
    const needsPlayer = !first || (playerId === 'new' && !isFull);
    const user = needsPlayer ? this.#addPlayer(language) : (this.standIn.state.users.get(playerId) ?? first);
    const tab = { user, send };
    this.#tabs.add(tab);
    this.#sendRoom(tab);
    const messages = this.standIn.messages(user, this.#channel).map((message) => showMessage(message, user));
    send({ kind: 'history', messages });
    if (playerId === 'new' && isFull)
      send({ kind: 'error', text: `There is room for ${MAX_PLAYERS} players at most.` });
    if (this.#unreadError) send({ kind: 'error', text: this.#unreadError });
    this.#unreadError = null;
    return () => this.#tabs.delete(tab);
  }

  /** Shows an error in every tab, or in the next to open if there is none. */
  warn(text: string): void {
    if (this.#tabs.size === 0) this.#unreadError = text;
    for (const { send } of this.#tabs) send({ kind: 'error', text });
  }

  visibleMessage(playerId: string, id: string): Message | undefined {
    const message = this.#channel.messages.get(id);
    return message && isVisible(message, { id: playerId }) ? message : undefined;
  }

  /** Settles once the bot has answered. Whatever stops the action is thrown as `Impossible`. */
  async act(playerId: string, action: Action): Promise<void> {
    const { standIn } = this;
    const user = standIn.user(playerId);
    if (action.kind === 'profile') return this.#setProfile(user, action);
    if (action.kind === 'command') return this.#answerTo(standIn.command(user, this.#channel, action.line));
    const message = this.visibleMessage(playerId, action.messageId);
    if (!message) throw new Impossible('That message is gone.');
    if (action.kind === 'dismiss') return standIn.dismiss(user, message);
    const isCurrent = controlsOf(message).some(({ custom_id }) => custom_id === action.customId);
    if (!isCurrent) throw new Impossible('That message has just changed. Try again.');
    return this.#answerTo(tap(standIn, playerId, message, action.customId, action.values));
  }

  #answerTo({ id, command, answeredMs }: Interaction): Promise<void> {
    if (answeredMs !== null) return Promise.resolve();
    return new Promise<void>((resolve, reject) => {
      const failure = command ? 'The application did not respond.' : 'This interaction failed.';
      const cancel = this.standIn.clock.after(ANSWER_WITHIN_MS, () => reject(new Impossible(failure)));
      this.#waiting.set(id, () => {
        cancel();
        resolve();
      });
    }).finally(() => this.#waiting.delete(id));
  }

  #addPlayer(language: string): User {
    const number = this.#players.length + 1;
    const user = this.standIn.addUser({ permissions: number === 1 ? ['ManageMessages'] : [] });
    const isSpanish = /^es\b/i.test(language);
    this.#setProfile(user, {
      name: `${isSpanish ? 'Jugador' : 'Player'} ${number}`,
      locale: isSpanish ? 'es-ES' : 'en-US',
    });
    return user;
  }

  #setProfile(user: User, { name, locale }: Pick<User, 'name' | 'locale'>): void {
    Object.assign(user, { name, locale });
    if (user === this.#players[0]) this.#guild.locale = locale;
    this.#shareRoom();
  }

  #sendRoom({ user, send }: Tab): void {
    const players = this.#players;
    const registered = commandsFor(this.standIn, user, this.#channel);
    const commands = registered.flatMap(({ command }) => hintsFor(command, user, players));
    const room = { me: showPlayer(user), players: players.map(showPlayer), commands, suggestions: this.suggestions };
    send({ kind: 'room', room });
  }

  #shareRoom(): void {
    for (const tab of this.#tabs) this.#sendRoom(tab);
    this.events.emit('change');
  }

  #share(message: Message, isDeleted: boolean): void {
    for (const { user, send } of this.#tabs) {
      if (message.ownerId !== null && message.ownerId !== user.id) continue;
      if (isDeleted || message.dismissed) send({ kind: 'gone', id: message.id });
      else send({ kind: 'message', message: showMessage(message, user) });
    }
    this.events.emit('change');
  }

  // The reason may quote a private message, so it goes only to the player whose interaction it concerns.
  #shareRefusal({ path, reason, code, status }: Refused): void {
    const text = `Discord would refuse this (${code || status}). ${reason}`;
    const cause = [...this.standIn.state.interactions.values()].find((each) => path.includes(tokenOf(each)));
    if (!cause) return this.warn(text);
    for (const { user, send } of this.#tabs) if (user.id === cause.userId) send({ kind: 'error', text });
  }
}
