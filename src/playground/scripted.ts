import { ComponentType } from 'discord-api-types/v10';
import { SECOND_MS } from '../clock.js';
import { Impossible } from './errors.js';
import type { Button, Select } from './stand-in/components.js';
import { controlsOf, tap } from './stand-in/interactions.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Channel, Message, User } from './stand-in/state.js';

/** Stars, one for each place at a game night. */
const NAMES =
  `Vega Sirius Rigel Altair Deneb Spica Capella Antares Castor Pollux Mira Polaris Regulus Canopus Procyon Bellatrix
  Mizar Alcor Algol Electra Maia Merope Atlas Alcyone Hadar Shaula Adhara Alnilam Mintaka Saiph Dubhe Merak Alioth Alkaid
  Kochab Thuban Hamal Mirach Almach Markab Enif Nunki Sabik Izar Gemma Albireo Sadr Naos`.split(/\s+/);
const LOOK_EVERY_MS = 400;
/** How long they read a changed message. The bot takes a quicker tap for the second half of a double tap. */
const READ_MS = 700;
const RETRY_MS = 5 * SECOND_MS;
/** They stop looking once nothing has happened for this long, or a week would take a million looks to pass. */
const QUIET_MS = 2 * RETRY_MS;

/** How the ids of the bot's buttons begin. This is all that scripted players know of it. */
const JOIN = 'night-join:';
const CHECK_IN = 'night-enter:';
const HAND = 'hand:';
const MOVE = 'move:';

function controlOn(message: Message, prefix: string): Button | Select | undefined {
  return controlsOf(message).find(({ custom_id, disabled }) => custom_id.startsWith(prefix) && !disabled);
}

export function isSignUp(message: Message): boolean {
  return controlOn(message, JOIN) !== undefined;
}

/** Users who join a game night, check in, open their hand when they are mentioned, and make the first move that it offers. */
export class ScriptedPlayers {
  /** Who has pressed Join, by the sign-up message's id. */
  readonly #joined = new Map<string, Set<User>>();
  /** Each player's last tap in each channel, so that they wait for its answer. */
  readonly #tapped = new Map<string, { readonly customId: string; readonly atMs: number }>();
  #cancel: (() => void) | null = null;
  #lookUntilMs = 0;

  constructor(readonly standIn: StandIn) {
    standIn.events.on('message', this.start).on('interaction', this.start);
  }

  get #users(): User[] {
    return [...this.standIn.state.users.values()].filter(({ isScripted }) => isScripted);
  }

  /** Has so many more of them join the channel's game night. */
  join(channel: Channel, count: number, locale: string): void {
    const signUp = [...channel.messages.values()].findLast(isSignUp);
    if (!signUp) throw new Impossible('playground-no-sign-up');
    const joined = this.#joined.get(signUp.id) ?? new Set();
    this.#joined.set(signUp.id, joined);
    const left = NAMES.length - joined.size;
    if (left === 0) throw new Impossible('playground-all-scripted-joined');
    if (!Number.isInteger(count) || count < 1 || count > left)
      throw new Impossible('playground-too-many-scripted', { left });
    for (let added = 0; added < count; added++) {
      const users = this.#users;
      const user =
        users.find((each) => !joined.has(each)) ??
        this.standIn.addUser({ name: NAMES[users.length], locale, isScripted: true });
      joined.add(user);
      this.#tap(user, signUp, JOIN);
    }
  }

  /** Sets them playing, if there are any. */
  readonly start = (): void => {
    this.#lookUntilMs = this.standIn.clock.now() + QUIET_MS;
    if (!this.#cancel && this.#users.length > 0) this.#keepLooking();
  };

  stop(): void {
    this.standIn.events.off('message', this.start).off('interaction', this.start);
    this.#cancel?.();
  }

  #keepLooking(): void {
    this.#cancel = this.standIn.clock.after(LOOK_EVERY_MS, () => {
      this.#cancel = null;
      if (this.standIn.clock.now() < this.#lookUntilMs) this.#keepLooking();
      const users = this.#users;
      for (const channel of this.standIn.state.channels.values()) {
        const messages = [...channel.messages.values()];
        for (const user of users) if (this.standIn.canAct(user, channel)) this.#look(user, messages);
      }
    });
  }

  #look(user: User, messages: readonly Message[]): void {
    const own = messages.findLast(({ ownerId }) => ownerId === user.id);
    const ping = messages.findLast(({ ownerId, mentions }) => ownerId === null && mentions.includes(user.id));
    if (ping && controlOn(ping, CHECK_IN)) return this.#tapOnceRead(user, ping, CHECK_IN);
    if (own && controlOn(own, MOVE)) return this.#tapOnceRead(user, own, MOVE);
    if (!ping || (own && BigInt(own.id) > BigInt(ping.id))) return;
    const way = [...messages, ping].findLast((message) => message.ownerId === null && controlOn(message, HAND));
    if (way) this.#tapOnceRead(user, way, HAND);
  }

  #tapOnceRead(user: User, message: Message, prefix: string): void {
    const nowMs = this.standIn.clock.now();
    const key = `${user.id} ${message.channelId}`;
    const last = this.#tapped.get(key);
    const customId = controlOn(message, prefix)?.custom_id ?? '';
    const shownMs = message.ownerId === null ? message.createdMs : (message.editedMs ?? message.createdMs);
    if (nowMs - shownMs < READ_MS || (last?.customId === customId && nowMs - last.atMs < RETRY_MS)) return;
    this.#tapped.set(key, { customId, atMs: nowMs });
    this.#tap(user, message, prefix);
  }

  #tap(user: User, message: Message, prefix: string): void {
    const control = controlOn(message, prefix);
    const values =
      control?.type === ComponentType.StringSelect ? control.options.slice(0, 1).map(({ value }) => value) : undefined;
    tap(this.standIn, user.id, message, control?.custom_id ?? '', values);
  }
}
