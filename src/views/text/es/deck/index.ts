import { onePathPictures } from '../onepath-pictures.js';
import { houseRules } from './house-rules.js';
import { onePathRules } from './rules.js';

export const DECK = { houseRules, onePathRules, onePathCard: onePathPictures.cardName };
