import { MIN_SEATS } from '../games/onepath/rules.js';
import { MAX_OPENINGS_PER_MINUTE } from '../play/context.js';
import { FINAL_SIZE, MAX_ENTRANTS } from '../play/night/bracket.js';
import { MAX_WEEKLIES } from '../play/night/weekly.js';
import { MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER } from '../play/onepath/table.js';
import type { Reason } from '../play/refusal.js';
import { KEPT_DAYS } from '../play/upkeep.js';
import type { KeysAfter, Text } from '../text.js';
import type { Action } from './actions.js';
import { type Button, COLOURS, type Menu, makeButtonId, type Screen } from './screen.js';

export function notice(head: string): Screen {
  return { colour: COLOURS.quiet, head };
}

/** The limits that a refusal may quote. */
const LIMITS = {
  keptDays: KEPT_DAYS,
  openings: MAX_OPENINGS_PER_MINUTE,
  minSeats: MIN_SEATS,
  tablesPerPlayer: MAX_TABLES_PER_PLAYER,
  tablesPerChannel: MAX_TABLES_PER_CHANNEL,
  finalSize: FINAL_SIZE,
  maxEntrants: MAX_ENTRANTS,
  maxWeeklies: MAX_WEEKLIES,
};

export function refusalText(reason: Reason, text: Text): string {
  return text(`refusal-${reason}`, LIMITS);
}

export type Permission = KeysAfter<'permission-'>;

export function missingScreen(missing: readonly Permission[], text: Text): Screen {
  return notice(text('common-missing', { permissions: missing.map((name) => `**${text(`permission-${name}`)}**`) }));
}

/** Asks before something that cannot be undone. */
export function confirmation(
  question: string,
  yes: Button,
  text: Text,
  no: Button = { id: makeButtonId('cancel'), label: text('common-cancel') },
): Screen {
  return { colour: COLOURS.danger, head: question, rows: [[{ ...yes, style: 'danger' }, no]] };
}

export function recordScreen(name: string, record: object, text: Text): Screen {
  return { ...notice(text('common-record-help', { file: name })), file: { name, data: `${JSON.stringify(record)}\n` } };
}

interface Group {
  readonly label: string;
  readonly emoji?: string;
  readonly cards: Menu['options'];
}

/** The buttons that turn between a game's short rules, their details and its cards. */
export function rulesTabs(action: Action, open: string, firstCard: string, text: Text, id?: number): Button[] {
  return (['summary', 'details', 'cards'] as const).map((tab) => ({
    id: makeButtonId(action, { id, detail: tab === 'cards' ? firstCard : tab }),
    label: text(`rules-tab-${tab}`),
    style: tab === open ? 'main' : 'plain',
  }));
}

/** A menu of suits, and a menu of the cards in the suit of the one that is shown. */
export function browserMenus(action: Action, groups: readonly Group[], shown: string, text: Text, id?: number): Menu[] {
  const open = groups.find(({ cards }) => cards.some(({ value }) => value === shown));
  const suits = groups.map((group) => ({
    label: group.label,
    emoji: group.emoji,
    value: group.cards[0]?.value ?? '',
    default: group === open,
  }));
  const cards = (open?.cards ?? []).map((card) => ({ ...card, default: card.value === shown }));
  return [
    { id: makeButtonId(action, { id, detail: 'suit' }), placeholder: text('rules-pick-suit'), options: suits },
    { id: makeButtonId(action, { id, detail: 'card' }), placeholder: text('rules-pick-card'), options: cards },
  ];
}
