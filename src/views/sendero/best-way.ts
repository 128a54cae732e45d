import { CARD_IDS } from '../../games/sendero/cards.js';
import type { Passage } from '../../games/sendero/trail.js';
import type { Comparison, Sealed } from '../../play/sendero/review.js';
import { lines, liveTime, small } from '../format.js';
import { pageButtons } from '../leaderboard.js';
import { notice } from '../notice.js';
import { COLOURS, makeButtonId, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardSign } from './cards.js';
import { dateText } from './parts.js';

const STEPS_PER_PAGE = 14;
/** With the step's number, two columns of this width fit a phone. */
const COLUMN = 12;

export function sealedScreen({ closesAtMs, earlierDay }: Sealed, { daily }: Text): Screen {
  const earlier =
    earlierDay === null ? [] : [{ id: makeButtonId('day-way', { id: earlierDay }), label: daily.dayBefore }];
  return { ...notice(daily.sealed(liveTime(closesAtMs))), rows: [earlier] };
}

/** `pageId` makes the id of a button that turns to a page. */
export function bestWayScreen(ways: Comparison, wanted: number, pageId: (page: number) => string, text: Text): Screen {
  const { crossroads, sendero } = text;
  const { date, best, own } = ways;
  const head = lines(
    small(date === null ? sendero.kinds.crossroads : text.daily.title(dateText(date, text))),
    `### ${crossroads.bestWayTitle}`,
  );
  if (!best) return { colour: COLOURS.sendero, head, body: [crossroads.noWay] };
  const pages = Math.ceil(CARD_IDS.length / STEPS_PER_PAGE);
  const page = Math.min(wanted, pages - 1);
  const first = page * STEPS_PER_PAGE;
  const row = (number: string, left: string, right: string): string =>
    `${number.padStart(2)} ${left.padEnd(COLUMN)}  ${right}`.trimEnd();
  const steps = best
    .slice(first, first + STEPS_PER_PAGE)
    .map((step, index) => row(String(first + index + 1), cell(step), cell(own?.passed[first + index])));
  const table = [row('#', crossroads.columns.best, own ? crossroads.columns.own : ''), ...steps];
  const ownEnd = own?.finished ? own.passed.at(-1)?.after : undefined;
  const record = own?.finished ? [{ id: makeButtonId('run-record', { id: own.id }), label: text.common.record }] : [];
  return {
    colour: COLOURS.sendero,
    head,
    body: [
      lines(
        crossroads.bestPossible(best.at(-1)?.after.relics ?? 0),
        ownEnd && crossroads.yours(ownEnd.relics, ownEnd.vida > 0 ? null : (own?.passed.length ?? 0)),
      ),
      lines('```', ...table, '```'),
      small(crossroads.legend),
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
