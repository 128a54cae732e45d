import { baselineMove, type Level, randomMove } from '../../games/onepath/baseline.js';
import { penalty } from '../../games/onepath/cards.js';
import { newGame } from '../../games/onepath/game.js';
import { hardMove } from '../../games/onepath/hard.js';
import { type Move, makeMoveText } from '../../games/onepath/moves.js';
import type { OnePathRecord } from '../../games/onepath/record.js';
import { legalMoves, makeMove, type Round, type RoundEvent } from '../../games/onepath/round.js';
import { RULEBOOK } from '../../games/onepath/rules.js';
import { type SeatView, seatView, seenBy } from '../../games/onepath/view.js';
import { type Random, shuffled } from '../../random.js';
import { fixed, percent, Ratio, range, table } from './figures.js';
import type { Series } from './series.js';

const ONE_ROUND = { rounds: 1 };
/** The rules allow a round that never ends, though no computer has been seen to come near this. */
const MOST_MOVES = 20_000;

/** One of the players named by `--seats`, wherever it sits. */
class Entry {
  readonly level: Level;
  private readonly points = new Ratio();
  private readonly ratio = new Ratio();
  private readonly wins = new Ratio();
  private readonly thinkingMs = new Ratio();

  constructor(level: Level) {
    this.level = level;
  }

  move(view: SeatView, events: readonly RoundEvent[], random: Random): Move {
    if (this.level !== 'hard') return (this.level === 'easy' ? randomMove : baselineMove)(RULEBOOK, view, random);
    const history = events.map((event) => seenBy(event, view.seat));
    const start = process.cpuUsage();
    const move = hardMove(RULEBOOK, view, history, random);
    const { user, system } = process.cpuUsage(start);
    // Forced moves take no thought, and would flatter the mean.
    if (legalMoves(RULEBOOK, view, view.hand).length > 1) this.thinkingMs.add((user + system) / 1000);
    return move;
  }

  score({ hands, phase }: Round, seat: number): void {
    const own = penalty(RULEBOOK.deck, hands[seat] ?? []);
    const all = hands.reduce((sum, hand) => sum + penalty(RULEBOOK.deck, hand), 0);
    this.points.add(own);
    this.ratio.add(own, (all - own) / (hands.length - 1));
    this.wins.add(Number(phase.seat === seat));
  }

  report(): { figures: object; row: string[] } {
    const { level } = this;
    const ratio = this.ratio.estimate();
    const meanPoints = this.points.estimate().value;
    const winShare = this.wins.estimate().value;
    const thinkingMs = this.thinkingMs.estimate().value;
    return {
      figures: {
        level,
        meanPoints,
        winShare,
        pointsRatio: ratio.value,
        pointsRatioInterval: ratio.interval,
        thinkingMs,
      },
      row: [
        level,
        fixed(meanPoints, 2),
        percent(winShare),
        fixed(ratio.value, 3),
        range(ratio, (value) => fixed(value, 3)),
        fixed(thinkingMs, 1),
      ],
    };
  }
}

export function onePathSeries(levels: readonly Level[]): Series {
  const entries = levels.map((level) => new Entry(level));
  const length = new Ratio();
  const forcedDraws = new Ratio();
  let longest = 0;
  return {
    play(index, random): OnePathRecord {
      const turned = entries.length - (index % entries.length);
      const seated = [...entries.slice(turned), ...entries.slice(0, turned)];
      const deck = shuffled(RULEBOOK.deck.ids, random);
      const { round, moves } = playRound(newGame(RULEBOOK, seated.length, ONE_ROUND, deck).round, seated, random);
      for (const [seat, entry] of seated.entries()) entry.score(round, seat);
      length.add(moves.length);
      forcedDraws.add(moves.filter((move) => move === 'draw').length, moves.length);
      longest = Math.max(longest, moves.length);
      const seats = seated.map(({ level }) => level);
      return { game: 'onepath', players: seats.length, end: ONE_ROUND, seats, rounds: [{ deck, moves }] };
    },
    report() {
      const reports = entries.map((entry) => entry.report());
      const meanMoves = length.estimate().value;
      const forcedDrawShare = forcedDraws.estimate().value;
      return {
        figures: { entries: reports.map(({ figures }) => figures), meanMoves, mostMoves: longest, forcedDrawShare },
        lines: [
          ...table([
            ['Entry', 'Mean points', 'Rounds won', 'Points ratio', '95% interval', 'ms a decision'],
            ...reports.map(({ row }) => row),
          ]),
          '',
          `A round took ${fixed(meanMoves, 1)} moves on average and ${longest} at most; ${percent(forcedDrawShare)} were forced draws.`,
        ],
      };
    },
  };
}

function playRound(dealt: Round, seated: readonly Entry[], random: Random): { round: Round; moves: string[] } {
  let round = dealt;
  const moves: string[] = [];
  const events: RoundEvent[] = [];
  while (round.phase.kind !== 'over') {
    if (moves.length === MOST_MOVES) throw new Error(`A round has not ended after ${MOST_MOVES} moves`);
    const { seat } = round.phase;
    const move = seated[seat]?.move(seatView(round, seat), events, random);
    const step = move && makeMove(RULEBOOK, round, move);
    if (!move || !step?.ok) throw new Error(`Seat ${seat} made no legal move`);
    moves.push(makeMoveText(move));
    events.push(...step.events);
    round = step.round;
  }
  return { round, moves };
}
