import { type CardId, cardOf, type Enemy, MAX_FUERZA, MAX_VIDA, START, type Stats } from './cards.js';

export const DAMAGE_PER_FUERZA = 15;
export const WOUND_DIVISOR = 4;
export const FLEE_FUERZA = 2;
export const BARGAIN = { relics: 200, vida: 40, lowestWinningRoll: 4 } as const;

export const COIN = ['heads', 'tails'] as const;
export const DIE = [1, 2, 3, 4, 5, 6] as const;
/** How the coin or the die fell. */
export type Throw = (typeof COIN)[number] | (typeof DIE)[number];
export type Choice = 'attack' | 'flee' | Throw;

/** A card that has been resolved, and the stats that it left. */
export interface Passage {
  readonly card: CardId;
  readonly choice: Choice | null;
  readonly before: Stats;
  readonly after: Stats;
}

export type Phase =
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

export type Refusal =
  | { readonly code: 'run-over' | 'choice-pending' | 'no-enemy' | 'no-bargain' }
  | { readonly code: 'too-little-fuerza'; readonly needed: number };

export type Step = { readonly ok: true; readonly trail: Trail } | { readonly ok: false; readonly refusal: Refusal };

export function newTrail(deck: readonly CardId[]): Trail {
  return { deck, stats: START, drawn: 0, passed: [], phase: { kind: 'walking' } };
}

export function trailView({ stats, drawn, passed, phase }: Trail): TrailView {
  return { stats, drawn, passed, phase };
}

export function isOver({ phase }: TrailView): boolean {
  return phase.kind === 'victory' || phase.kind === 'defeat';
}

export function attackCost(enemy: Enemy): { fuerza: number; vida: number } {
  return { fuerza: Math.ceil(enemy.hp / DAMAGE_PER_FUERZA), vida: Math.floor(enemy.damage / WOUND_DIVISOR) };
}

export function fleeCost(enemy: Enemy): { fuerza: number; vida: number } {
  return { fuerza: FLEE_FUERZA, vida: enemy.damage };
}

export function winsBargain(fell: Throw): boolean {
  return typeof fell === 'number' ? fell >= BARGAIN.lowestWinningRoll : fell === 'heads';
}

export function draw(trail: Trail): Step {
  if (isOver(trail)) return { ok: false, refusal: { code: 'run-over' } };
  const card = trail.deck[trail.drawn];
  if (trail.phase.kind !== 'walking' || !card) return { ok: false, refusal: { code: 'choice-pending' } };
  const next = { ...trail, drawn: trail.drawn + 1 };
  const { encounter } = cardOf(card);
  if (encounter.kind !== 'effect') return { ok: true, trail: { ...next, phase: { ...encounter, card } } };
  const stats = { ...plus(trail.stats, encounter.add), ...encounter.set };
  return resolve(next, card, null, encounter.halvesRelics ? { ...stats, relics: Math.floor(stats.relics / 2) } : stats);
}

/** Draws until a card needs a choice or the run ends. */
export function walkOn(trail: Trail): Step {
  let step = draw(trail);
  while (step.ok && step.trail.phase.kind === 'walking') step = draw(step.trail);
  return step;
}

export function choose(trail: Trail, choice: Choice): Step {
  const { phase, stats } = trail;
  if (isOver(trail)) return { ok: false, refusal: { code: 'run-over' } };
  if (choice !== 'attack' && choice !== 'flee') {
    if (phase.kind !== 'bargain') return { ok: false, refusal: { code: 'no-bargain' } };
    const outcome = winsBargain(choice) ? { relics: BARGAIN.relics } : { vida: -BARGAIN.vida };
    return resolve(trail, phase.card, choice, plus(stats, outcome));
  }
  if (phase.kind !== 'combat') return { ok: false, refusal: { code: 'no-enemy' } };
  const cost = choice === 'attack' ? attackCost(phase.enemy) : fleeCost(phase.enemy);
  if (choice === 'attack' && stats.fuerza < cost.fuerza) {
    return { ok: false, refusal: { code: 'too-little-fuerza', needed: cost.fuerza } };
  }
  return resolve(trail, phase.card, choice, plus(stats, { fuerza: -cost.fuerza, vida: -cost.vida }));
}

function plus(stats: Stats, { vida = 0, fuerza = 0, relics = 0 }: Partial<Stats>): Stats {
  return { vida: stats.vida + vida, fuerza: stats.fuerza + fuerza, relics: stats.relics + relics };
}

function resolve(trail: Trail, card: CardId, choice: Choice | null, unbounded: Stats): Step {
  const after = {
    vida: Math.max(0, Math.min(MAX_VIDA, unbounded.vida)),
    fuerza: Math.max(0, Math.min(MAX_FUERZA, unbounded.fuerza)),
    relics: Math.max(0, unbounded.relics),
  };
  // Vida is checked first: dying on the last card is a defeat.
  const kind = after.vida === 0 ? 'defeat' : trail.drawn === trail.deck.length ? 'victory' : 'walking';
  const passed = [...trail.passed, { card, choice, before: trail.stats, after }];
  return { ok: true, trail: { ...trail, stats: after, passed, phase: { kind } } };
}
