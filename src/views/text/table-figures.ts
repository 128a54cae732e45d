import { HOUR_MS, SECOND_MS } from '../../clock.js';
import { POINTS_OF_KIND } from '../../games/onepath/cards.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import { MISSES_TO_BE_AWAY, TURN_MS } from '../../play/onepath/table.js';

/** The numbers that the rules screens quote, taken from the engine so that no language can drift from them. */
export const TABLE = {
  minSeats: MIN_SEATS,
  abaddon: POINTS_OF_KIND.abaddon,
  bronze: -POINTS_OF_KIND.bronze,
  silver: -POINTS_OF_KIND.silver,
  gold: -POINTS_OF_KIND.gold,
  quickSeconds: TURN_MS.quick / SECOND_MS,
  normalSeconds: TURN_MS.normal / SECOND_MS,
  slowHours: TURN_MS.slow / HOUR_MS,
  misses: MISSES_TO_BE_AWAY,
};
