import { type Action, makeButtonId } from './button-id.js';
import type { Button, Menu } from './screen.js';
import type { Text } from './text/text.js';

interface Group {
  readonly label: string;
  readonly emoji?: string;
  readonly cards: Menu['options'];
}

/** The buttons that turn between a game's short rules, their details and its cards. */
export function rulesTabs(action: Action, open: string, firstCard: string, { rules }: Text, id?: number): Button[] {
  return (['summary', 'details', 'cards'] as const).map((tab) => ({
    id: makeButtonId(action, { id, detail: tab === 'cards' ? firstCard : tab }),
    label: rules.tabs[tab],
    style: tab === open ? 'main' : 'plain',
  }));
}

/** A menu of suits, and a menu of the cards in the suit of the one that is shown. */
export function browserMenus(
  action: Action,
  groups: readonly Group[],
  shown: string,
  { rules }: Text,
  id?: number,
): Menu[] {
  const open = groups.find(({ cards }) => cards.some(({ value }) => value === shown));
  const suits = groups.map((group) => ({
    label: group.label,
    emoji: group.emoji,
    value: group.cards[0]?.value ?? '',
    default: group === open,
  }));
  const cards = (open?.cards ?? []).map((card) => ({ ...card, default: card.value === shown }));
  return [
    { id: makeButtonId(action, { id, detail: 'suit' }), placeholder: rules.pickSuit, options: suits },
    { id: makeButtonId(action, { id, detail: 'card' }), placeholder: rules.pickCard, options: cards },
  ];
}
