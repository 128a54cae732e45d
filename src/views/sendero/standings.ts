import type { Leaderboard } from '../../play/leaderboard.js';
import { type Best, type BoardChoice, PERIODS, type RunStats, type ScoredRun } from '../../play/sendero/standings.js';
import type { TitleKind } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { facts, lines, liveTime, percent, placeMark, plainName, small, titled } from '../format.js';
import { entryLines, leaderboardBody, pageButtons, type Scores, scored } from '../leaderboard.js';
import { type Button, button, COLOURS, makeButtonId, row, type Screen, tab } from '../screen.js';
import { titlesLine } from '../server/champions.js';
import { cardTitle } from './cards.js';

function makeChoice({ period, survivors }: BoardChoice): string {
  return survivors ? `${period}:survivors` : period;
}

export function parseChoice(detail: string): BoardChoice {
  const [name, survivors] = detail.split(':');
  return { period: PERIODS.find((period) => period === name) ?? 'all', survivors: survivors !== undefined };
}

function scoreText({ relics, survived }: Pick<ScoredRun, 'relics' | 'survived'>, text: Text): string {
  return `${text('sendero-relics', { relics })}${survived ? ` · 🌄 ${text('sendero-survived')}` : ''}`;
}

export function bestScores(board: Leaderboard<Best>, text: Text): Scores {
  return scored(board, (best) => scoreText(best, text));
}

/** The periods, and under them `Survivors only` and any others. */
function choiceRows(choice: BoardChoice, others: readonly Button[], text: Text): Button[][] {
  const choose = (label: string, change: Partial<BoardChoice>, isOpen: boolean): Button =>
    tab(label, 'bests-choice', { detail: makeChoice({ ...choice, ...change }) }, isOpen);
  return [
    PERIODS.map((period) => choose(text(`sendero-period-${period}`), { period }, period === choice.period)),
    [choose(text('sendero-survivors-only'), { survivors: !choice.survivors }, choice.survivors), ...others],
  ];
}

export function choiceName({ period, survivors }: BoardChoice, text: Text): string {
  return facts(text(`sendero-period-${period}`), survivors && text('sendero-survivors-only'));
}

function boardTitle(title: string, choice: BoardChoice, text: Text): string {
  return titled(facts('El Sendero del Norte', choiceName(choice, text)), title);
}

function emptyText({ period, survivors }: BoardChoice, text: Text): string {
  return `${text(`sendero-no-${survivors ? 'survivors' : 'scores'}-${period}`)} ${text('sendero-how-to-begin')}`;
}

export function serverBoardScreen(board: Leaderboard<Best>, choice: BoardChoice, text: Text): Screen {
  const detail = makeChoice(choice);
  const pageId = (page: number): string => makeButtonId('bests-page', { id: page, detail });
  const daily = button(text('daily-boards'), 'daily-board', { detail: 'today' });
  const empty = board.entries.length === 0;
  const share = button(text('common-share'), 'share-bests', { id: board.page, detail });
  return {
    colour: COLOURS.sendero,
    head: boardTitle(text('common-leaderboard'), choice, text),
    body: [
      ...(empty ? [emptyText(choice, text)] : leaderboardBody(bestScores(board, text), text)),
      choice.period === 'today' ? small(text('sendero-first-run-counts')) : '',
    ],
    rows: [pageButtons(board, pageId, text), ...choiceRows(choice, empty ? [daily] : [daily, share], text)],
  };
}

export function sharedBoardScreen(board: Leaderboard<Best>, choice: BoardChoice, text: Text): Screen {
  return {
    colour: COLOURS.sendero,
    head: boardTitle(text('common-leaderboard'), choice, text),
    body: [entryLines(bestScores(board, text).entries) || emptyText(choice, text)],
  };
}

export function ownRunsScreen({ entries }: Leaderboard<ScoredRun>, choice: BoardChoice, text: Text): Screen {
  const list = entries.map((run) => `${placeMark(run.place)} ${scoreText(run, text)} · ${liveTime(run.endedAtMs)}`);
  return {
    colour: COLOURS.sendero,
    head: boardTitle(text('sendero-your-best-runs'), choice, text),
    body: [
      lines(...list) || emptyText(choice, text),
      choice.period === 'today' ? small(text('sendero-begun-today')) : '',
    ],
    rows: choiceRows(choice, [], text),
  };
}

/** One player's figures, for each kind of run that they have finished. */
export interface PlayerStats {
  readonly userId: string;
  readonly name: string;
  readonly stats: readonly RunStats[];
  readonly titles: readonly TitleKind[];
}

export function sharedStatsScreen({ name, stats, titles }: PlayerStats, text: Text): Screen {
  const none = `${text('sendero-no-runs')} ${text('sendero-how-to-begin')}`;
  const body = stats.length > 0 ? [...stats.map((kind) => figures(kind, text)), titlesLine(titles, text)] : [none];
  return { colour: COLOURS.sendero, head: titled('El Sendero del Norte', plainName(name)), body };
}

export function statsScreen(player: PlayerStats, text: Text): Screen {
  const share = button(text('common-share'), 'share-run-stats', { detail: player.userId });
  return { ...sharedStatsScreen(player, text), rows: [row(player.stats.length > 0 && share)] };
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
