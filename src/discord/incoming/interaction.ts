import {
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  MessageFlags,
  type PermissionFlagsBits,
} from 'discord-api-types/v10';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Context, User } from '../../play/context.js';
import { Refusal } from '../../play/refusal.js';
import { sharedLocale } from '../../play/server/settings.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { Message, NewMessage } from '../../store/messages.js';
import { type Text, textOf } from '../../text.js';
import type { Screen } from '../../views/screen.js';
import { markerOf } from '../outgoing/payload.js';
import { holds, type Place } from './place.js';

/** A screen that never changes by itself: a new private message, a new public one, or in place of the tapped one. */
export interface FixedAnswer {
  readonly kind: 'reply' | 'share' | 'replace';
  readonly screen: Screen;
}

/** A message that is kept up to date: a new one, or the one that was tapped. */
export interface FollowedAnswer {
  readonly kind: 'open' | 'refresh';
  readonly messageId: number;
  /** Whether a second tap, hard on this one, would land on a choice that the player has not seen. */
  readonly guarded: boolean;
}

/** Each of these is one request, which carries the new screen. */
export type ReadyAnswer = FixedAnswer | FollowedAnswer | { readonly kind: 'acknowledge' };

/** An answer that waits for work outside the transaction. */
export interface LaterAnswer {
  readonly kind: 'later';
  readonly finish: Promise<(interaction: Interaction) => Answer>;
  readonly progress: Screen | null;
}

/** How a tap or a command is answered. */
export type Answer = ReadyAnswer | LaterAnswer;

/**
 * Waits for a worker, and then runs `finish` in a transaction of its own, where the game may have moved on.
 * A `progress` screen is shown at once, in private, and the screen that `finish` returns takes its place. Without one,
 * a tap that waits long is acknowledged, after which `finish` can only refresh or replace the tapped message, and a
 * refusal goes unsaid. It can never open a message that is kept up to date.
 */
export function later<Value>(
  work: Promise<Value>,
  finish: (interaction: Interaction, value: Value) => Answer,
  progress: Screen | null = null,
): Answer {
  const done = (value: Value) => (interaction: Interaction) => finish(interaction, value);
  const failed = (error: unknown) => () => {
    throw error;
  };
  return { kind: 'later', finish: work.then(done, failed), progress };
}

export function reply(screen: Screen): Answer {
  return { kind: 'reply', screen };
}

export function replace(screen: Screen): Answer {
  return { kind: 'replace', screen };
}

/** Answers a tap and changes nothing on screen. */
export function acknowledge(): Answer {
  return { kind: 'acknowledge' };
}

/** Makes `Interaction.tooSoon` true for taps on this message, until a moment after Discord has shown it. */
export function guarded(answer: Answer): Answer {
  return 'messageId' in answer ? { ...answer, guarded: true } : answer;
}

export type RawInteraction = APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction;

export type Person = Pick<User, 'userId' | 'name'>;

/** Discord's 15 minutes, less a margin for a request on its way. */
const TOKEN_LIFE_MS = 15 * MINUTE_MS - 15 * SECOND_MS;

export function userOf({ member, user, guild_id, channel, locale }: RawInteraction): User {
  const account = member?.user ?? user;
  if (!account) throw new Error('An interaction names no user');
  return {
    userId: account.id,
    name: member?.nick ?? account.global_name ?? account.username,
    scope: guild_id ?? DM_SCOPE,
    channelId: channel.id,
    locale,
    moderator: member !== undefined && holds(member.permissions, 'ManageMessages'),
  };
}

/** What the router knows that the interaction does not say. */
export interface Background {
  readonly place: Place;
  readonly tooSoon: boolean;
  readonly mayOpen: () => boolean;
}

/** One tap or command, inside its transaction: who it is from, and the ways to answer with a message that lives on. */
export class Interaction {
  readonly user: User;
  readonly text: Text;
  readonly place: Place;
  readonly #background: Background;
  #counted = false;

  constructor(
    readonly context: Context,
    readonly raw: RawInteraction,
    background: Background,
  ) {
    this.user = userOf(raw);
    this.text = textOf(raw.locale);
    this.place = background.place;
    this.#background = background;
  }

  /** Whether the tap was on a message that only this player can see. */
  get tappedInPrivate(): boolean {
    return ((this.raw.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** Whether the tap came hard on a `guarded` answer, before its player could have seen what they were pressing. */
  get tooSoon(): boolean {
    return this.#background.tooSoon;
  }

  /** All that was picked from a menu. */
  get picked(): readonly string[] {
    const { data } = this.raw;
    return 'values' in data ? data.values : [];
  }

  /** Whether the user holds a permission in this channel. In a DM nobody does. */
  userHolds(permission: keyof typeof PermissionFlagsBits): boolean {
    const { member } = this.raw;
    return member !== undefined && holds(member.permissions, permission);
  }

  /** Whose figures to show. Games played in DMs are nobody else's business. */
  lookUp(person: Person | null): Person {
    return person && this.place.inServer ? person : this.user;
  }

  /** Refuses a player who has opened too much in this minute. An answer that is a public message counts by itself. */
  countOpening(): void {
    if (!this.#counted && !this.#background.mayOpen()) throw new Refusal('too-many-openings');
    this.#counted = true;
  }

  /** Answers with a public copy of a screen, in the language of shared messages. It never changes, so it is posted once. */
  share(draw: (text: Text) => Screen): Answer {
    const { store } = this.context;
    this.countOpening();
    store.channels.record(this.place);
    const screen = draw(textOf(sharedLocale(store, this.place.id, this.user.locale)));
    if (!store.spent.add(JSON.stringify([this.raw.message?.id ?? this.raw.id, screen]), this.context.nowMs))
      throw new Refusal('already-shared');
    return { kind: 'share', screen };
  }

  /** Answers with a new message, which takes the place of any in its role. */
  open(message: NewMessage): Answer {
    return this.openAdded(this.context.store.messages.replace(message));
  }

  /** Answers with a message that has been added to the store and not yet posted. */
  openAdded(messageId: number): Answer {
    if (!this.context.store.messages.get(messageId)?.private) this.countOpening();
    return this.#answerWith('open', messageId);
  }

  /**
   * Answers by bringing the tapped message up to date. If the store has lost sight of it, it is followed again as
   * `message`; but a public one whose role has since been filled is a stray, and is deleted.
   */
  refresh(message: NewMessage): Answer {
    const { messages } = this.context.store;
    const discordId = this.raw.message?.id ?? null;
    const siblings = messages.of(message.gameKey).filter(({ channelId }) => channelId === message.channelId);
    const known = siblings.find((sibling) => this.#isTapped(sibling) && sibling.ownerId === message.ownerId);
    const id = known?.id ?? messages.add(message, discordId);
    if (known && known.discordId === null && discordId !== null) messages.setDiscordId(id, discordId);
    if (known && message.locale !== null && known.locale !== message.locale) messages.setLocale(id, message.locale);
    const filled = siblings.some(({ role, retired }) => role === message.role && !retired);
    if (!known && !message.private && filled) messages.retire(id);
    return this.#answerWith('refresh', id);
  }

  #isTapped({ id, discordId }: Message): boolean {
    const tapped = this.raw.message;
    return discordId === null ? tapped?.components?.[0]?.id === markerOf(id) : tapped?.id === discordId;
  }

  #answerWith(kind: 'open' | 'refresh', messageId: number): Answer {
    const { store, nowMs } = this.context;
    store.channels.record(this.place);
    store.tokens.add(messageId, { token: this.raw.token, expiresAtMs: nowMs + TOKEN_LIFE_MS });
    return { kind, messageId, guarded: false };
  }
}
