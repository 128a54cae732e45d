import { type Card, type CardId, type Deck, SUITS, type Suit } from './cards.js';
import { OUR_DECK } from './deck.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
export const HAND_SIZES = { least: 3, most: 8 } as const;
/** The fewest cards that a deal leaves in the Draw Pile. */
const UNDEALT = 8;

/** Some decks and rules allow a round that never ends, so a table and the simulator stop one at this many moves. */
export const MOST_MOVES = 2000;

/** The house rules that are either on or off. The rulebook has them all off. */
export const SWITCHES = ['playDrawn', 'mayDraw', 'kindsMatch', 'reverseSkips'] as const;
type Switch = (typeof SWITCHES)[number];

export interface HouseRules extends Readonly<Record<Switch, boolean>> {
  readonly handSize: number;
}

export interface Rules extends HouseRules {
  readonly deck: Deck;
}

export const PRESET_NAMES = ['rulebook', 'brisk'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<Preset, HouseRules>> = {
  rulebook: { handSize: 6, playDrawn: false, mayDraw: false, kindsMatch: false, reverseSkips: false },
  brisk: { handSize: 5, playDrawn: true, mayDraw: false, kindsMatch: true, reverseSkips: true },
};

export const RULEBOOK: Rules = { ...PRESETS.rulebook, deck: OUR_DECK };

/** The preset that these rules amount to, if any. */
export function presetOf(house: HouseRules): Preset | null {
  const keys = ['handSize', ...SWITCHES] as const;
  return PRESET_NAMES.find((name) => keys.every((key) => PRESETS[name][key] === house[key])) ?? null;
}

/** The house rules that differ from the rulebook. */
export function differences(house: HouseRules): Partial<HouseRules> {
  const on = SWITCHES.filter((key) => house[key]).map((key) => [key, true] as const);
  return { ...(house.handSize !== RULEBOOK.handSize && { handSize: house.handSize }), ...Object.fromEntries(on) };
}

/** How many players the deck can deal to. */
export function maxSeats({ deck, handSize }: Rules): number {
  return Math.min(MAX_SEATS, Math.floor((deck.cards.length - UNDEALT) / handSize));
}

export type Move =
  | { readonly kind: 'play'; readonly card: CardId; readonly suit?: Suit }
  | { readonly kind: 'take'; readonly card: CardId }
  | { readonly kind: 'draw' | 'stop' };

/** A move as records write it: `grenth-3`, `abaddon-2:lyssa`, `draw`, `take:gold-dwayna` or `stop`. */
export function makeMoveText(move: Move): string {
  if (move.kind === 'play') return move.suit ? `${move.card}:${move.suit}` : move.card;
  return move.kind === 'take' ? `take:${move.card}` : move.kind;
}

/** The move that the text spells, legal or not, or null if it spells none. */
export function parseMove(deck: Deck, text: string): Move | null {
  if (text === 'draw' || text === 'stop') return { kind: text };
  const [first = '', second, ...rest] = text.split(':');
  if (rest.length > 0) return null;
  if (first === 'take') return second !== undefined && deck.byId.has(second) ? { kind: 'take', card: second } : null;
  if (!deck.byId.has(first)) return null;
  if (second === undefined) return { kind: 'play', card: first };
  const suit = SUITS.find((name) => name === second);
  return suit ? { kind: 'play', card: first, suit } : null;
}

export function isSameMove(one: Move, other: Move): boolean {
  if (one.kind === 'play') return other.kind === 'play' && one.card === other.card && one.suit === other.suit;
  return one.kind === 'take' ? other.kind === 'take' && one.card === other.card : one.kind === other.kind;
}

/** The ways to play a card: one, or one for each suit that an Abaddon can name. */
export function playsOf({ id: card, kind }: Card): Move[] {
  if (kind !== 'abaddon') return [{ kind: 'play', card }];
  return SUITS.map((suit) => ({ kind: 'play', card, suit }));
}
