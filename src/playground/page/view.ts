import type { CommandHint, Room, ShownChannel, ShownMessage } from '../wire.js';
import { drawChannels, drawFrame } from './frame.js';
import { Log } from './log.js';
import { drawMessage } from './message.js';

/** All that the player may see, and the one channel or thread of it that is open. The address names both. */
export class View {
  readonly messages = new Map<string, ShownMessage>();
  readonly #log = new Log();
  /** Channels where the player has been mentioned since they last looked. */
  readonly #calling = new Set<string>();

  constructor(public room: Room) {
    addEventListener('popstate', () => this.#arrive());
  }

  get channel(): ShownChannel | undefined {
    const wanted = new URLSearchParams(location.search).get('channel');
    return this.room.channels.find(({ id }) => id === wanted) ?? this.room.channels[0];
  }

  /** Those that the open channel offers. */
  get commands(): CommandHint[] {
    return this.room.commands.filter(({ context }) => context === this.channel?.context);
  }

  setRoom(room: Room): void {
    this.room = room;
    // A reload or a restart then keeps the tab's player and place.
    history.replaceState(null, '', this.#addressOf(this.channel?.id));
    this.#drawAll();
  }

  go(channelId: string): void {
    if (channelId !== this.channel?.id) history.pushState(null, '', this.#addressOf(channelId));
    this.#arrive();
  }

  setHistory(messages: readonly ShownMessage[]): void {
    this.messages.clear();
    for (const message of messages) this.messages.set(message.id, message);
    this.#drawAll();
  }

  show(message: ShownMessage): void {
    const { id, channelId, isPrivate, used, authorId } = message;
    const isNew = !this.messages.has(id);
    this.messages.set(id, message);
    if (isNew && message.mentionsMe) this.#calling.add(channelId);
    this.#redraw(message);
    const isMine = isPrivate || (used?.userId ?? authorId) === this.room.me.id;
    if (isNew && isMine && channelId === this.channel?.id) this.#log.scrollToBottom();
  }

  remove(id: string): void {
    const message = this.messages.get(id);
    this.messages.delete(id);
    this.#log.remove(id);
    if (message) this.#redraw(message);
  }

  #addressOf(channelId: string | undefined): string {
    const { me, channels } = this.room;
    return `/?player=${me.id}${channelId === channels[0]?.id ? '' : `&channel=${channelId}`}`;
  }

  #arrive(): void {
    this.#drawAll();
    this.#log.scrollToBottom();
  }

  #in(channelId: string | undefined): ShownMessage[] {
    return [...this.messages.values()].filter((message) => message.channelId === channelId);
  }

  #article(message: ShownMessage): HTMLElement {
    return drawMessage(message, this.room, () => this.#in(message.id).filter(({ isPrivate }) => !isPrivate).length);
  }

  /** Draws a message, or the one that its thread hangs on, whichever is in the open channel. */
  #redraw({ id, channelId }: ShownMessage): void {
    for (const message of [this.messages.get(id), this.messages.get(channelId)]) {
      if (message && message.channelId === this.channel?.id) this.#log.show(message.id, this.#article(message));
    }
    this.#drawChannels();
  }

  #drawAll(): void {
    drawFrame(this.room, this.commands);
    this.#log.replaceAll(new Map(this.#in(this.channel?.id).map((message) => [message.id, this.#article(message)])));
    this.#drawChannels();
  }

  #drawChannels(): void {
    const { channel } = this;
    if (!channel) return;
    this.#calling.delete(channel.id);
    const hasSignUp = this.#in(channel.id).some(({ isSignUp }) => isSignUp);
    drawChannels(this.room.channels, { open: channel, calling: this.#calling, hasSignUp });
  }
}
