import type { Text } from '../text.js';
import type { Action } from './actions.js';
import { type Button, type Menu, marked, menu, type Option, tab } from './screen.js';

interface Group extends Pick<Option, 'label' | 'emoji'> {
  readonly cards: readonly Option[];
}

/** The buttons that turn between a game's short rules, their details and its cards. */
export function rulesTabs(action: Action, open: string, firstCard: string, text: Text, id?: number): Button[] {
  return (['summary', 'details', 'cards'] as const).map((page) =>
    tab(text(`rules-tab-${page}`), action, { id, detail: page === 'cards' ? firstCard : page }, page === open),
  );
}

/** A menu of suits, and a menu of the cards in the suit of the one that is shown. */
export function browserMenus(action: Action, groups: readonly Group[], shown: string, text: Text, id?: number): Menu[] {
  const open = groups.find(({ cards }) => cards.some(({ value }) => value === shown))?.cards ?? [];
  const suits = groups.map(({ cards, ...suit }) => ({
    ...suit,
    value: cards[0]?.value ?? '',
    default: cards === open,
  }));
  return [
    menu(text('rules-pick-suit'), action, suits, { id, detail: 'suit' }),
    menu(text('rules-pick-card'), action, marked(open, shown), { id, detail: 'card' }),
  ];
}
