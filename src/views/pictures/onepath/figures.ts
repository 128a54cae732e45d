import type { Card } from '../../../games/onepath/cards.js';
import { OUR_DECK } from '../../../games/onepath/deck.js';
import { iconOutline } from '../icons.js';

const ALLIES = { bronze: 'medal', silver: 'throne-king', gold: 'crown' } as const;

function ourIcons(isLike: (card: Card) => boolean): string[] {
  return OUR_DECK.cards.filter(isLike).flatMap(({ icon }) => icon ?? []);
}

/** The icon that a card names. Without a known one, it borrows that of our nearest card. */
export function iconOf(card: Card): string {
  if (card.icon && iconOutline(card.icon)) return card.icon;
  if (card.kind === 'bronze' || card.kind === 'silver' || card.kind === 'gold') return ALLIES[card.kind];
  const icons = ourIcons(
    (ours) => ours.kind === card.kind && (card.effect ? ours.effect === card.effect : ours.suit === card.suit),
  );
  return icons.at(((card.number ?? 1) - 1) % icons.length) ?? 'card-random';
}
