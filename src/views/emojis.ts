import { createHash } from 'node:crypto';
import { areAlike, type Card, SUITS } from '../games/onepath/cards.js';
import { OUR_DECK } from '../games/onepath/deck.js';
import type { Suit as SenderoSuit } from '../games/sendero/cards.js';
import { godOf } from './card-names.js';
import type { EmojiPicture, EmojiSubject, God } from './pictures/picture.js';
import { ownEmoji } from './screen.js';

/** Raise this after changing how emojis are drawn, and every bot will upload them again. */
const DESIGN = 1;

const GOD_UNICODE: Readonly<Record<God, string>> = {
  dwayna: '🔷',
  melandru: '🌿',
  grenth: '💀',
  lyssa: '🎭',
  balthazar: '🔥',
  abaddon: '👁️',
};
const SUIT_NAMES = { H: 'hearts', D: 'diamonds', C: 'clubs', S: 'spades' } as const;
const SUIT_UNICODE = { H: '♥️', D: '♦️', C: '♣️', S: '♠️' } as const;
/** Pictures mark each seat with the same colour and shape, in place of a name. */
const SEAT_UNICODE = ['🔴', '🟦', '💚', '⭐', '🌸', '🔶', '❄️', '☂️'];

export interface Emoji {
  /** Ends in a fingerprint of the picture, so that Discord's list of names shows which are missing or changed. */
  readonly name: string;
  readonly picture: EmojiPicture;
}

function emojiOf(stem: string, subject: EmojiSubject): [string, Emoji] {
  const fingerprint = createHash('sha256').update(JSON.stringify([DESIGN, subject]));
  const name = `${stem.replaceAll('-', '_')}_v${fingerprint.digest('hex').slice(0, 4)}`;
  return [stem, { name, picture: { kind: 'emoji', ...subject } }];
}

/** The few that any game needs come first, since they are uploaded in this order. */
const BY_STEM = new Map([
  ...[...SUITS, 'abaddon' as const].map((god) => emojiOf(god, { of: 'god', god })),
  ...(['H', 'D', 'C', 'S'] as const).map((suit) => emojiOf(SUIT_NAMES[suit], { of: 'suit', suit })),
  emojiOf('joker', { of: 'suit', suit: null }),
  ...OUR_DECK.cards.map((card) => emojiOf(card.id, { of: 'card', card: { ...card, name: '', names: {} } })),
]);

export const OUR_EMOJIS: readonly Emoji[] = [...BY_STEM.values()];

function nameOf(stem: string): string {
  return BY_STEM.get(stem)?.name ?? stem;
}

/** Whether the card's emoji shows its number. Another deck may reuse an id of ours for a different card. */
export function hasOwnEmoji(card: Card): boolean {
  const ours = OUR_DECK.byId.get(card.id);
  return ours !== undefined && areAlike(ours, card) && ours.icon === card.icon;
}

/** For a thumbnail. A card of another deck has its god's. */
export function cardEmojiName(card: Card): string {
  return nameOf(hasOwnEmoji(card) ? card.id : godOf(card));
}

export function cardEmoji(card: Card): string {
  return ownEmoji(cardEmojiName(card), GOD_UNICODE[godOf(card)]);
}

export function godEmoji(god: God): string {
  return ownEmoji(nameOf(god), GOD_UNICODE[god]);
}

/** A suit of El Sendero del Norte, or the joker for null. */
export function suitEmoji(suit: SenderoSuit | null): string {
  return suit ? ownEmoji(nameOf(SUIT_NAMES[suit]), SUIT_UNICODE[suit]) : ownEmoji(nameOf('joker'), '🃏');
}

export function seatEmoji(seat: number): string {
  return SEAT_UNICODE[seat] ?? '';
}
