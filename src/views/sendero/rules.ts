import { CARDS, type CardId, cardOf, isCardId, SUITS } from '../../games/sendero/cards.js';
import { attackCost, fleeCost } from '../../games/sendero/encounter.js';
import { suitEmoji } from '../emojis.js';
import { lines, small } from '../format.js';
import { browserMenus, rulesTabs } from '../notice.js';
import { LIGHTS } from '../pictures/picture.js';
import { COLOURS, makeButtonId, type Row, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardEffect, cardTitle, costText, vignette } from './cards.js';

const FIRST_CARD: CardId = 'AH';

/** `page` is `details`, `crossroads`, a card's id, or anything else for the short rules. */
export function senderoRules(page: string, text: Text): Screen {
  const { summary, details, crossroads, crossroadsTab } = text.senderoRules;
  const tabs: Row = [
    ...rulesTabs('sendero-page', isCardId(page) ? 'cards' : page, FIRST_CARD, text),
    {
      id: makeButtonId('sendero-page', { detail: 'crossroads' }),
      label: crossroadsTab,
      style: page === 'crossroads' ? 'main' : 'plain',
    },
  ];
  if (isCardId(page)) return cardScreen(page, tabs, text);
  const body = page === 'details' ? details : page === 'crossroads' ? crossroads : summary(suitEmoji);
  return { colour: COLOURS.sendero, head: '## El Sendero del Norte', body, rows: [tabs] };
}

function cardScreen(id: CardId, tabs: Row, text: Text): Screen {
  const { language, sendero } = text;
  const { encounter } = cardOf(id);
  const groups = [...SUITS, null].map((suit) => ({
    label: suit ? sendero.suits[suit] : sendero.jokers,
    emoji: suitEmoji(suit),
    cards: CARDS.filter((card) => card.suit === suit).map((card) => ({
      label: [card.rank, text.senderoCards[card.id]].filter(Boolean).join(' · '),
      emoji: suitEmoji(suit),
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
