import { CARD_IDS, type CardId } from './cards.js';
import type { Choice } from './encounter.js';
import { isOver, newTrail, resolve, type Step, type Trail, type TrailView, trailView } from './trail.js';

/** The cards on the left and on the right. A side is null once the deck has run out. */
export type Fork = readonly [left: CardId | null, right: CardId | null];

export interface CrossroadsView extends TrailView {
  readonly fork: Fork;
}

/** Our variant: two cards lie face up, and the traveller meets either. `drawn` counts the cards resolved. */
export interface Crossroads extends Trail, CrossroadsView {}

export interface Move {
  readonly card: CardId;
  readonly choice: Choice | null;
}

export function newCrossroads(deck: readonly CardId[]): Crossroads {
  return { ...newTrail(deck), fork: [deck[0] ?? null, deck[1] ?? null] };
}

export function crossroadsView(trail: Crossroads): CrossroadsView {
  return { ...trailView(trail), fork: trail.fork };
}

/** Meets a card. The other keeps its side, and a new card is turned up beside it. */
export function take(trail: Crossroads, { card, choice }: Move): Step<Crossroads> {
  if (isOver(trail)) return { ok: false, refusal: { code: 'run-over' } };
  const [left, right] = trail.fork;
  if (card !== left && card !== right) return { ok: false, refusal: { code: 'not-face-up' } };
  const next = trail.deck[trail.drawn + trail.fork.length] ?? null;
  const fork: Fork = card === left ? [next, right] : [left, next];
  return resolve({ ...trail, fork, drawn: trail.drawn + 1 }, card, choice);
}

/** In the order of a new deck, which says nothing of the order to come. */
export function unseenCards({ passed, fork }: CrossroadsView): CardId[] {
  const seen = new Set([...passed.map(({ card }) => card), ...fork]);
  return CARD_IDS.filter((card) => !seen.has(card));
}
