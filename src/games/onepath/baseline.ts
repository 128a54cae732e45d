import { pick, type Random } from '../../random.js';
import { type CardId, cardOf, SUITS } from './cards.js';
import type { SeatView } from './game.js';
import { legalMoves } from './round.js';
import type { Move, Rules } from './rules.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The `easy` computer: any legal move but a draw by choice, with which some of its rounds would hardly end. */
export function randomMove(rules: Rules, view: SeatView, random: Random): Move {
  const moves = legalMoves(rules, view, view.hand);
  return pick(moves.length > 1 ? moves.filter(({ kind }) => kind !== 'draw') : moves, random);
}

/** The `normal` computer: sheds its dearest card, saves an Abaddon until nothing else will do, and never chooses to draw. */
export function baselineMove(rules: Rules, view: SeatView, random: Random): Move {
  const points = (card: CardId): number => cardOf(rules.deck, card).points;
  const legal: CardId[] = [];
  for (const move of legalMoves(rules, view, view.hand)) {
    if ('card' in move && move.card !== legal.at(-1)) legal.push(move.card);
  }
  if (legal.length === 0) return { kind: 'draw' };
  if (view.phase.kind === 'resurrecting') return { kind: 'take', card: best(legal, (card) => -points(card), random) };
  const tame = legal.filter((card) => cardOf(rules.deck, card).kind !== 'abaddon');
  if (tame.length > 0) return { kind: 'play', card: best(tame, points, random) };
  const suit = best(SUITS, (name) => view.hand.filter((card) => cardOf(rules.deck, card).suit === name).length, random);
  return { kind: 'play', card: pick(legal, random), suit };
}

function best<T>(options: readonly T[], merit: (option: T) => number, random: Random): T {
  const top = Math.max(...options.map(merit));
  const tied = options.filter((option) => merit(option) === top);
  return pick(tied, random);
}
