import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Card, type Deck, EFFECTS, makeDeck, SUITS } from '../../games/onepath/cards.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { type HouseRules, PRESETS, type Rules } from '../../games/onepath/rules.js';
import type { DeckRow } from '../../store/decks.js';
import type { Store } from '../../store/store.js';

/** Names a stored deck. Its key comes from its cards, so what it names can never change. */
export interface DeckName {
  readonly key: string;
  readonly name: string;
}

/** Rules as a table or a server stores them. A null deck is the first built-in one, for ever. */
export interface RulesChoice {
  readonly house: HouseRules;
  readonly deck: DeckName | null;
}

export const RULEBOOK_CHOICE: RulesChoice = { house: PRESETS.rulebook, deck: null };

export const RULES_CHOICE: z.ZodType<RulesChoice> = z.object({
  house: z.object({
    handSize: z.int(),
    playDrawn: z.boolean(),
    mayDraw: z.boolean(),
    kindsMatch: z.boolean(),
    reverseSkips: z.boolean(),
  }),
  deck: z.object({ key: z.string(), name: z.string() }).nullable(),
});

const face = {
  id: z.string(),
  points: z.int(),
  name: z.string(),
  names: z.record(z.string(), z.string()),
  icon: z.string().nullable(),
};
const plain = { ...face, suit: z.enum(SUITS), number: z.null(), effect: z.null() };

const STORED_CARDS: z.ZodType<Card[]> = z.array(
  z.discriminatedUnion('kind', [
    z.object({ ...plain, kind: z.literal('creature'), number: z.int() }),
    z.object({ ...plain, kind: z.literal('boss'), number: z.int() }),
    z.object({ ...plain, kind: z.literal('dirge'), effect: z.enum(EFFECTS) }),
    z.object({ ...plain, kind: z.enum(['bronze', 'silver', 'gold']) }),
    z.object({ ...plain, kind: z.literal('abaddon'), suit: z.null() }),
  ]),
);

const KEY_LENGTH = 16;
const parsed = new WeakMap<Store, Map<string, Deck>>();

export function rulesOf(store: Store, { house, deck }: RulesChoice): Rules {
  return { ...house, deck: deck ? storedDeck(store, deck) : OUR_DECK };
}

function storedDeck(store: Store, { key, name }: DeckName): Deck {
  const decks = parsed.get(store) ?? new Map<string, Deck>();
  const known = decks.get(key);
  if (known) return known;
  const row = store.decks.get(key);
  if (!row) throw new Error(`The deck ${name} (${key}) is not in the database`);
  const deck = makeDeck(STORED_CARDS.parse(JSON.parse(row.cards)), row.name);
  parsed.set(store, decks.set(key, deck));
  return deck;
}

/** The decks that a host can pick besides ours, by name. */
export function decksOnOffer(store: Store): DeckName[] {
  return store.decks.offered();
}

/** A choice that was saved for games to come, with its deck as the file now is, or with ours if the file has gone. */
export function upToDate(store: Store, { house, deck }: RulesChoice): RulesChoice {
  return { house, deck: (deck && decksOnOffer(store).find(({ name }) => name === deck.name)) ?? null };
}

/** Puts these decks on offer in place of those from the last start. A table keeps the cards that it was opened with. */
export function offerDecks(store: Store, decks: readonly Deck[]): void {
  store.transaction(() => {
    store.decks.offer(decks.map(rowOf));
    store.decks.prune();
  });
}

function rowOf(deck: Deck): DeckRow {
  const cards = JSON.stringify(deck.cards);
  const key = createHash('sha256').update(`${deck.name}\n${cards}`).digest('hex').slice(0, KEY_LENGTH);
  return { key, name: deck.name, cards };
}
