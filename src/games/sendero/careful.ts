import { type CardId, cardOf, type Stats } from './cards.js';
import type { CrossroadsView, Move } from './crossroads.js';
import { choicesAt, meet } from './encounter.js';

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
