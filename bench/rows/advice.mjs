import { onePathSeries } from '../../dist/src/cli/simulate/onepath.js';
import { baselineMove, randomMove } from '../../dist/src/games/onepath/baseline.js';
import { penalty } from '../../dist/src/games/onepath/cards.js';
import { seatView, seenBy } from '../../dist/src/games/onepath/game.js';
import { replayOnePath } from '../../dist/src/games/onepath/replay.js';
import { markChoices } from '../../dist/src/games/onepath/review.js';
import { makeMove } from '../../dist/src/games/onepath/round.js';
import { MOST_MOVES, PRESETS, RULEBOOK } from '../../dist/src/games/onepath/rules.js';
import { Codes } from '../../dist/src/games/onepath/search/codes.js';
import { Memory } from '../../dist/src/games/onepath/search/memory.js';
import { seededRandom, shuffled } from '../../dist/src/random.js';
import { alone, rounded } from '../figures.mjs';

const GAMES = 40;
const DEALS = 200;
const RULES = { ...RULEBOOK, ...PRESETS.brisk };

export const title = 'what a review marks in Brisk games of easy against hard, and whether its advice wins';

export function measure({ length }) {
  const series = onePathSeries(['easy', 'hard'], RULES);
  const games = Math.ceil(GAMES * length);
  const marks = Array.from({ length: games }, (_, index) => {
    const replay = replayOnePath(series.play(index, seededRandom(`held-out/${index}`)));
    return markChoices(replay).map((mark) => ({ ...mark, replay, level: replay.record.seats[mark.seat] }));
  }).flat();
  const marked = (level) => marks.filter((mark) => mark.level === level).length;
  const gains = (playOn) => meanOf(marks.map((mark) => gainOf(mark, playOn)));
  return {
    lines: [alone("easy's moves marked", marked('easy'), ''), alone("hard's moves marked", marked('hard'), '')],
    notes: [
      `${games} games. Points for a marked move, with a 95% interval over the moves:`,
      `claimed by the review: ${meanOf(marks.map(({ points }) => points))}`,
      `gained over ${DEALS} fresh deals, playing on as normal: ${gains(baselineMove)}`,
      `gained over ${DEALS} fresh deals, playing on as easy: ${gains(randomMove)}`,
    ],
  };
}

/** Both moves on the same deals, by the game's own rules and with no help from the search's guesses. */
function gainOf({ replay, round, move, seat, played, better }, playOn) {
  const { moves } = replay.rounds[round];
  const { before } = moves[move];
  const history = moves.slice(0, move).flatMap(({ events }) => events.map((event) => seenBy(event, seat)));
  const unseen = [...new Memory(new Codes(RULES), seatView(before, seat), history).unseen];
  let gain = 0;
  for (let deal = 0; deal < DEALS; deal++) {
    const fresh = shuffled(unseen, seededRandom(`deal ${deal}`));
    const redeal = (cards) => cards.map((card) => fresh[unseen.indexOf(card)] ?? card);
    const dealt = { ...before, hands: before.hands.map(redeal), drawPile: redeal(before.drawPile) };
    const lead = (first) => leadAfter(dealt, first, playOn, seededRandom(`play ${deal}`));
    gain += lead(better) - lead(played);
  }
  return gain / DEALS;
}

/** The rival's Penalty Points less the mover's. The rival plays as normal. */
function leadAfter(dealt, first, playOn, random) {
  const { seat } = dealt.phase;
  let { round } = makeMove(RULES, dealt, first);
  for (let moves = 0; round.phase.kind !== 'over' && moves < MOST_MOVES; moves++) {
    const choose = round.phase.seat === seat ? playOn : baselineMove;
    ({ round } = makeMove(RULES, round, choose(RULES, seatView(round, round.phase.seat), random)));
  }
  return penalty(RULES.deck, round.hands[1 - seat]) - penalty(RULES.deck, round.hands[seat]);
}

function meanOf(values) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const margin = 1.96 * Math.sqrt(variance / values.length);
  return `${rounded(mean)} (${rounded(mean - margin)} to ${rounded(mean + margin)})`;
}
