import { HOUR_MS, SECOND_MS } from '../../clock.js';
import { type Card, EFFECTS, POINTS_OF_KIND, SUITS } from '../../games/onepath/cards.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { MIN_SEATS, maxSeats, type Rules } from '../../games/onepath/rules.js';
import { MISSES_TO_BE_AWAY, TURN_MS } from '../../play/onepath/table.js';
import type { Text } from '../../text.js';
import type { Action } from '../actions.js';
import { GOD_NAMES, godOf } from '../card-names.js';
import { cardEmoji, godEmoji } from '../emojis.js';
import { facts, lines, plainName, small, titled } from '../format.js';
import { browserMenus, rulesTabs } from '../rules-browser.js';
import { COLOURS, chunks, MENU_SIZE, type Row, type Screen } from '../screen.js';
import { areEqual, byGod, cardEffect, cardLabel, cardTitle, GOD_COLOURS, pointsSum } from './cards.js';
import { changedRules, houseRulesTitle } from './house-rules.js';

/** The prefix keeps a card whose id is `details` apart from that page. */
const pageOf = (id: string): string => `card:${id}`;

/** `page` is `details`, a card's page or its bare id, or anything else for the short rules. */
export function onePathRules(rules: Rules, page: string, text: Text, tableId?: number): Screen {
  const { deck } = rules;
  const isTab = page === 'summary' || page === 'details';
  const named = deck.cards.find(({ id }) => page === pageOf(id) || (page === id && !isTab));
  // The table's deck may have been changed since the button was drawn.
  const card = named ?? (page.startsWith(pageOf('')) ? deck.cards[0] : undefined);
  const open = card ? 'cards' : isTab ? page : 'summary';
  const tabs = rulesTabs('onepath-page', open, pageOf(deck.ids[0] ?? ''), text, tableId);
  if (card) return cardScreen(rules, card, { action: 'onepath-page', id: tableId, pageOf }, tabs, text);
  const body = open === 'details' ? details(rules, text) : summary(rules, text);
  return { colour: COLOURS.onePath, head: '## One Path Ends', body, rows: [tabs] };
}

function summary(rules: Rules, text: Text): string[] {
  const { deck } = rules;
  const changed = changedRules(rules, text).map(({ name, rule }) => `- **${name}:** ${rule}`);
  const house = lines(`### ${houseRulesTitle(rules, text)}`, small(text('onepath-rules-not-the-authors')), ...changed);
  const source =
    deck === OUR_DECK
      ? text('onepath-rules-our-deck')
      : text('onepath-rules-other-deck', { name: plainName(deck.name), cards: deck.cards.length });
  return [
    text('onepath-rules-aim', { maxSeats: maxSeats(rules), handSize: rules.handSize, minSeats: MIN_SEATS }),
    text('onepath-rules-turn', rules),
    text('onepath-rules-scoring'),
    changed.length > 0 ? house : '',
    small(`${text('onepath-rules-credit')} ${source}`),
  ];
}

function details(rules: Rules, text: Text): string[] {
  const { abaddon, bronze, silver, gold } = POINTS_OF_KIND;
  const ourCosts = text('onepath-rules-our-costs', { abaddon, bronze: -bronze, silver: -silver, gold: -gold });
  return [
    text('onepath-rules-setting'),
    dirges(rules, text),
    rules.deck === OUR_DECK ? ourCosts : text('onepath-rules-other-costs'),
    text('onepath-rules-matching', rules),
    text('onepath-rules-clock', {
      quickSeconds: TURN_MS.quick / SECOND_MS,
      normalSeconds: TURN_MS.normal / SECOND_MS,
      slowHours: TURN_MS.slow / HOUR_MS,
      misses: MISSES_TO_BE_AWAY,
    }),
  ];
}

/** Each effect that the deck has, after the gods whose Dirges have it. */
function dirges(rules: Rules, text: Text): string {
  const effects = EFFECTS.flatMap((effect) => {
    const cards = rules.deck.cards.filter((card) => card.effect === effect);
    const gods = SUITS.filter((suit) => cards.some((card) => card.suit === suit));
    return cards[0] ? `${gods.map(godEmoji).join('')} ${effectOf(rules, cards[0], text)}` : [];
  });
  return effects.length > 0 ? lines(text('onepath-rules-dirges'), ...effects) : '';
}

function effectOf({ reverseSkips }: Rules, card: Card, text: Text): string | null {
  if (!reverseSkips || card.effect !== 'confusion') return cardEffect(card, text);
  return `**${text('dirge-title-confusion')}.** ${text('onepath-rules-reverses-or-skips')}`;
}

/** What a browser's menus ask for, and how they name a card. */
interface Browser {
  readonly action: Action;
  readonly id?: number;
  readonly pageOf: (cardId: string) => string;
}

export function cardScreen(rules: Rules, shown: Card, { action, id, pageOf }: Browser, tabs: Row, text: Text): Screen {
  const { deck } = rules;
  const copiesOf = (card: Card): Card[] =>
    deck.cards.filter((other) => areEqual(card, other) && card.icon === other.icon);
  const distinct = deck.cards.filter((card) => copiesOf(card)[0] === card);
  const groups = byGod(distinct).flatMap(({ god, cards }) =>
    chunks(cards, MENU_SIZE).map((part, index, parts) => ({
      label: parts.length > 1 ? `${GOD_NAMES[god]} (${index + 1}/${parts.length})` : GOD_NAMES[god],
      emoji: godEmoji(god),
      cards: part.map((card) => ({ label: cardLabel(card, text), emoji: cardEmoji(card), value: pageOf(card.id) })),
    })),
  );
  const name = GOD_NAMES[godOf(shown)];
  const copies = copiesOf(shown);
  const count = copies.length > 1 && text('onepath-rules-copies', { copies: copies.length });
  return {
    colour: GOD_COLOURS[godOf(shown)],
    head: titled(facts(name, text(`card-kind-${shown.kind}`), count), cardTitle(shown, text)),
    picture: {
      picture: { kind: 'card', card: shown, language: text.language },
      alt: `${cardLabel(shown, text)}, ${name}`,
    },
    body: [lines(`**${text('table-picture-penalty-points')}: ${pointsSum(shown)}**`, effectOf(rules, shown, text))],
    rows: [...browserMenus(action, groups, pageOf((copies[0] ?? shown).id), text, id), tabs],
  };
}
