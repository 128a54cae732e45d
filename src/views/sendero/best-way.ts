import { CARD_IDS } from '../../games/sendero/cards.js';
import type { Passage } from '../../games/sendero/trail.js';
import type { Comparison, Sealed } from '../../play/sendero/review.js';
import type { Text } from '../../text.js';
import { lines, liveTime, small } from '../format.js';
import { pageButtons } from '../leaderboard.js';
import { notice } from '../notice.js';
import { COLOURS, makeButtonId, type Screen } from '../screen.js';
import { cardSign } from './cards.js';
import { dateText } from './parts.js';

const STEPS_PER_PAGE = 14;
/** With the step's number, two columns of this width fit a phone. */
const COLUMN = 12;

export function sealedScreen({ closesAtMs, earlierDay }: Sealed, text: Text): Screen {
  const earlier =
    earlierDay === null ? [] : [{ id: makeButtonId('day-way', { id: earlierDay }), label: text('daily-day-before') }];
  return { ...notice(text('daily-sealed', { when: liveTime(closesAtMs) })), rows: [earlier] };
}

/** `pageId` makes the id of a button that turns to a page. */
export function bestWayScreen(ways: Comparison, wanted: number, pageId: (page: number) => string, text: Text): Screen {
  const { date, best, own } = ways;
  const head = lines(
    small(date === null ? text('sendero-kind-crossroads') : text('daily-title', { date: dateText(date, text) })),
    `### ${text('crossroads-best-way-title')}`,
  );
  if (!best) return { colour: COLOURS.sendero, head, body: [text('crossroads-no-way')] };
  const pages = Math.ceil(CARD_IDS.length / STEPS_PER_PAGE);
  const page = Math.min(wanted, pages - 1);
  const first = page * STEPS_PER_PAGE;
  const row = (number: string, left: string, right: string): string =>
    `${number.padStart(2)} ${left.padEnd(COLUMN)}  ${right}`.trimEnd();
  const steps = best
    .slice(first, first + STEPS_PER_PAGE)
    .map((step, index) => row(String(first + index + 1), cell(step), cell(own?.passed[first + index])));
  const table = [row('#', text('crossroads-column-best'), own ? text('crossroads-column-own') : ''), ...steps];
  const ownEnd = own?.finished ? own.passed.at(-1)?.after : undefined;
  const record = own?.finished
    ? [{ id: makeButtonId('run-record', { id: own.id }), label: text('common-record') }]
    : [];
  return {
    colour: COLOURS.sendero,
    head,
    body: [
      lines(
        text('crossroads-best-possible', { relics: best.at(-1)?.after.relics ?? 0 }),
        ownEnd &&
          text('crossroads-yours', { relics: ownEnd.relics, survived: ownEnd.vida > 0, card: own?.passed.length ?? 0 }),
      ),
      lines('```', ...table, '```'),
      small(text('crossroads-legend')),
    ],
    rows: [[...pageButtons({ page, pages }, pageId, text), ...record]],
  };
}

/** The card, a mark if it was fled from, and the Vida and Relics that it left. */
function cell(step: Passage | undefined): string {
  if (!step) return '';
  const { card, choice, after } = step;
  const figures = [after.vida, after.relics].map((figure) => String(figure).padStart(4));
  return `${cardSign(card).padStart(3)}${choice === 'flee' ? '»' : ' '}${figures.join('')}`;
}
