import { type Random, shuffled } from '../../random.js';

export const HEAT_SIZE = 6;
export const FINAL_SIZE = 8;
/** As many heats as the final has seats. */
export const MAX_ENTRANTS = HEAT_SIZE * FINAL_SIZE;

/** Someone who may go through from a table. Lower scores are better. */
export interface Finisher {
  readonly userId: string;
  readonly total: number;
  /** The points in their hand when the last round ended, or when time was called. */
  readonly lastHand: number;
}

export function heatsFor(players: number): number {
  return Math.ceil(players / HEAT_SIZE);
}

/** Draws players by lot into the fewest heats that hold them, which differ in size by one at most. */
export function drawHeats<Player>(players: readonly Player[], random: Random): Player[][] {
  const order = shuffled(players, random);
  const heats = heatsFor(players.length);
  return Array.from({ length: heats }, (_, heat) => order.filter((_player, index) => index % heats === heat));
}

/** How many go through from each heat: the runner-up too, if the final has room for them all. */
export function placesFrom(heats: number): number {
  return 2 * heats <= FINAL_SIZE ? 2 : 1;
}

/** Best first. A tie goes to the lower last hand, and then by lot. */
export function qualifiers(finishers: readonly Finisher[], places: number, random: Random): string[] {
  return shuffled(finishers, random)
    .sort((a, b) => a.total - b.total || a.lastHand - b.lastHand)
    .slice(0, places)
    .map(({ userId }) => userId);
}

/** A tied final is shared. */
export function champions(finishers: readonly Finisher[]): string[] {
  const best = Math.min(...finishers.map(({ total }) => total));
  return finishers.filter(({ total }) => total === best).map(({ userId }) => userId);
}
