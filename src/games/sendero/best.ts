import { pick, type Random, shuffled } from '../../random.js';
import { CARD_IDS, type CardId, cardOf, MAX_FUERZA, START, type Stats } from './cards.js';
import { type Choice, choicesAt, DIE, isThrow, meet, type Roll, type Throw } from './encounter.js';
import type { Passage, Trail } from './trail.js';

/** One way to have come this far alive: its last card, and the way before that. */
interface Way {
  readonly stats: Stats;
  readonly last: { readonly card: CardId; readonly choice: Choice | null; readonly from: Way } | null;
}

const SETTING_OUT: Way = { stats: START, last: null };

/** The way through a Crossroads deck that survives with the most Relics, or null if none survives. It is exact. */
export function bestWay(deck: readonly CardId[], fell: Throw, stats = START): Passage[] | null {
  // All that the future depends on is the stats and the card that waits, so ways are compared for each such card.
  let byWaiting = new Map<CardId, readonly Way[]>();
  for (const turned of deck) {
    const next = new Map<CardId, readonly Way[]>();
    const leavingTurned: Way[] = turned === deck[0] ? [{ stats, last: null }] : [];
    for (const [waiting, ways] of byWaiting) {
      const living = unbeaten(onward(ways, turned, fell));
      if (living.length > 0) next.set(waiting, living);
      leavingTurned.push(...onward(ways, waiting, fell));
    }
    byWaiting = next.set(turned, unbeaten(leavingTurned));
  }
  const [best] = unbeaten([...byWaiting].flatMap(([waiting, ways]) => onward(ways, waiting, fell)));
  return best ? passagesOf(best) : null;
}

export function bestScore(deck: readonly CardId[], fell: Throw, stats = START): number | null {
  if (stats.vida === 0) return null;
  return deck.length === 0 ? stats.relics : (bestWay(deck, fell, stats)?.at(-1)?.after.relics ?? null);
}

/**
 * Whether any choices survive a run of the rulebook's game. The Devil's Bargain falls as it did, and if the run never
 * reached it, it is taken as won.
 */
export function couldBeSurvived({ deck, passed }: Trail): boolean {
  const fell = passed.map(({ choice }) => choice).find(isThrow) ?? 'heads';
  return deck.reduce((ways, card) => unbeaten(onward(ways, card, fell)), [SETTING_OUT]).length > 0;
}

/** Every way to live through one more card. */
function onward(ways: readonly Way[], card: CardId, fell: Throw): Way[] {
  const { encounter } = cardOf(card);
  const further: Way[] = [];
  for (const choice of choicesAt(encounter, fell)) {
    for (const from of ways) {
      const stats = meet(from.stats, encounter, choice);
      if ('vida' in stats && stats.vida > 0) further.push({ stats, last: { card, choice, from } });
    }
  }
  return further;
}

/** For each Fuerza, the most Vida of a way already kept with at least that Fuerza. Making one costs more than using it. */
const mostVida = new Uint8Array(MAX_FUERZA + 1);

/** The ways that no other equals or beats on all three stats, richest first. More of a stat is never worse. */
function unbeaten(ways: Way[]): Way[] {
  if (ways.length < 2) return ways;
  ways.sort(({ stats: a }, { stats: b }) => b.relics - a.relics || b.vida - a.vida || b.fuerza - a.fuerza);
  mostVida.fill(0);
  return ways.filter(({ stats: { vida, fuerza } }) => {
    if (vida <= (mostVida[fuerza] ?? 0)) return false;
    for (let less = fuerza; less >= 0 && (mostVida[less] ?? 0) < vida; less--) mostVida[less] = vida;
    return true;
  });
}

function passagesOf({ stats, last }: Way): Passage[] {
  if (!last) return [];
  return [...passagesOf(last.from), { card: last.card, choice: last.choice, before: last.from.stats, after: stats }];
}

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
