import { DAILY_TABS, type DailyBoard, type ScoreEntry, type StreakEntry } from '../../play/sendero/daily-standings.js';
import type { TopTens } from '../../play/sendero/season.js';
import type { Text } from '../../text.js';
import { lines, small } from '../format.js';
import { leaderboardBody, pageButtons } from '../leaderboard.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { dateText } from './parts.js';
import { entriesText, scoreText } from './standings.js';

function dayScore(entry: ScoreEntry, text: Text): string {
  return `${scoreText(entry, text)}${entry.survived ? '' : ` · ${text('daily-fell-at', { card: entry.cards })}`}`;
}

function streakScore({ days, going }: StreakEntry, text: Text): string {
  return `${text('daily-days', { days })}${going ? ' 🔥' : ''}`;
}

export function dailyEntriesText({ tab, board }: DailyBoard, text: Text): string {
  return tab === 'streaks'
    ? entriesText(board, (entry) => streakScore(entry, text))
    : entriesText(board, (entry) => dayScore(entry, text));
}

/** It gives the date, since a shared copy is still there tomorrow. */
function heading(shown: DailyBoard, text: Text): string {
  const title =
    shown.tab === 'streaks' ? text('daily-longest-streaks') : text('daily-title', { date: dateText(shown.date, text) });
  return lines(small('El Sendero del Norte'), `### ${title}`);
}

export function dailyBoardScreen(shown: DailyBoard, text: Text): Screen {
  const { tab, board } = shown;
  const empty = board.entries.length === 0;
  const entries =
    tab === 'streaks'
      ? [...leaderboardBody(board, (entry) => streakScore(entry, text), text), small(text('daily-streaks-note'))]
      : leaderboardBody(board, (entry) => dayScore(entry, text), text);
  const tabs = DAILY_TABS.map(
    (other): Button => ({
      id: makeButtonId('daily-board', { detail: other }),
      label: text(`daily-tab-${other}`),
      style: other === tab ? 'main' : 'plain',
    }),
  );
  const share = { id: makeButtonId('share-daily-board', { id: board.page, detail: tab }), label: text('common-share') };
  const bestWay =
    shown.tab === 'yesterday'
      ? [{ id: makeButtonId('day-way', { id: shown.day }), label: text('crossroads-best-way') }]
      : [];
  return {
    colour: COLOURS.gold,
    head: heading(shown, text),
    body: empty ? [text(`daily-empty-${tab}`)] : entries,
    rows: [
      pageButtons(board, (page) => makeButtonId('daily-board', { id: page, detail: tab }), text),
      tabs,
      [
        { id: makeButtonId('bests-choice', { detail: 'all' }), label: text('daily-other-boards') },
        ...(empty ? [] : [share, ...bestWay]),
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
export function senderoTopTens({ relics, survivors, daily }: TopTens, text: Text): string[] {
  const scores = (board: TopTens['relics']): string => entriesText(board, (best) => scoreText(best, text));
  const boards = [
    [text('sendero-kind-rulebook'), scores(relics)],
    [`${text('sendero-kind-rulebook')} · ${text('sendero-survivors-only')}`, scores(survivors)],
    ...daily.map((shown) => [
      `${text('sendero-kind-daily')} · ${text(`daily-tab-${shown.tab}`)}`,
      dailyEntriesText(shown, text),
    ]),
  ];
  return boards.flatMap(([title, entries]) => (entries ? lines(`**${title}**`, entries) : []));
}
