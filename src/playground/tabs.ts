import { type Telling, tell } from './errors.js';
import { MAX_PLAYERS, playerFor, playersOf } from './guild.js';
import { showMessage, showPlayer, showRoom } from './shown.js';
import { tokenOf } from './stand-in/interactions.js';
import type { Refused, StandIn } from './stand-in/stand-in.js';
import type { Message, User } from './stand-in/state.js';
import type { Update } from './wire.js';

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
