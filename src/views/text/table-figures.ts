import { HOUR_MS, SECOND_MS } from '../../clock.js';
import { cardOf } from '../../games/onepath/cards.js';
import { MAX_SEATS, MIN_SEATS, RULEBOOK } from '../../games/onepath/rules.js';
import { MISSES_TO_BE_AWAY, TURN_MS } from '../../play/onepath/settings.js';

/** The numbers that the rules screens quote, taken from the engine so that no language can drift from them. */
export const TABLE = {
  minSeats: MIN_SEATS,
  maxSeats: MAX_SEATS,
  handSize: RULEBOOK.handSize,
  abaddon: cardOf(RULEBOOK.deck, 'abaddon-1').points,
  bronze: -cardOf(RULEBOOK.deck, 'bronze-dwayna').points,
  silver: -cardOf(RULEBOOK.deck, 'silver-melandru').points,
  gold: -cardOf(RULEBOOK.deck, 'gold-dwayna').points,
  quickSeconds: TURN_MS.quick / SECOND_MS,
  normalSeconds: TURN_MS.normal / SECOND_MS,
  slowHours: TURN_MS.slow / HOUR_MS,
  misses: MISSES_TO_BE_AWAY,
};
