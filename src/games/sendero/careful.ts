import { type CardId, cardOf, type Stats } from './cards.js';
import type { CrossroadsView, Move } from './crossroads.js';
import { choicesAt, meet } from './encounter.js';

const VIDA_PER_FUERZA = 2;
const DEATH = -1000;
/** A traveller in a middling way, against whom a card's effect is measured. */
const USUAL: Stats = { vida: 50, fuerza: 5, relics: 0 };

type Weighed = Move & { readonly gain: number };

/**
 * A rule of thumb for surviving: take the card that does the most better now than it usually would. So healing waits
 * for a wound, and a hazard is met while it can be borne.
 */
export function carefulMove({ fork, stats }: CrossroadsView): Move {
  const moves = fork.flatMap((card) => (card ? bestAt(card, stats) : []));
  return greatest(moves.map((move) => ({ ...move, gain: move.gain - bestAt(move.card, USUAL).gain })));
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

function worth({ vida, fuerza }: Stats): number {
  return vida === 0 ? DEATH : vida + VIDA_PER_FUERZA * fuerza;
}

function greatest(moves: readonly Weighed[]): Weighed {
  return moves.reduce((best, move) => (move.gain > best.gain ? move : best));
}
