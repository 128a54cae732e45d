import { CARD_IDS, type CardId, cardOf, type Stats } from './cards.js';
import { type Choice, choicesAt, meet } from './encounter.js';
import { isOver, newTrail, resolve, type Step, type Trail, type TrailView, trailView } from './trail.js';

/** The cards on the left and on the right. A side is null once the deck has run out. */
type Fork = readonly [left: CardId | null, right: CardId | null];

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

const VIDA_PER_FUERZA = 2;
const VIDA_PER_RELIC = 0.5;
const DEATH = -1000;
/** A traveller late in a run, worn and rich, which is who a card that waits will meet. */
const LATER: Stats = { vida: 50, fuerza: 5, relics: 500 };

type Weighed = Move & { readonly gain: number };

/**
 * A rule of thumb: take the card that gains most from being met now and not later. So healing waits for a wound, a
 * hazard is met while it can be borne, and a joker while there are few Relics to lose.
 */
export function carefulMove({ fork, stats }: CrossroadsView): Move {
  const moves = fork.flatMap((card) => (card ? bestAt(card, stats) : []));
  return greatest(moves.map((move) => ({ ...move, gain: move.gain - bestAt(move.card, LATER).gain })));
}

/** The Devil's Bargain is taken to be lost. */
function bestAt(card: CardId, stats: Stats): Weighed {
  const { encounter } = cardOf(card);
  const weigh = (choice: Move['choice']): Weighed => {
    const after = meet(stats, encounter, choice);
    return { card, choice, gain: 'code' in after ? -Infinity : worth(after) - worth(stats) };
  };
  return greatest(choicesAt(encounter, 'tails').map(weigh));
}

function worth({ vida, fuerza, relics }: Stats): number {
  return vida === 0 ? DEATH : vida + VIDA_PER_FUERZA * fuerza + VIDA_PER_RELIC * relics;
}

function greatest(moves: readonly Weighed[]): Weighed {
  return moves.reduce((best, move) => (move.gain > best.gain ? move : best));
}
