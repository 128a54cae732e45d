import type { Card } from '../../../../games/onepath/cards.js';
import { onePathRules } from './rules.js';

export const DECK = { onePathRules, onePathCard: (card: Card): string => card.name };
