import { CARDS, type CardId, cardOf, isCardId, MAX_FUERZA, MAX_VIDA, START, SUITS } from '../../games/sendero/cards.js';
import { attackCost, DAMAGE_PER_FUERZA, FLEE_FUERZA, fleeCost, WOUND_DIVISOR } from '../../games/sendero/encounter.js';
import type { Text } from '../../text.js';
import { suitEmoji } from '../emojis.js';
import { lines, small } from '../format.js';
import { browserMenus, rulesTabs } from '../notice.js';
import { LIGHTS } from '../pictures/picture.js';
import { type Button, COLOURS, makeButtonId, type Row, type Screen } from '../screen.js';
import { BARGAIN_FIGURES, cardEffect, cardTitle, costText, vignette } from './cards.js';

const FIRST_CARD: CardId = 'AH';

/** `page` is `details`, `crossroads`, a card's id, or anything else for the short rules. */
export function senderoRules(page: string, text: Text): Screen {
  const print = { id: makeButtonId('sendero-print'), label: text('print-button') };
  const tabs: Button[] = [
    ...rulesTabs('sendero-page', isCardId(page) ? 'cards' : page, FIRST_CARD, text),
    {
      id: makeButtonId('sendero-page', { detail: 'crossroads' }),
      label: text('sendero-rules-crossroads-tab'),
      style: page === 'crossroads' ? 'main' : 'plain',
    },
  ];
  if (isCardId(page)) return cardScreen(page, tabs, text);
  const body = page === 'details' ? details(text) : page === 'crossroads' ? crossroads(text) : summary(text);
  return { colour: COLOURS.sendero, head: '## El Sendero del Norte', body, rows: [[...tabs, print]] };
}

function summary(text: Text): string[] {
  const marks = { hearts: suitEmoji('H'), diamonds: suitEmoji('D'), clubs: suitEmoji('C'), spades: suitEmoji('S') };
  return [
    text('sendero-rules-aim', { cards: CARDS.length }),
    text('sendero-rules-start', START),
    text('sendero-rules-suits', { ...marks, jokers: suitEmoji(null) }),
    text('sendero-rules-credit'),
  ];
}

function details(text: Text): string[] {
  return [
    text('sendero-rules-fights', {
      hpPerFuerza: DAMAGE_PER_FUERZA,
      woundDivisor: WOUND_DIVISOR,
      fleeFuerza: FLEE_FUERZA,
    }),
    text('sendero-rules-bargain', BARGAIN_FIGURES),
    text('sendero-rules-limits', { maxVida: MAX_VIDA, maxFuerza: MAX_FUERZA }),
    text('sendero-rules-run'),
  ];
}

function crossroads(text: Text): string[] {
  return [
    text('crossroads-rules-fork', { cards: CARDS.length }),
    text('crossroads-rules-daily'),
    text('crossroads-rules-practice'),
    text('crossroads-rules-credit'),
  ];
}

function cardScreen(id: CardId, tabs: Row, text: Text): Screen {
  const { language } = text;
  const { encounter } = cardOf(id);
  const groups = [...SUITS, null].map((suit) => ({
    label: suit ? text(`sendero-suit-${suit}`) : text('sendero-jokers'),
    emoji: suitEmoji(suit),
    cards: CARDS.filter((card) => card.suit === suit).map((card) => ({
      label: [card.rank, text(`sendero-card-${card.id}`)].filter(Boolean).join(' · '),
      emoji: suitEmoji(suit),
      value: card.id,
    })),
  }));
  const costs =
    encounter.kind === 'combat'
      ? [
          `${text('sendero-move-attack')}: ${costText(attackCost(encounter.enemy), text)}`,
          `${text('sendero-move-flee')}: ${costText(fleeCost(encounter.enemy), text)}`,
        ]
      : [];
  return {
    colour: COLOURS.sendero,
    head: lines(small('El Sendero del Norte'), `### ${cardTitle(id, text)}`),
    picture: {
      picture: { kind: 'scene', card: id, light: Math.floor(LIGHTS / 2), fell: null, language },
      alt: text('sendero-scene-alt', { scene: text(`sendero-card-${id}`) }),
    },
    body: [lines(`*${vignette(id, 'rules', language)}*`, `**${cardEffect(id, text)}**`, ...costs)],
    rows: [...browserMenus('sendero-page', groups, id, text), tabs],
  };
}
