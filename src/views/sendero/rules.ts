import { CARDS, type CardId, cardOf, isCardId, MAX_FUERZA, MAX_VIDA, START, SUITS } from '../../games/sendero/cards.js';
import { DAMAGE_PER_FUERZA, FLEE_FUERZA, WOUND_DIVISOR } from '../../games/sendero/encounter.js';
import type { Text } from '../../text.js';
import { suitEmoji } from '../emojis.js';
import { facts, lines, titled } from '../format.js';
import { LIGHTS } from '../pictures/picture.js';
import { browserMenus, rulesTabs } from '../rules-browser.js';
import { button, COLOURS, type Row, type Screen, tab } from '../screen.js';
import { BARGAIN_FIGURES, cardEffect, cardTitle, fightCosts, vignette } from './cards.js';
import { scenePicture } from './parts.js';

const FIRST_CARD: CardId = 'AH';

/** `page` is `details`, `crossroads`, a card's id, or anything else for the short rules. */
export function senderoRules(page: string, text: Text): Screen {
  const print = button(text('print-button'), 'sendero-print');
  const tabs = [
    ...rulesTabs('sendero-page', isCardId(page) ? 'cards' : page, FIRST_CARD, text),
    tab(text('sendero-rules-crossroads-tab'), 'sendero-page', { detail: 'crossroads' }, page === 'crossroads'),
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
  const { encounter } = cardOf(id);
  const groups = [...SUITS, null].map((suit) => ({
    label: suit ? text(`sendero-suit-${suit}`) : text('sendero-jokers'),
    emoji: suitEmoji(suit),
    cards: CARDS.filter((card) => card.suit === suit).map((card) => ({
      label: facts(card.rank, text(`sendero-card-${card.id}`)),
      emoji: suitEmoji(suit),
      value: card.id,
    })),
  }));
  const costs = encounter.kind === 'combat' ? fightCosts(encounter.enemy, text) : [];
  return {
    colour: COLOURS.sendero,
    head: titled('El Sendero del Norte', cardTitle(id, text)),
    picture: scenePicture(id, Math.floor(LIGHTS / 2), null, text),
    body: [lines(`*${vignette(id, 'rules', text)}*`, `**${cardEffect(id, text)}**`, ...costs)],
    rows: [...browserMenus('sendero-page', groups, id, text), tabs],
  };
}
