import { HOUR_MS, SECOND_MS } from '../../clock.js';
import { cardOf } from '../../games/onepath/cards.js';
import { MAX_SEATS, MIN_SEATS } from '../../games/onepath/game.js';
import { HAND_SIZE } from '../../games/onepath/round.js';
import { CARD_IDS, MAX_FUERZA, MAX_VIDA, START } from '../../games/sendero/cards.js';
import { BARGAIN, DAMAGE_PER_FUERZA, FLEE_FUERZA, WOUND_DIVISOR } from '../../games/sendero/trail.js';
import { MISSES_TO_BE_AWAY, TURN_MS } from '../../play/onepath/settings.js';

/** The numbers that the rules screens quote, taken from the engines so that no language can drift from them. */
export const TRAIL = {
  cards: CARD_IDS.length,
  start: START,
  maxVida: MAX_VIDA,
  maxFuerza: MAX_FUERZA,
  hpPerFuerza: DAMAGE_PER_FUERZA,
  woundDivisor: WOUND_DIVISOR,
  fleeFuerza: FLEE_FUERZA,
  bargain: BARGAIN,
};

export const TABLE = {
  minSeats: MIN_SEATS,
  maxSeats: MAX_SEATS,
  handSize: HAND_SIZE,
  abaddon: cardOf('abaddon-1').points,
  bronze: -cardOf('bronze-dwayna').points,
  silver: -cardOf('silver-melandru').points,
  gold: -cardOf('gold-dwayna').points,
  quickSeconds: TURN_MS.quick / SECOND_MS,
  normalSeconds: TURN_MS.normal / SECOND_MS,
  slowHours: TURN_MS.slow / HOUR_MS,
  misses: MISSES_TO_BE_AWAY,
};
