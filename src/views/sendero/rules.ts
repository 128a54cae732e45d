import { CARDS, type CardId, cardOf, isCardId, SUITS } from '../../games/sendero/cards.js';
import { attackCost, fleeCost } from '../../games/sendero/trail.js';
import { lines, small } from '../format.js';
import { LIGHTS } from '../pictures/sendero/picture.js';
import { browserMenus, rulesTabs } from '../rules.js';
import { COLOURS, type Row, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardEffect, cardTitle, costText, JOKER_MARK, SUIT_MARKS } from './cards.js';
import { vignette } from './story.js';

const FIRST_CARD: CardId = 'AH';

/** `page` is `details`, a card's id, or anything else for the short rules. */
export function senderoRules(page: string, text: Text): Screen {
  const { summary, details } = text.senderoRules;
  const tabs = rulesTabs('sendero-page', isCardId(page) ? 'cards' : page, FIRST_CARD, text);
  if (isCardId(page)) return cardScreen(page, tabs, text);
  const body = page === 'details' ? details : summary;
  return { colour: COLOURS.sendero, head: '## El Sendero del Norte', body, rows: [tabs] };
}

function cardScreen(id: CardId, tabs: Row, text: Text): Screen {
  const { language, sendero } = text;
  const { encounter } = cardOf(id);
  const groups = [...SUITS, null].map((suit) => ({
    label: suit ? `${SUIT_MARKS[suit]} ${sendero.suits[suit]}` : `${JOKER_MARK} ${sendero.jokers}`,
    cards: CARDS.filter((card) => card.suit === suit).map((card) => ({
      label: cardTitle(card.id, text),
      value: card.id,
    })),
  }));
  const costs =
    encounter.kind === 'combat'
      ? [
          `${sendero.moves.attack}: ${costText(attackCost(encounter.enemy), text)}`,
          `${sendero.moves.flee}: ${costText(fleeCost(encounter.enemy), text)}`,
        ]
      : [];
  return {
    colour: COLOURS.sendero,
    head: lines(small('El Sendero del Norte'), `### ${cardTitle(id, text)}`),
    picture: {
      picture: { kind: 'scene', card: id, light: Math.floor(LIGHTS / 2), fell: null, language },
      alt: sendero.sceneAlt(text.senderoCards[id]),
    },
    body: [lines(`*${vignette(id, 'rules', language)}*`, `**${cardEffect(id, text)}**`, ...costs)],
    rows: [...browserMenus('sendero-page', groups, id, text), tabs],
  };
}
