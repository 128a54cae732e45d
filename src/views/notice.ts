import { type Action, type Button, COLOURS, type Menu, makeButtonId, type Screen } from './screen.js';
import type { Text } from './text/text.js';

export function notice(head: string): Screen {
  return { colour: COLOURS.quiet, head };
}

/** Asks before something that cannot be undone. */
export function confirmation(
  question: string,
  yes: Button,
  text: Text,
  no: Button = { id: makeButtonId('cancel'), label: text.common.cancel },
): Screen {
  return { colour: COLOURS.danger, head: question, rows: [[{ ...yes, style: 'danger' }, no]] };
}

export function recordScreen(name: string, record: object, text: Text): Screen {
  return { ...notice(text.common.recordHelp(name)), file: { name, data: `${JSON.stringify(record)}\n` } };
}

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
