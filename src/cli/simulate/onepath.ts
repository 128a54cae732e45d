import { InvalidArgumentError } from 'commander';
import { baselineMove, type Level, randomMove } from '../../games/onepath/baseline.js';
import { penalty } from '../../games/onepath/cards.js';
import { type SeatView, seenBy } from '../../games/onepath/game.js';
import { hardMove } from '../../games/onepath/hard.js';
import { type OnePathRecord, recordedRules } from '../../games/onepath/record.js';
import { legalMoves, type Round, type RoundEvent } from '../../games/onepath/round.js';
import {
  differences,
  HAND_SIZES,
  type HouseRules,
  MOST_MOVES,
  type Move,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  SWITCHES,
} from '../../games/onepath/rules.js';
import { ONE_ROUND, playRound } from '../../games/onepath/trial.js';
import { quoted } from '../../games/record-fields.js';
import { type Random, shuffled } from '../../random.js';
import { fixed, percent, Ratio, range, type Series, table } from './series.js';

/** Reads a preset, a list such as `handSize=5,playDrawn`, or a preset and then changes to it. */
export function parseRules(text: string): HouseRules {
  const items = text.split(',').filter((item) => item.trim() !== '');
  let house = PRESETS.rulebook;
  for (const [index, item] of items.entries()) {
    const [word = '', value = 'true'] = item
      .toLowerCase()
      .split(/=(.*)/)
      .map((part) => part.trim());
    const preset = PRESET_NAMES.find((name) => name === item.trim().toLowerCase());
    const key = SWITCHES.find((name) => name.toLowerCase() === word);
    if (preset && index > 0) throw new InvalidArgumentError(`A preset must come first, as in ${preset},mayDraw.`);
    if (preset) house = PRESETS[preset];
    else if (key) house = { ...house, [key]: parseSwitch(key, value) };
    else if (word === 'handsize') house = { ...house, handSize: parseHandSize(value) };
    else {
      const known = [...PRESET_NAMES, 'handSize=N', ...SWITCHES];
      throw new InvalidArgumentError(`${quoted(item.trim())} is not one of ${known.join(', ')}.`);
    }
  }
  return house;
}

function parseSwitch(key: string, value: string): boolean {
  if (value === 'true' || value === 'on') return true;
  if (value === 'false' || value === 'off') return false;
  throw new InvalidArgumentError(`${key} must stand alone, or be =on or =off.`);
}

function parseHandSize(value: string): number {
  const { least, most } = HAND_SIZES;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new InvalidArgumentError(`handSize must be from ${least} to ${most}, as in handSize=5.`);
}

/** What differs from the rulebook, as `parseRules` reads it. Empty if nothing does. */
export function rulesText(house: HouseRules): string {
  return Object.entries(differences(house))
    .map(([key, value]) => (value === true ? key : `${key}=${value}`))
    .join(', ');
}

/** One of the players named by `--seats`, wherever it sits. */
class Entry {
  private readonly points = new Ratio();
  private readonly ratio = new Ratio();
  private readonly wins = new Ratio();
  private readonly thinkingMs = new Ratio();

  constructor(
    readonly level: Level,
    private readonly rules: Rules,
  ) {}

  move(view: SeatView, events: readonly RoundEvent[], random: Random): Move {
    if (this.level !== 'hard') return (this.level === 'easy' ? randomMove : baselineMove)(this.rules, view, random);
    const history = events.map((event) => seenBy(event, view.seat));
    const start = process.cpuUsage();
    const move = hardMove(this.rules, view, history, random);
    const { user, system } = process.cpuUsage(start);
    // Forced moves take no thought, and would flatter the mean.
    if (legalMoves(this.rules, view, view.hand).length > 1) this.thinkingMs.add((user + system) / 1000);
    return move;
  }

  score({ hands, phase }: Round, seat: number): void {
    const own = penalty(this.rules.deck, hands[seat] ?? []);
    const all = hands.reduce((sum, hand) => sum + penalty(this.rules.deck, hand), 0);
    this.points.add(own);
    this.ratio.add(own, (all - own) / (hands.length - 1));
    this.wins.add(Number(phase.seat === seat));
  }

  report(): { figures: object; row: string[] } {
    const { level } = this;
    const [meanPoints, winShare, thinkingMs] = [this.points.value, this.wins.value, this.thinkingMs.value];
    const ratio = this.ratio.estimate();
    const { value: pointsRatio, interval: pointsRatioInterval } = ratio;
    const spread = range(ratio, (value) => fixed(value, 3));
    return {
      figures: { level, meanPoints, winShare, pointsRatio, pointsRatioInterval, thinkingMs },
      row: [level, fixed(meanPoints, 2), percent(winShare), fixed(pointsRatio, 3), spread, fixed(thinkingMs, 1)],
    };
  }
}

export function onePathSeries(levels: readonly Level[], rules: Rules): Series {
  const entries = levels.map((level) => new Entry(level, rules));
  const length = new Ratio();
  const forcedDraws = new Ratio();
  const recorded = recordedRules(rules);
  let mostMoves = 0;
  let stopped = 0;
  return {
    play(index, random): OnePathRecord {
      const turned = entries.length - (index % entries.length);
      const seated = [...entries.slice(turned), ...entries.slice(0, turned)];
      const deck = shuffled(rules.deck.ids, random);
      const played = playRound(rules, seated.length, deck, (view, events) =>
        seated[view.seat]?.move(view, events, random),
      );
      const { round, moves } = played;
      const ended = round.phase.kind === 'over';
      if (ended) for (const [seat, entry] of seated.entries()) entry.score(round, seat);
      else stopped++;
      length.add(moves.length);
      forcedDraws.add(played.forcedDraws, moves.length);
      mostMoves = Math.max(mostMoves, moves.length);
      const seats = seated.map(({ level }) => level);
      return {
        game: 'onepath',
        players: seats.length,
        end: ONE_ROUND,
        ...recorded,
        seats,
        ...(!ended && { endedEarly: true }),
        rounds: [{ deck, moves }],
      };
    },
    report() {
      const reports = entries.map((entry) => entry.report());
      const [meanMoves, forcedDrawShare] = [length.value, forcedDraws.value];
      return {
        figures: { entries: reports.map(({ figures }) => figures), meanMoves, mostMoves, forcedDrawShare, stopped },
        lines: [
          ...table([
            ['Entry', 'Mean points', 'Rounds won', 'Points ratio', '95% interval', 'ms a decision'],
            ...reports.map(({ row }) => row),
          ]),
          '',
          `A round took ${fixed(meanMoves, 1)} moves on average and ${mostMoves} at most; ${percent(forcedDrawShare)} were forced draws.`,
          ...(stopped > 0 ? [`${stopped} reached ${MOST_MOVES} moves, and were stopped without a score.`] : []),
        ],
      };
    },
  };
}
