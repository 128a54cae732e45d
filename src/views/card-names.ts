import type { Card } from '../games/onepath/cards.js';
import type { Text } from '../text.js';

/** A card of One Path Ends, as the reader's language calls it. */
export function nameOfCard(card: Card, { language }: Text): string {
  return (language === 'es' && card.nameEs) || card.name;
}
