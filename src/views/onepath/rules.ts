import { type Card, type Deck, EFFECT_OF_GOD, SUITS } from '../../games/onepath/cards.js';
import { type Rules } from '../../games/onepath/rules.js';
import { lines, small } from '../format.js';
import { browserMenus, rulesTabs } from '../rules.js';
import { COLOURS, type Row, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { byGod, cardEffect, cardLabel, cardTitle, GODS, godOf, godTitle, pointsSum } from './cards.js';

/** `page` is `details`, a card's id, or anything else for the short rules. */
export function onePathRules({ deck }: Rules, page: string, text: Text, tableId?: number): Screen {
  const { summary, details, dirges } = text.onePathRules;
  const card = deck.byId.get(page);
  const tabs = rulesTabs('onepath-page', card ? 'cards' : page, deck.ids[0] ?? '', text, tableId);
  if (card) return cardScreen(deck, card, tabs, text, tableId);
  const effects = SUITS.map((suit) => `${godTitle(suit)}: ${text.onePath.dirges[EFFECT_OF_GOD[suit]]}`);
  const body = page === 'details' ? [lines(dirges, ...effects), ...details] : summary;
  return { colour: COLOURS.onePath, head: '## One Path Ends', body, rows: [tabs] };
}

function cardScreen(deck: Deck, shown: Card, tabs: Row, text: Text, tableId?: number): Screen {
  const { kinds, penaltyPoints } = text.onePathPictures;
  const groups = byGod(deck.cards).map(({ god, cards }) => ({
    label: godTitle(god),
    cards: cards.map((card) => ({ label: cardLabel(card, text), value: card.id })),
  }));
  const { name, colour } = GODS[godOf(shown)];
  return {
    colour,
    head: lines(small(`${name} · ${kinds[shown.kind]}`), `### ${cardTitle(shown, text)}`),
    picture: {
      picture: { kind: 'card', card: shown, language: text.language },
      alt: `${cardLabel(shown, text)}, ${name}`,
    },
    body: [lines(`**${penaltyPoints}: ${pointsSum(shown)}**`, cardEffect(shown, text))],
    rows: [...browserMenus('onepath-page', groups, shown.id, text, tableId), tabs],
  };
}
