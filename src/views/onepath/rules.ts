import { CARD_IDS, type CardId, cardOf, isCardId, SUITS } from '../../games/onepath/cards.js';
import { lines, small } from '../format.js';
import { browserMenus, rulesTabs } from '../rules.js';
import { COLOURS, type Row, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { byGod, cardEffect, cardLabel, cardTitle, GODS, godOf, godTitle, pointsSum } from './cards.js';

const FIRST_CARD: CardId = 'dwayna-1';

/** `page` is `details`, a card's id, or anything else for the short rules. */
export function onePathRules(page: string, text: Text): Screen {
  const { summary, details, dirges } = text.rules.onePath;
  const tabs = rulesTabs('onepath-page', isCardId(page) ? 'cards' : page, FIRST_CARD, text);
  if (isCardId(page)) return cardScreen(page, tabs, text);
  const effects = SUITS.map((suit) => `${godTitle(suit)}: ${text.onePath.dirges[suit]}`);
  const body = page === 'details' ? [lines(dirges, ...effects), ...details] : summary;
  return { colour: COLOURS.onePath, head: '## One Path Ends', body, rows: [tabs] };
}

function cardScreen(id: CardId, tabs: Row, text: Text): Screen {
  const { kinds, penaltyPoints } = text.onePathPictures;
  const groups = byGod(CARD_IDS).map(({ god, cards }) => ({
    label: godTitle(god),
    cards: cards.map((card) => ({ label: cardLabel(card, text), value: card })),
  }));
  const { name, colour } = GODS[godOf(id)];
  return {
    colour,
    head: lines(small(`${name} · ${kinds[cardOf(id).kind]}`), `### ${cardTitle(id, text)}`),
    picture: { picture: { kind: 'card', card: id, language: text.language }, alt: `${cardLabel(id, text)}, ${name}` },
    body: [lines(`**${penaltyPoints}: ${pointsSum(id)}**`, cardEffect(id, text))],
    rows: [...browserMenus('onepath-page', groups, id, text), tabs],
  };
}
