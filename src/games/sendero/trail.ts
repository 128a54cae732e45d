import { type CardId, cardOf, type Enemy, START, type Stats } from './cards.js';
import { type Choice, meet, unasked, type WhyIllegal } from './encounter.js';

/** A card that has been resolved, and the stats that it left. */
export interface Passage {
  readonly card: CardId;
  readonly choice: Choice | null;
  readonly before: Stats;
  readonly after: Stats;
}

type Phase =
  | { readonly kind: 'walking' | 'victory' | 'defeat' }
  | { readonly kind: 'combat'; readonly card: CardId; readonly enemy: Enemy }
  | { readonly kind: 'bargain'; readonly card: CardId };

/** What the traveller knows: everything but the cards to come. */
export interface TrailView {
  readonly stats: Stats;
  /** Counts a card that still waits for its choice. */
  readonly drawn: number;
  readonly passed: readonly Passage[];
  readonly phase: Phase;
}

export interface Trail extends TrailView {
  readonly deck: readonly CardId[];
}

export type Step<State = Trail> =
  { readonly ok: true; readonly trail: State } | { readonly ok: false; readonly refusal: WhyIllegal };

export function newTrail(deck: readonly CardId[]): Trail {
  return { deck, stats: START, drawn: 0, passed: [], phase: { kind: 'walking' } };
}

export function trailView({ stats, drawn, passed, phase }: Trail): TrailView {
  return { stats, drawn, passed, phase };
}

export function isOver({ phase }: TrailView): boolean {
  return phase.kind === 'victory' || phase.kind === 'defeat';
}

export function draw(trail: Trail): Step {
  if (isOver(trail)) return { ok: false, refusal: { code: 'run-over' } };
  const card = trail.deck[trail.drawn];
  if (trail.phase.kind !== 'walking' || !card) return { ok: false, refusal: { code: 'choice-pending' } };
  const next = { ...trail, drawn: trail.drawn + 1 };
  const { encounter } = cardOf(card);
  return encounter.kind === 'effect'
    ? resolve(next, card, null)
    : { ok: true, trail: { ...next, phase: { ...encounter, card } } };
}

/** Draws until a card needs a choice, is one to stop at, or ends the run. */
export function walkOn(trail: Trail, stops: readonly CardId[] = []): Step {
  const goesOn = ({ phase, passed }: Trail): boolean =>
    phase.kind === 'walking' && !stops.some((card) => card === passed.at(-1)?.card);
  let step = draw(trail);
  while (step.ok && goesOn(step.trail)) step = draw(step.trail);
  return step;
}

export function choose(trail: Trail, choice: Choice): Step {
  if (isOver(trail)) return { ok: false, refusal: { code: 'run-over' } };
  return 'card' in trail.phase ? resolve(trail, trail.phase.card, choice) : { ok: false, refusal: unasked(choice) };
}

/** Resolves a card that `drawn` already counts. */
export function resolve<State extends Trail>(trail: State, card: CardId, choice: Choice | null): Step<State> {
  const after = meet(trail.stats, cardOf(card).encounter, choice);
  if ('code' in after) return { ok: false, refusal: after };
  // Vida is checked first: dying on the last card is a defeat.
  const kind = after.vida === 0 ? 'defeat' : trail.drawn === trail.deck.length ? 'victory' : 'walking';
  const passed = [...trail.passed, { card, choice, before: trail.stats, after }];
  return { ok: true, trail: { ...trail, stats: after, passed, phase: { kind } } };
}
