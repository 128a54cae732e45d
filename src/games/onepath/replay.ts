import { faulty, firstFault, quoted, type Replayed } from '../record-fields.js';
import { type CardId, type Suit, sorted } from './cards.js';
import { type Game, isFinished, newGame, nextRound, places, playMove, roundScores, seatsStillIn } from './game.js';
import { type OnePathRecord, type RoundRecord, RULES_OF_RECORD, recordShape } from './record.js';
import { handOf, legalMoves, type Round, type RoundEvent, type Seat, type WhyIllegal } from './round.js';
import { type Move, makeMoveText, maxSeats, parseMove, type Rules } from './rules.js';

interface OnePathResult {
  readonly status: 'finished' | 'playing';
  /** A row for each completed round, with null for a seat that was not dealt in. */
  readonly scores: readonly (readonly (number | null)[])[];
  readonly totals: readonly number[];
  /** Empty until the game ends, as are the places. */
  readonly winners: readonly Seat[];
  readonly places: readonly number[];
  readonly turn: Seat | null;
  readonly call: CardId | null;
  readonly suit: Suit | null;
  readonly drawPile: number;
  readonly hands: readonly (readonly CardId[])[];
}

interface ReplayedMove {
  readonly before: Round;
  readonly move: Move;
  readonly events: readonly RoundEvent[];
}

export interface ReplayedRound {
  readonly dealt: Game;
  readonly moves: readonly ReplayedMove[];
  readonly after: Game;
}

export interface OnePathReplay {
  readonly rules: Rules;
  readonly record: OnePathRecord;
  readonly rounds: readonly ReplayedRound[];
  readonly result: OnePathResult;
}

/** Checks parsed JSON as a record, and plays it through. */
export function replayOnePath(json: unknown): Replayed<OnePathReplay> {
  const named = RULES_OF_RECORD.safeParse(json);
  if (!named.success) return faulty(firstFault(named.error));
  const rules = named.data;
  const parsed = recordShape(rules).safeParse(json);
  if (!parsed.success) return faulty(firstFault(parsed.error));
  const record = parsed.data;
  if (record.players > maxSeats(rules)) return faulty(`players is ${record.players}, ${seatLimit(rules)}`);
  const rounds: ReplayedRound[] = [];
  let game: Game | undefined;
  for (const [index, { deck, moves, joined = 0, notOwn = [] }] of record.rounds.entries()) {
    const stray = notOwn.find((move) => move >= moves.length);
    const moveCount = `its ${moves.length} moves count from 0`;
    if (stray !== undefined) return faulty(`rounds[${index}].notOwn names move ${stray}, and ${moveCount}`);
    const fault = dealFault(rules, game, joined);
    if (fault) return faulty(`round ${index + 1}: ${fault}`);
    const dealt = game ? nextRound(rules, game, deck, joined) : newGame(rules, record.players, record.end, deck);
    const round = replayRound(rules, dealt, moves);
    if (!round.ok) return round;
    rounds.push(round);
    game = round.after;
  }
  if (!game) return faulty('rounds must hold at least one round');
  const error = seatsFault(record, game.totals.length);
  return error ? faulty(error) : { ok: true, rules, record, rounds, result: resultOf(rules, record, rounds, game) };
}

function dealFault(rules: Rules, previous: Game | undefined, joined: number): string | null {
  if (!previous) return joined > 0 ? '"joined" is for later rounds, as "players" counts the first deal' : null;
  if (previous.round.phase.kind !== 'over') return `it cannot be dealt, as round ${previous.roundNumber} is unfinished`;
  if (isFinished(previous)) return `the game had already ended with round ${previous.roundNumber}`;
  const dealtIn = seatsStillIn(previous).length + joined;
  return dealtIn > maxSeats(rules) ? `"joined" makes ${dealtIn} players, ${seatLimit(rules)}` : null;
}

function seatLimit(rules: Rules): string {
  return `and a table seats ${maxSeats(rules)} with ${rules.deck.cards.length} cards and hands of ${rules.handSize}`;
}

function seatsFault(record: OnePathRecord, seatCount: number): string | null {
  const { seats, forfeits = [], unplayed = [], noWin = [] } = record;
  if (seats && seats.length !== seatCount) return `seats must name all ${seatCount} seats, not ${seats.length}`;
  const gone = forfeits.flat();
  for (const [key, named] of Object.entries({ unplayed, noWin, forfeits: gone })) {
    const stray = named.find((seat) => seat >= seatCount);
    if (stray !== undefined) return `${key} names seat ${stray}, and the seats are 0 to ${seatCount - 1}`;
  }
  const twice = gone.find((seat, index) => gone.indexOf(seat) < index);
  return twice === undefined ? null : `forfeits names seat ${twice} twice`;
}

function replayRound(rules: Rules, dealt: Game, texts: RoundRecord['moves']): Replayed<ReplayedRound> {
  let game = dealt;
  const moves: ReplayedMove[] = [];
  for (const [index, text] of texts.entries()) {
    const parts = text.toLowerCase().split(':');
    const move = parseMove(rules.deck, parts.map((part) => part.trim()).join(':'));
    const step = move && playMove(rules, game, move);
    if (!move || !step?.ok) {
      const reason = step && !step.ok ? why(rules, step.refusal, game.round) : 'there is no such move or card';
      return faulty(`round ${dealt.roundNumber}, move ${index + 1} (${quoted(text)}): ${reason}`);
    }
    moves.push({ before: game.round, move, events: step.events });
    game = step.game;
  }
  return { ok: true, dealt, moves, after: game };
}

function why(rules: Rules, refusal: WhyIllegal, round: Round): string {
  const seat = `seat ${round.phase.seat}`;
  const open = legalMoves(rules, round, handOf(round, round.phase.seat)).map(makeMoveText);
  if (round.phase.kind === 'drawn' && (refusal === 'must-play' || refusal === 'no-match')) {
    return `${seat} must play the card that it drew, as in ${open[0]}`;
  }
  const reasons: Record<WhyIllegal, string> = {
    'round-over': `the round was over, as ${seat} had gone out`,
    'not-held': `${seat} does not hold that card`,
    'no-match': `it does not match the Call Card, ${round.discardPile.at(-1)}, with ${round.suit} to follow`,
    'must-play': `${seat} may not draw, as it has a move: ${open.at(-1)}`,
    'nothing-to-draw': `${seat} must play, as there is no card to draw`,
    'must-take': `${seat} must take a discard after the Dirge of Resurrection, as in ${open[0]}`,
    'suit-needed': 'an Abaddon must name a suit, as in abaddon-1:lyssa',
    'suit-not-allowed': 'only an Abaddon names a suit',
    'not-discarded': 'that card is not under the Dirge in the Discard Pile',
    'nothing-to-take': 'a card is taken only after the Dirge of Resurrection, with cards under it',
    'nothing-to-stop': '"stop" comes only after the Dirge of Good Fortune',
  };
  return reasons[refusal];
}

function resultOf(rules: Rules, record: OnePathRecord, rounds: readonly ReplayedRound[], game: Game): OnePathResult {
  const { round, totals } = game;
  const finished = record.endedEarly ?? isFinished(game);
  const { forfeits = [], unplayed = [], noWin = [] } = record;
  const standings = finished ? places(game, forfeits, unplayed) : [];
  const scored = rounds.filter(({ after }) => after.round.phase.kind === 'over');
  const rows = scored.map(({ after }) => roundScores(rules, after.round));
  const mayWin = (seat: Seat): boolean =>
    scored.length > 0 && ![...forfeits.flat(), ...unplayed, ...noWin].includes(seat);
  return {
    status: finished ? 'finished' : 'playing',
    scores: rows.map((row) => totals.map((_, seat) => row[seat] ?? null)),
    totals,
    winners: standings.flatMap((place, seat) => (place === 1 && mayWin(seat) ? [seat] : [])),
    places: standings,
    turn: finished || round.phase.kind === 'over' ? null : round.phase.seat,
    call: round.discardPile.at(-1) ?? null,
    suit: round.suit,
    drawPile: round.drawPile.length,
    hands: round.hands.map((hand) => sorted(rules.deck, hand).map(({ id }) => id)),
  };
}
