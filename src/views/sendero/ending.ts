import { CARD_IDS } from '../../games/sendero/cards.js';
import type { DailyView, RunView } from '../../play/sendero/view.js';
import { lines, liveTime, plainName, small } from '../format.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { abandonedLine, cardTitle, endingLine } from './cards.js';
import { gameName, gauge, gauges, heading, passageStory, throwOf, walkedPast } from './parts.js';

function playAgain({ id }: RunView, text: Text): Button {
  return { id: makeButtonId('again', { id }), label: text.sendero.playAgain, style: 'main' };
}

export function abandonedScreen(run: RunView, text: Text): Screen {
  return {
    colour: COLOURS.quiet,
    head: heading(run, text.sendero.turnedBack, text),
    body: [`*${abandonedLine(run.storySeed, text.language)}*`, text.sendero.noScore],
    rows: run.kind === 'daily' ? [] : [[playAgain(run, text)]],
  };
}

export function endingScreen(run: RunView, isPrivate: boolean, text: Text): Screen {
  return { ...endingCopy(run, text), rows: [endingButtons(run, isPrivate, text)] };
}

/** What `Share` posts. */
export function sharedEnding(run: RunView, text: Text): Screen {
  return run.kind !== 'rulebook' && run.daily ? dailyCard(run, run.daily, text) : endingCopy(run, text);
}

/** What is left of a public ending once its player has set out again. */
export function summaryScreen({ name, status, trail }: RunView, { sendero }: Text): Screen {
  const outcome =
    status === 'abandoned'
      ? sendero.summary.abandoned(trail.drawn)
      : `${status === 'victory' ? sendero.summary.victory : sendero.summary.defeat(trail.drawn)} · ${sendero.relics(trail.stats.relics)}`;
  return { colour: COLOURS.quiet, head: `${plainName(name)} · ${outcome}` };
}

function endingCopy(run: RunView, text: Text): Screen {
  const { trail } = run;
  const { language, sendero } = text;
  const survived = run.status === 'victory';
  const last = trail.passed.at(-1);
  const points = trail.passed.map(({ card, after }) => ({ card, vida: after.vida, relics: after.relics }));
  return {
    colour: survived ? COLOURS.gold : COLOURS.danger,
    head: heading(run, survived ? sendero.victory : sendero.defeat, text),
    picture: {
      picture: { kind: 'ending', survived, trail: points, fell: throwOf(last), language },
      alt: sendero.endingAlt(trail.drawn, trail.stats),
      ...(run.kind !== 'rulebook' && { fallback: gauges(trail.stats, text) }),
    },
    body: [
      run.kind === 'rulebook' ? walkedPast(trail.passed.slice(run.shownFrom, -1), text) : '',
      last ? lines(`**${cardTitle(last.card, text)}**`, passageStory(last, run, text)) : '',
      `*${endingLine(trail, run.storySeed, language)}*`,
      run.kind === 'rulebook' ? gauges(trail.stats, text) : '',
      lines(`### ${sendero.score(trail.stats.relics)}`, verdict(run, text), ...standingLines(run, text)),
    ],
  };
}

/** How the run compares with the best that its deck allowed. */
function verdict(run: RunView, { sendero, crossroads }: Text): string {
  if (run.kind === 'rulebook') return run.hopeless ? sendero.hopeless : '';
  if (run.bestPossible === null) return sendero.hopeless;
  const matched = run.status === 'victory' && run.trail.stats.relics === run.bestPossible;
  return matched ? crossroads.perfect(run.bestPossible) : crossroads.bestPossible(run.bestPossible);
}

function standingLines(run: RunView, text: Text): (string | false | null)[] {
  if (run.kind !== 'rulebook' && run.daily) return dailyLines(run.daily, text);
  const { sendero } = text;
  if (!run.standing) return [];
  const { best, isBest, rank } = run.standing;
  return [best > 0 && (isBest ? sendero.newBest : sendero.best(best)), rank && sendero.rank(rank.place, rank.of)];
}

function dailyLines({ result }: DailyView, { daily }: Text): (string | null)[] {
  if (!result) return [daily.tooLate, small(daily.nextIsOpen)];
  const { rank, streak, nextAtMs } = result;
  return [
    rank && (nextAtMs === null ? daily.placeYesterday : daily.placeToday)(rank.place, rank.of),
    daily.streak(streak),
    small(nextAtMs === null ? daily.nextIsOpen : daily.nextOpens(liveTime(nextAtMs))),
  ];
}

function endingButtons(run: RunView, isPrivate: boolean, text: Text): Button[] {
  const { id } = run;
  const { common } = text;
  const share: Button = { id: makeButtonId('share-run', { id }), label: common.share };
  const bestWay = { id: makeButtonId('run-way', { id }), label: text.crossroads.bestWay };
  if (run.kind !== 'rulebook' && run.daily) {
    const { result } = run.daily;
    const detail = result?.nextAtMs === null ? 'yesterday' : 'today';
    const board = { id: makeButtonId('bests', { detail }), label: common.leaderboard };
    return result ? [{ ...share, style: 'main' }, ...(result.rank ? [board] : []), bestWay] : [bestWay];
  }
  return [
    playAgain(run, text),
    run.kind === 'rulebook' ? { id: makeButtonId('bests'), label: common.leaderboard } : bestWay,
    { id: makeButtonId('run-record', { id }), label: common.record },
    ...(isPrivate ? [share] : []),
  ];
}

/** It names no card, and leaves out the best possible score, which would hint at how the Bargain falls. */
function dailyCard(run: RunView, { result }: DailyView, text: Text): Screen {
  const { sendero, daily } = text;
  const { drawn, stats } = run.trail;
  const survived = run.status === 'victory';
  return {
    colour: survived ? COLOURS.gold : COLOURS.sendero,
    head: lines(small(`El Sendero del Norte · ${gameName(run, text)}`), `### ${plainName(run.name)}`),
    body: [
      lines(
        `${survived ? '🌄' : '🕯️'} ${gauge(drawn, CARD_IDS.length)} ${daily.howFar(survived, drawn, CARD_IDS.length)}`,
        `🏺 ${sendero.relics(stats.relics)}`,
        result ? daily.streak(result.streak) : daily.tooLate,
      ),
    ],
    rows: [[{ id: makeButtonId('daily'), label: daily.walk, style: 'main' }]],
  };
}
