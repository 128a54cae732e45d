import type { Leaderboard } from '../../play/leaderboard.js';
import { type Best, type BoardChoice, PERIODS, type RunStats, type ScoredRun } from '../../play/sendero/standings.js';
import type { TitleKind } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { lines, liveTime, percent, placeMark, plainName, small } from '../format.js';
import { entryLines, leaderboardBody, pageButtons } from '../leaderboard.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { titlesLine } from '../server/champions.js';
import { cardTitle } from './cards.js';

function makeChoice({ period, survivors }: BoardChoice): string {
  return survivors ? `${period}:survivors` : period;
}

export function parseChoice(detail: string): BoardChoice {
  const [name, survivors] = detail.split(':');
  return { period: PERIODS.find((period) => period === name) ?? 'all', survivors: survivors !== undefined };
}

export function scoreText({ relics, survived }: Pick<ScoredRun, 'relics' | 'survived'>, text: Text): string {
  return `${text('sendero-relics', { relics })}${survived ? ` · 🌄 ${text('sendero-survived')}` : ''}`;
}

/** A board's entries alone, without the reader's place or the page's number. */
export function entriesText<Entry extends Pick<Best, 'userId' | 'name'>>(
  board: Leaderboard<Entry>,
  score: (entry: Entry) => string,
): string {
  return entryLines({ ...board, own: null }, score);
}

/** The periods, and under them `Survivors only` and any others. */
function choiceRows(choice: BoardChoice, others: readonly Button[], text: Text): Button[][] {
  const button = (other: BoardChoice, label: string, on: boolean): Button => ({
    id: makeButtonId('bests-choice', { detail: makeChoice(other) }),
    label,
    style: on ? 'main' : 'plain',
  });
  const periods = PERIODS.map((period) =>
    button({ ...choice, period }, text(`sendero-period-${period}`), period === choice.period),
  );
  const survivors = button(
    { ...choice, survivors: !choice.survivors },
    text('sendero-survivors-only'),
    choice.survivors,
  );
  return [periods, [survivors, ...others]];
}

function heading(title: string, { period, survivors }: BoardChoice, text: Text): string {
  const scope = ['El Sendero del Norte', text(`sendero-period-${period}`), survivors && text('sendero-survivors-only')];
  return lines(small(scope.filter(Boolean).join(' · ')), `### ${title}`);
}

function emptyText({ period, survivors }: BoardChoice, text: Text): string {
  return `${survivors ? text(`sendero-no-survivors-${period}`) : text(`sendero-no-scores-${period}`)} ${text('sendero-how-to-begin')}`;
}

export function serverBoardScreen(board: Leaderboard<Best>, choice: BoardChoice, text: Text): Screen {
  const detail = makeChoice(choice);
  const pageId = (page: number): string => makeButtonId('bests-page', { id: page, detail });
  const daily = { id: makeButtonId('daily-board', { detail: 'today' }), label: text('daily-boards') };
  const empty = board.entries.length === 0;
  const share = { id: makeButtonId('share-bests', { id: board.page, detail }), label: text('common-share') };
  return {
    colour: COLOURS.sendero,
    head: heading(text('common-leaderboard'), choice, text),
    body: [
      ...(empty ? [emptyText(choice, text)] : leaderboardBody(board, (best) => scoreText(best, text), text)),
      choice.period === 'today' ? small(text('sendero-first-run-counts')) : '',
    ],
    rows: [pageButtons(board, pageId, text), ...choiceRows(choice, empty ? [daily] : [daily, share], text)],
  };
}

export function sharedBoardScreen(board: Leaderboard<Best>, choice: BoardChoice, text: Text): Screen {
  return {
    colour: COLOURS.sendero,
    head: heading(text('common-leaderboard'), choice, text),
    body: [entriesText(board, (best) => scoreText(best, text)) || emptyText(choice, text)],
  };
}

export function ownRunsScreen({ entries }: Leaderboard<ScoredRun>, choice: BoardChoice, text: Text): Screen {
  const list = entries.map((run) => `${placeMark(run.place)} ${scoreText(run, text)} · ${liveTime(run.endedAtMs)}`);
  return {
    colour: COLOURS.sendero,
    head: heading(text('sendero-your-best-runs'), choice, text),
    body: [
      lines(...list) || emptyText(choice, text),
      choice.period === 'today' ? small(text('sendero-begun-today')) : '',
    ],
    rows: choiceRows(choice, [], text),
  };
}

export function sharedStatsScreen(
  name: string,
  stats: readonly RunStats[],
  titles: readonly TitleKind[],
  text: Text,
): Screen {
  return {
    colour: COLOURS.sendero,
    head: lines(small('El Sendero del Norte'), `### ${plainName(name)}`),
    body:
      stats.length > 0
        ? [...stats.map((kind) => figures(kind, text)), titlesLine(titles, text)]
        : [`${text('sendero-no-runs')} ${text('sendero-how-to-begin')}`],
  };
}

export function statsScreen(
  userId: string,
  name: string,
  stats: readonly RunStats[],
  titles: readonly TitleKind[],
  text: Text,
): Screen {
  const share = { id: makeButtonId('share-run-stats', { detail: userId }), label: text('common-share') };
  return { ...sharedStatsScreen(name, stats, titles, text), rows: stats.length > 0 ? [[share]] : [] };
}

function figures({ kind, runs, survived, best, mean, deadliest, streaks }: RunStats, text: Text): string {
  return lines(
    `**${text(`sendero-stats-of-${kind}`)}**`,
    `${text('sendero-runs', { runs })} · ${text('sendero-survival-rate', { survived, percent: percent(survived, runs) })}`,
    best !== null && mean !== null && text('sendero-best-and-mean', { best, mean: Math.round(mean) }),
    deadliest && text('sendero-deadliest', { card: cardTitle(deadliest.card, text), times: deadliest.times }),
    streaks && text('daily-streaks', { current: streaks.current, longest: streaks.longest }),
  );
}
