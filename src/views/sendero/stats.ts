import type { RunStats } from '../../play/sendero/stats.js';
import { makeButtonId } from '../button-id.js';
import { lines, percent, plainName, small } from '../format.js';
import { COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardTitle } from './cards.js';

export function sharedStatsScreen(name: string, stats: readonly RunStats[], text: Text): Screen {
  const { noRuns, howToBegin } = text.sendero;
  return {
    colour: COLOURS.sendero,
    head: lines(small('El Sendero del Norte'), `### ${plainName(name)}`),
    body: stats.length > 0 ? stats.map((kind) => figures(kind, text)) : [`${noRuns} ${howToBegin}`],
  };
}

export function statsScreen(userId: string, name: string, stats: readonly RunStats[], text: Text): Screen {
  const share = { id: makeButtonId('share-run-stats', { detail: userId }), label: text.common.share };
  return { ...sharedStatsScreen(name, stats, text), rows: stats.length > 0 ? [[share]] : [] };
}

function figures({ kind, runs, survived, best, mean, deadliest, streaks }: RunStats, text: Text): string {
  const { sendero } = text;
  return lines(
    `**${sendero.statsOf[kind]}**`,
    `${sendero.runs(runs)} · ${sendero.survivalRate(survived, percent(survived, runs))}`,
    best !== null && mean !== null && sendero.bestAndMean(best, Math.round(mean)),
    deadliest && sendero.deadliest(cardTitle(deadliest.card, text), deadliest.times),
    streaks && text.daily.streaks(streaks.current, streaks.longest),
  );
}
