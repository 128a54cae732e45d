import type { Leaderboard } from '../../play/leaderboard.js';
import { DAILY_TABS, type DailyBoard, type ScoreEntry } from '../../play/sendero/daily.js';
import type { TopTens } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { lines, small } from '../format.js';
import { leaderboardBody, pageButtons } from '../leaderboard.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { dateText } from './parts.js';
import { entriesText, scoreText } from './standings.js';

/** A fourth would wrap on a phone. */
const TABS_IN_A_ROW = 3;

/** A share or the cards reached, and the row on a line of its own, where a phone has room for it. */
export function dayScore({ survived, cards, share, squares }: ScoreEntry, text: Text): string {
  const survival = share === null ? text('sendero-survived') : text('review-board-share', { share });
  return lines(survived ? survival : text('daily-fell-at', { card: cards }), squares && small(squares));
}

type Lister<List> = <Entry extends { readonly userId: string; readonly name: string }>(
  board: Leaderboard<Entry>,
  score: (entry: Entry) => string,
) => List;

function listed<List>({ tab, board }: DailyBoard, list: Lister<List>, text: Text): List {
  if (tab === 'week') return list(board, ({ total, days }) => text('review-week-total', { total, days }));
  if (tab === 'streaks')
    return list(board, ({ days, going }) => `${text('daily-days', { days })}${going ? ' 🔥' : ''}`);
  return list(board, (entry) => dayScore(entry, text));
}

function dailyEntriesText(shown: DailyBoard, text: Text): string {
  return listed(shown, entriesText, text);
}

/** It gives the date, since a shared copy is still there tomorrow. */
function heading(shown: DailyBoard, text: Text): string {
  const title =
    shown.tab === 'streaks'
      ? text('daily-longest-streaks')
      : text(shown.tab === 'week' ? 'review-week-title' : 'daily-title', { date: dateText(shown.date, text) });
  return lines(small('El Sendero del Norte'), `### ${title}`);
}

export function dailyBoardScreen(shown: DailyBoard, text: Text): Screen {
  const { tab, board } = shown;
  // A day's buttons go by its number, since they may be tapped after midnight.
  const detail = 'day' in shown ? String(shown.day) : tab;
  const empty = board.entries.length === 0;
  const entries = [
    ...listed(shown, (all, score) => leaderboardBody(all, score, text), text),
    tab === 'week' || tab === 'streaks' ? small(text(`daily-note-${tab}`)) : '',
  ];
  const tabs = DAILY_TABS.map(
    (other): Button => ({
      id: makeButtonId('daily-board', { detail: other }),
      label: text(`daily-tab-${other}`),
      style: other === tab && !('earlier' in shown && shown.earlier) ? 'main' : 'plain',
    }),
  );
  const share = { id: makeButtonId('share-daily-board', { id: board.page, detail }), label: text('common-share') };
  const review =
    shown.tab === 'yesterday' && board.own
      ? [{ id: makeButtonId('day-way', { id: shown.day }), label: text('review-button') }]
      : [];
  return {
    colour: COLOURS.gold,
    head: heading(shown, text),
    body: empty ? [text(`daily-empty-${tab}`)] : entries,
    rows: [
      pageButtons(board, (page) => makeButtonId('daily-board', { id: page, detail }), text),
      tabs.slice(0, TABS_IN_A_ROW),
      [
        ...tabs.slice(TABS_IN_A_ROW),
        { id: makeButtonId('bests-choice', { detail: 'all' }), label: text('daily-other-boards') },
        ...(empty ? [] : [share, ...review]),
      ],
    ],
  };
}

export function sharedDailyBoardScreen(shown: DailyBoard, text: Text): Screen {
  return {
    colour: COLOURS.gold,
    head: heading(shown, text),
    body: [dailyEntriesText(shown, text) || text(`daily-empty-${shown.tab}`)],
    rows: [[{ id: makeButtonId('daily'), label: text('daily-walk'), style: 'main' }]],
  };
}

/** A paragraph for each board that has anyone on it. */
export function senderoTopTens({ rulebook, daily }: TopTens, text: Text): string[] {
  const boards = [
    ...rulebook.map(({ period, survivors, board }) => [
      [text('sendero-kind-rulebook'), text(`sendero-period-${period}`), survivors ? text('sendero-survivors-only') : []]
        .flat()
        .join(' · '),
      entriesText(board, (best) => scoreText(best, text)),
    ]),
    ...daily.map((shown) => [
      `${text('sendero-kind-daily')} · ${text(`daily-tab-${shown.tab}`)}`,
      dailyEntriesText(shown, text),
    ]),
  ];
  return boards.flatMap(([title, entries]) => (entries ? lines(`**${title}**`, entries) : []));
}
