import type { Card } from '../games/onepath/cards.js';
import { OUR_DECK } from '../games/onepath/deck.js';
import type { KeysAfter, Text } from '../text.js';
import type { God } from './pictures/picture.js';

export function godOf({ suit }: Card): God {
  return suit ?? 'abaddon';
}

/** The same in every language. */
export const GOD_NAMES: Readonly<Record<God, string>> = {
  dwayna: 'Dwayna',
  melandru: 'Melandru',
  grenth: 'Grenth',
  lyssa: 'Lyssa',
  balthazar: 'Balthazar',
  abaddon: 'Abaddon',
};

/** A card that a deck file took over from ours, with its id and name, is translated like ours. */
function isOurs(card: Card): card is Card & { readonly id: KeysAfter<'card-name-'> } {
  return OUR_DECK.byId.get(card.id)?.name === card.name;
}

/** A card of One Path Ends, as the reader's language calls it. */
export function nameOfCard(card: Card, text: Text): string {
  // `name_pt` serves a reader of pt-BR, and `name_es-MX` one of es.
  const related = Object.keys(card.names).find((code) => code.split('-')[0] === text.language.split('-')[0]) ?? '';
  return card.names[text.language] ?? card.names[related] ?? (isOurs(card) ? text(`card-name-${card.id}`) : card.name);
}
