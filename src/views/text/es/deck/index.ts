import type { Card } from '../../../../games/onepath/cards.js';
import { houseRules } from './house-rules.js';
import { onePathRules } from './rules.js';

export const DECK = { houseRules, onePathRules, onePathCard: (card: Card): string => card.nameEs ?? card.name };
