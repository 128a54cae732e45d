import { CARD_IDS, MAX_FUERZA, MAX_VIDA, START } from '../../games/sendero/cards.js';
import { BARGAIN, DAMAGE_PER_FUERZA, FLEE_FUERZA, WOUND_DIVISOR } from '../../games/sendero/encounter.js';

/** The numbers that the rules screens quote, taken from the engine so that no language can drift from them. */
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
