import { cardOf } from '../../games/sendero/cards.js';
import { type RunReview, squaresOf } from '../../games/sendero/review.js';
import { Refusal } from '../../play/refusal.js';
import type { DailyView, RunView } from '../../play/sendero/view.js';
import type { Text } from '../../text.js';
import { facts, lines, liveTime, plainName, small } from '../format.js';
import { notice } from '../notice.js';
import { type Button, button, COLOURS, row, type Screen } from '../screen.js';
import { abandonedLine, cardTitle, endingLine } from './cards.js';
import { dateText, gauges, passageStory, runHeading, throwOf, walkButton, walkedPast } from './parts.js';
import { outcomeText, reviewButton, verdictText } from './review.js';

function playAgain({ id }: RunView, text: Text): Button {
  return button(text('sendero-play-again'), 'again', { id, style: 'main' });
}

export function abandonedScreen(run: RunView, text: Text): Screen {
  return {
    colour: COLOURS.quiet,
    head: runHeading(run, text('sendero-turned-back'), text),
    body: [`*${abandonedLine(run.storySeed, text)}*`, text('sendero-no-score')],
    rows: [row(run.kind !== 'daily' && playAgain(run, text))],
  };
}

export function endingScreen(run: RunView, isPrivate: boolean, text: Text): Screen {
  return { ...endingCopy(run, text), rows: [endingButtons(run, isPrivate, text)] };
}

/** What `Share` posts. */
export function sharedEnding(run: RunView, text: Text): Screen {
  if (run.kind === 'rulebook') return endingCopy(run, text);
  if (!run.review) throw new Refusal('review-not-ready');
  return run.daily ? dailyCard(run, run.daily, run.review, text) : endingCopy(run, text);
}

/** What is left of a public ending once its player has set out again. */
export function summaryScreen({ name, status, trail }: RunView, text: Text): Screen {
  const how = status === 'abandoned' || status === 'victory' ? status : 'defeat';
  const outcome = text(`sendero-summary-${how}`, { card: trail.drawn });
  const score = status !== 'abandoned' && text('sendero-relics', { relics: trail.stats.relics });
  return notice(facts(plainName(name), outcome, score));
}

function endingCopy(run: RunView, text: Text): Screen {
  const { trail } = run;
  const survived = run.status === 'victory';
  const last = trail.passed.at(-1);
  const points = trail.passed.map(({ card, after }) => ({ card, vida: after.vida, relics: after.relics }));
  return {
    colour: survived ? COLOURS.gold : COLOURS.danger,
    head: runHeading(run, survived ? text('sendero-victory') : text('sendero-defeat'), text),
    picture: {
      picture: { kind: 'ending', survived, trail: points, fell: throwOf(last), language: text.language },
      alt: text('sendero-ending-alt', { drawn: trail.drawn, ...trail.stats }),
      ...(run.kind !== 'rulebook' && { fallback: gauges(trail.stats, text) }),
    },
    body: [
      run.kind === 'rulebook' ? walkedPast(trail.passed.slice(run.shownFrom, -1), text) : '',
      last ? lines(`**${cardTitle(last.card, text)}**`, passageStory(last, run, text)) : '',
      `*${endingLine(trail, run.storySeed, text)}*`,
      run.kind === 'rulebook' ? gauges(trail.stats, text) : '',
      lines(
        `### ${text('sendero-score', { relics: trail.stats.relics })}`,
        jokerLine(run, text),
        verdict(run, text),
        ...standingLines(run, text),
      ),
    ],
  };
}

/** A score makes no sense by itself where a Joker took more Relics than were left at the end. */
function jokerLine({ trail: { passed, stats } }: RunView, text: Text): string {
  const index = passed.findLastIndex(
    ({ card, before, after }) => cardOf(card).suit === null && before.relics - after.relics > stats.relics,
  );
  const joker = passed[index];
  if (!joker) return '';
  const relics = joker.before.relics - joker.after.relics;
  return text('sendero-joker-took', { joker: text(`sendero-card-${joker.card}`), relics, card: index + 1 });
}

/** How the run compares with the best that its deck allowed. */
function verdict(run: RunView, text: Text): string {
  if (run.kind === 'rulebook') return run.hopeless ? text('sendero-hopeless') : '';
  return verdictText(run.review, text);
}

function standingLines(run: RunView, text: Text): (string | false | null)[] {
  if (run.kind !== 'rulebook' && run.daily) return dailyLines(run.daily, text);
  if (!run.standing) return [];
  const { best, isBest, rank } = run.standing;
  return [
    best > 0 && (isBest ? text('sendero-new-best') : text('sendero-best', { relics: best })),
    rank && text('sendero-rank', { place: rank.place, of: rank.of }),
  ];
}

function dailyLines({ result }: DailyView, text: Text): (string | null)[] {
  if (!result) return [text('daily-too-late'), small(text('daily-next-is-open'))];
  const { rank, secondTry, streak, nextAtMs } = result;
  return [
    rank && text(nextAtMs === null ? 'daily-place-yesterday' : 'daily-place-today', rank),
    secondTry ? text('daily-second-try') : null,
    text('daily-streak', { days: streak }),
    small(nextAtMs === null ? text('daily-next-is-open') : text('daily-next-opens', { when: liveTime(nextAtMs) })),
    small(text('review-comes-later')),
  ];
}

function endingButtons(run: RunView, isPrivate: boolean, text: Text): Button[] {
  const { id } = run;
  const share = button(text('common-share'), 'share-run', { id });
  const review = reviewButton(id, text('review-button'));
  if (run.kind !== 'rulebook' && run.daily) {
    const { result, day, previous } = run.daily;
    const last = previous && !previous.canFinish && reviewButton(previous.id, text('review-last-trail'));
    const board = button(text('common-leaderboard'), 'bests', { detail: String(day) });
    // A run has a result only if its trail was still open, and so its review is sealed.
    return result ? row({ ...share, style: 'main' }, result.rank && board, last) : row(review, last);
  }
  const onward = run.kind === 'rulebook' ? button(text('common-leaderboard'), 'bests') : review;
  return row(playAgain(run, text), onward, button(text('common-record'), 'run-record', { id }), isPrivate && share);
}

/**
 * Plain text, so that a phone can copy it. It names no card, and no Relics, which with the share would give away the
 * best score and so the Bargain.
 */
function dailyCard({ name }: RunView, { date, result }: DailyView, review: RunReview, text: Text): Screen {
  const streak = result && text('review-share-streak', { days: result.streak });
  return {
    colour: COLOURS.gold,
    ping: [],
    head: lines(
      `El Sendero del Norte · ${dateText(date, text)}`,
      squaresOf(review).join(''),
      facts(plainName(name), outcomeText(review, text), streak),
      !result && text('daily-too-late'),
    ),
    rows: [[walkButton(text)]],
  };
}
