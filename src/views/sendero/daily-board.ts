import { DAILY_TABS, type DailyBoard, type ScoreEntry } from '../../play/sendero/daily.js';
import type { TopTens } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { lines, small, titled } from '../format.js';
import { entryLines, leaderboardBody, pageButtons, type Scores, scored } from '../leaderboard.js';
import { button, COLOURS, makeButtonId, row, type Screen, tab } from '../screen.js';
import { dateText, walkButton } from './parts.js';
import { bestScores, choiceName } from './standings.js';

/** A fourth would wrap on a phone. */
const TABS_IN_A_ROW = 3;

/** A share or the cards reached, and the row on a line of its own, where a phone has room for it. */
export function dayScore({ survived, cards, share, squares }: ScoreEntry, text: Text): string {
  const survival = share === null ? text('sendero-survived') : text('review-board-share', { share });
  return lines(survived ? survival : text('daily-fell-at', { card: cards }), small(squares));
}

function scoresOf({ tab, board }: DailyBoard, text: Text): Scores {
  if (tab === 'week') return scored(board, ({ total, days }) => text('review-week-total', { total, days }));
  if (tab !== 'streaks') return scored(board, (entry) => dayScore(entry, text));
  return scored(board, ({ days, going }) => `${text('daily-days', { days })}${going ? ' 🔥' : ''}`);
}

/** It gives the date, since a shared copy is still there tomorrow. */
function boardTitle(shown: DailyBoard, text: Text): string {
  const title =
    shown.tab === 'streaks'
      ? text('daily-longest-streaks')
      : text(shown.tab === 'week' ? 'review-week-title' : 'daily-title', { date: dateText(shown.date, text) });
  return titled('El Sendero del Norte', title);
}

export function dailyBoardScreen(shown: DailyBoard, text: Text): Screen {
  const { tab: open, board } = shown;
  // A day's buttons go by its number, since they may be tapped after midnight.
  const detail = 'day' in shown ? String(shown.day) : open;
  const empty = board.entries.length === 0;
  const note = small((open === 'week' || open === 'streaks') && text(`daily-note-${open}`));
  const isEarlier = 'earlier' in shown && shown.earlier;
  const tabs = DAILY_TABS.map((each) =>
    tab(text(`daily-tab-${each}`), 'daily-board', { detail: each }, each === open && !isEarlier),
  );
  const others = button(text('daily-other-boards'), 'bests-choice', { detail: 'all' });
  const share = button(text('common-share'), 'share-daily-board', { id: board.page, detail });
  const review = shown.tab === 'yesterday' && board.own && button(text('review-button'), 'day-way', { id: shown.day });
  return {
    colour: COLOURS.gold,
    head: boardTitle(shown, text),
    body: empty ? [text(`daily-empty-${open}`)] : [...leaderboardBody(scoresOf(shown, text), text), note],
    rows: [
      pageButtons(board, (page) => makeButtonId('daily-board', { id: page, detail }), text),
      tabs.slice(0, TABS_IN_A_ROW),
      row(...tabs.slice(TABS_IN_A_ROW), others, !empty && share, !empty && review),
    ],
  };
}

export function sharedDailyBoardScreen(shown: DailyBoard, text: Text): Screen {
  return {
    colour: COLOURS.gold,
    head: boardTitle(shown, text),
    body: [entryLines(scoresOf(shown, text).entries) || text(`daily-empty-${shown.tab}`)],
    rows: [[walkButton(text)]],
  };
}

/** A paragraph for each board that has anyone on it. */
export function senderoTopTens({ rulebook, daily }: TopTens, text: Text): string[] {
  const paragraph = (game: 'rulebook' | 'daily', name: string, { entries }: Scores): string[] =>
    entries.length > 0 ? [lines(`**${text(`sendero-kind-${game}`)} · ${name}**`, entryLines(entries))] : [];
  return [
    ...rulebook.flatMap((top) => paragraph('rulebook', choiceName(top, text), bestScores(top.board, text))),
    ...daily.flatMap((top) => paragraph('daily', text(`daily-tab-${top.tab}`), scoresOf(top, text))),
  ];
}
