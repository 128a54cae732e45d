import type { Leaderboard } from '../../play/leaderboard.js';
import { type Best, type BoardChoice, PERIODS, type RunStats, type ScoredRun } from '../../play/sendero/standings.js';
import { makeButtonId } from '../button-id.js';
import { lines, liveTime, percent, placeMark, plainName, small } from '../format.js';
import { leaderboardBody, pageButtons } from '../leaderboard.js';
import { type Button, COLOURS, type Row, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardTitle } from './cards.js';

function makeChoice({ period, survivors }: BoardChoice): string {
  return survivors ? `${period}:survivors` : period;
}

export function parseChoice(detail: string): BoardChoice {
  const [name, survivors] = detail.split(':');
  return { period: PERIODS.find((period) => period === name) ?? 'all', survivors: survivors !== undefined };
}

function scoreText({ relics, survived }: ScoredRun, { sendero }: Text): string {
  return `${sendero.relics(relics)}${survived ? ` · 🌄 ${sendero.survived}` : ''}`;
}

function choiceRows(choice: BoardChoice, { sendero }: Text): Row[] {
  const button = (other: BoardChoice, label: string, on: boolean): Button => ({
    id: makeButtonId('bests-choice', { detail: makeChoice(other) }),
    label,
    style: on ? 'main' : 'plain',
  });
  const periods = PERIODS.map((period) =>
    button({ ...choice, period }, sendero.periods[period], period === choice.period),
  );
  return [[...periods, button({ ...choice, survivors: !choice.survivors }, sendero.survivorsOnly, choice.survivors)]];
}

function heading(title: string, { period, survivors }: BoardChoice, { sendero }: Text): string {
  const scope = ['El Sendero del Norte', sendero.periods[period], survivors && sendero.survivorsOnly];
  return lines(small(scope.filter(Boolean).join(' · ')), `### ${title}`);
}

export function serverBoardScreen(board: Leaderboard<Best>, choice: BoardChoice, text: Text): Screen {
  const pageId = (page: number): string => makeButtonId('bests-page', { id: page, detail: makeChoice(choice) });
  const entries = leaderboardBody(board, (best) => scoreText(best, text), text);
  return {
    colour: COLOURS.sendero,
    head: heading(text.common.leaderboard, choice, text),
    body: [
      ...(board.entries.length > 0 ? entries : [text.sendero.noRuns]),
      choice.period === 'today' ? small(text.sendero.firstRunCounts) : '',
    ],
    rows: [pageButtons(board, pageId, text), ...choiceRows(choice, text)],
  };
}

export function ownRunsScreen(runs: readonly ScoredRun[], choice: BoardChoice, text: Text): Screen {
  const list = runs.map((run, index) => `${placeMark(index + 1)} ${scoreText(run, text)} · ${liveTime(run.endedAtMs)}`);
  return {
    colour: COLOURS.sendero,
    head: heading(text.sendero.yourBestRuns, choice, text),
    body: [lines(...list) || text.sendero.noRuns],
    rows: choiceRows(choice, text),
  };
}

export function runStatsScreen(name: string, stats: RunStats | null, text: Text): Screen {
  const { sendero } = text;
  const head = lines(small('El Sendero del Norte'), `### ${plainName(name)}`);
  if (!stats) return { colour: COLOURS.sendero, head, body: [sendero.noRuns] };
  const { runs, survived, best, mean, deadliest } = stats;
  const figures = lines(
    sendero.runs(runs),
    sendero.survivalRate(survived, percent(survived, runs)),
    best !== null && mean !== null && sendero.bestAndMean(best, Math.round(mean)),
    deadliest && sendero.deadliest(cardTitle(deadliest.card, text), deadliest.times),
  );
  return { colour: COLOURS.sendero, head, body: [figures] };
}
