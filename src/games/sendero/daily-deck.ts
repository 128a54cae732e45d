import { pick, type Random, shuffled } from '../../random.js';
import { bestScore } from './best.js';
import { CARD_IDS, type CardId, cardOf, START } from './cards.js';
import { choicesAt, DIE, meet, type Roll } from './encounter.js';

/** A daily deck's best score is at least this. */
const LEAST_BEST_SCORE = 300;
/** The bound on the search. Two in three pass even with the Bargain lost, so all fail on under 1 day in 10^9. */
const MAX_DECKS_SOLVED = 20;

export interface DailyDeck {
  readonly deck: readonly CardId[];
  /** How the die falls at the Devil's Bargain. The coin has the same luck. */
  readonly roll: Roll;
}

/** The luck is drawn first, so that the Bargain stays at even odds although more decks pass when it is won. */
export function findDailyDeck(random: Random): DailyDeck {
  const roll = pick(DIE, random);
  for (let solved = 0; solved < MAX_DECKS_SOLVED; solved++) {
    const deck = richDeck(roll, random);
    if ((bestScore(deck, roll) ?? 0) >= LEAST_BEST_SCORE) return { deck, roll };
  }
  throw new Error(`None of ${MAX_DECKS_SOLVED} decks has a best score of ${LEAST_BEST_SCORE}`);
}

/** Passes over the decks that plainly hold too few Relics, which costs far less than solving them. */
function richDeck(roll: Roll, random: Random): CardId[] {
  const deck = shuffled(CARD_IDS, random);
  return mostRelics(deck, roll) >= LEAST_BEST_SCORE ? deck : richDeck(roll, random);
}

/** No way beats this. The Portal takes every Relic, so only the cards below it count, and one that waits from above. */
export function mostRelics(deck: readonly CardId[], roll: Roll): number {
  const gains = deck.map((card) => {
    const { encounter } = cardOf(card);
    const after = meet(START, encounter, choicesAt(encounter, roll)[0] ?? null);
    return 'relics' in after ? after.relics : 0;
  });
  const portal = deck.indexOf('X2');
  return gains.slice(portal).reduce((sum, gain) => sum + gain, Math.max(0, ...gains.slice(0, portal)));
}
