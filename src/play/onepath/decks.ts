import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Card, type Deck, EFFECTS, makeDeck, SUITS } from '../../games/onepath/cards.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { type HouseRules, PRESETS, type Rules } from '../../games/onepath/rules.js';
import type { Trial } from '../../games/onepath/trial.js';
import type { DeckRow } from '../../store/decks.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { makeGameKey } from '../hosting.js';
import { Refusal } from '../refusal.js';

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
const parsed = new WeakMap<Store, LRUCache<string, Deck>>();

export function rulesOf(store: Store, { house, deck }: RulesChoice): Rules {
  return { ...house, deck: deck ? storedDeck(store, deck.key) : OUR_DECK };
}

export function storedDeck(store: Store, key: string): Deck {
  const decks = parsed.get(store) ?? new LRUCache<string, Deck>({ max: 100 });
  const known = decks.get(key);
  if (known) return known;
  const row = store.decks.get(key);
  if (!row) throw new Error(`The deck ${key} is not in the database`);
  const deck = makeDeck(STORED_CARDS.parse(JSON.parse(row.cards)), row.name);
  parsed.set(store, decks.set(key, deck));
  return deck;
}

/** The decks that a host can pick besides ours: the server's, and then those of the operator's with other names. */
export function decksOnOffer(store: Store, scope: string): DeckName[] {
  const own = store.decks.offered(scope);
  return [...own, ...store.decks.offered(null).filter(({ name }) => own.every((deck) => deck.name !== name))];
}

/** A choice that was saved for games to come, with its deck as it now is, or with ours if it has gone. */
export function upToDate(store: Store, scope: string, { house, deck }: RulesChoice): RulesChoice {
  return { house, deck: (deck && decksOnOffer(store, scope).find(({ name }) => name === deck.name)) ?? null };
}

/** An open challenge shows the rules that its server would now deal it with, so it follows any change to those. */
export function redrawChallenges({ challenges, messages }: Store, scope: string | null): void {
  for (const id of challenges.openIds(scope)) messages.touch(makeGameKey('offer', id));
}

/** Offers the operator's decks in place of those from the last start. A table keeps the cards that it opened with. */
export function offerDecks(store: Store, decks: readonly Deck[]): void {
  store.transaction(() => {
    store.decks.offer(decks.map((deck) => rowOf(deck)));
    redrawChallenges(store, null);
  });
}

/** Two servers that upload the same file get a deck each. */
function rowOf(deck: Deck, scope = ''): DeckRow {
  const cards = JSON.stringify(deck.cards);
  const key = createHash('sha256').update(`${deck.name}\n${cards}${scope}`).digest('hex').slice(0, KEY_LENGTH);
  return { key, name: deck.name, cards };
}

export const MOST_SERVER_DECKS = 5;

/** What a worker made of an uploaded file. */
export interface Upload {
  readonly deck: Deck | null;
  /** Its faults or, with a deck, its notes. */
  readonly remarks: readonly string[];
  readonly trials: readonly Trial[];
}

/** Keeps an upload, so that its preview can add it even after a restart. Returns its key. */
export function draftDeck({ store, nowMs }: Context, scope: string, deck: Deck): string {
  const row = rowOf(deck, scope);
  store.decks.draft(scope, row, nowMs, MOST_SERVER_DECKS);
  return row.key;
}

/** It takes the place of the server's deck of the same name. */
export function addDeck({ store }: Context, scope: string, { key, name }: DeckName): void {
  const own = store.decks.offered(scope);
  const namesake = own.find((deck) => deck.name === name);
  if (!namesake && own.length >= MOST_SERVER_DECKS) throw new Refusal('five-decks');
  store.decks.setOffered(scope, key, true);
  if (namesake && namesake.key !== key) store.decks.setOffered(scope, namesake.key, false);
  redrawChallenges(store, scope);
}

export function removeDeck({ store }: Context, scope: string, key: string): void {
  store.decks.setOffered(scope, key, false);
  redrawChallenges(store, scope);
}
