import { MIN_SEATS } from '../games/onepath/rules.js';
import { MAX_OPENINGS_PER_MINUTE } from '../play/context.js';
import { FINAL_SIZE, MAX_ENTRANTS } from '../play/night/bracket.js';
import { MAX_WEEKLIES } from '../play/night/weekly.js';
import { MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER } from '../play/onepath/table.js';
import type { Reason } from '../play/refusal.js';
import { KEPT_DAYS } from '../play/upkeep.js';
import type { KeysAfter, Text } from '../text.js';
import { type Button, button, COLOURS, type Screen } from './screen.js';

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
export function confirmation(question: string, yes: Button, text: Text, no?: Button): Screen {
  const back = no ?? button(text('common-cancel'), 'cancel');
  return { colour: COLOURS.danger, head: question, rows: [[{ ...yes, style: 'danger' }, back]] };
}

export function recordScreen(name: string, record: object, text: Text): Screen {
  return { ...notice(text('common-record-help', { file: name })), file: { name, data: `${JSON.stringify(record)}\n` } };
}
