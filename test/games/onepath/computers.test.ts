import { describe, expect, test } from 'vitest';
import { baselineMove, randomMove } from '../../../src/games/onepath/baseline.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { newGame, seatView, seenBy } from '../../../src/games/onepath/game.js';
import { hardMove } from '../../../src/games/onepath/hard.js';
import { legalMoves, makeMove } from '../../../src/games/onepath/round.js';
import { makeMoveText, RULEBOOK } from '../../../src/games/onepath/rules.js';
import { seededRandom, shuffled } from '../../../src/random.js';
import { after, cards, roundWith, seededMoves, tables } from './support.js';

const COMPUTERS = {
  easy: (rules, view, _history, random) => randomMove(rules, view, random),
  normal: (rules, view, _history, random) => baselineMove(rules, view, random),
  hard: hardMove,
};

/** Nothing is hidden from the computer here: it gets every hand, the Draw Pile and each card that was drawn. */
function choice(level, round, events, seed, rules = RULEBOOK) {
  const view = { ...round, ...seatView(round, round.phase.seat) };
  return makeMoveText(COMPUTERS[level](rules, view, events, seededRandom(seed)));
}

const choices = (level, round, rules) =>
  [...new Set(Array.from({ length: 40 }, (_, seed) => choice(level, round, [], `${seed}`, rules)))].sort();
const holding = (hand, discards) => roundWith({ hands: [hand, 'dwayna-7'], discards });

test('easy makes every legal move, and no other', () => {
  expect(choices('easy', holding('grenth-1 lyssa-3 dwayna-9', 'grenth-3'))).toEqual(cards('grenth-1 lyssa-3'));
});

test.each([
  ['plays its dearest match', holding('grenth-5 balthazar-3 lyssa-15', 'grenth-3'), 'balthazar-3'],
  ['breaks ties at random', holding('grenth-6 balthazar-3 grenth-1', 'grenth-3'), 'balthazar-3 grenth-6'],
  ['keeps an Abaddon while anything else is legal', holding('abaddon-1 bronze-grenth', 'grenth-3'), 'bronze-grenth'],
  ['names the suit it holds most of', holding('abaddon-1 lyssa-1 lyssa-2 balthazar-15', 'grenth-3'), 'abaddon-1:lyssa'],
  [
    'always adds a second card',
    after(holding('dirge-melandru gold-dwayna abaddon-1'), 'dirge-melandru'),
    'gold-dwayna',
  ],
  [
    'takes the cheapest discard',
    after(holding('dirge-dwayna grenth-1', 'silver-lyssa dwayna-1'), 'dirge-dwayna'),
    'take:silver-lyssa',
  ],
  ['draws with no match', holding('lyssa-1', 'grenth-3'), 'draw'],
])('normal %s', (_name, round, moves) => expect(choices('normal', round)).toEqual(cards(moves)));

test.each(['easy', 'normal'])('under mayDraw, %s never draws by choice', (level) => {
  const round = holding('bronze-grenth lyssa-1', 'grenth-3');
  expect(choices(level, round, { ...RULEBOOK, mayDraw: true })).toEqual(['bronze-grenth']);
});

test('hard finds a way out in one turn, where normal sheds its dearest card', () => {
  const hand = cards('dirge-grenth grenth-15 dirge-melandru grenth-1 grenth-2 melandru-2');
  const other = cards('lyssa-3 lyssa-4 lyssa-5 lyssa-6 lyssa-7 lyssa-8');
  const pile = OUR_DECK.ids.filter((id) => /^(dwayna|balthazar)-/.test(id) && !/-(1|2|15)$/.test(id));
  const rest = OUR_DECK.ids.filter((id) => ![...hand, ...other, ...pile].includes(id));
  const dealt = roundWith({ hands: [hand.join(' '), other.join(' ')], pile: [...pile, ...rest].join(' ') });
  const round = after(dealt, 'dirge-melandru melandru-2 draw grenth-2 draw grenth-1 draw');
  expect(choice('normal', round, round.events, 'any')).toBe('grenth-15');
  expect(choice('hard', round, round.events, 'any')).toBe('dirge-grenth');
});

/** The round after the same moves from another deck, or null if one of them is then illegal. */
function replayed(rules, deck, players, moves) {
  let { round } = newGame(rules, players, { rounds: 1 }, deck);
  const events = [];
  for (const move of moves) {
    const step = makeMove(rules, round, move);
    if (!step.ok) return null;
    round = step.round;
    events.push(...step.events);
  }
  return { round, events };
}

/** Swaps cards in the deck that the seat on turn has never seen, keeping each swap after which it sees the same. */
function withUnseenCardsSwapped(rules, { deck, before, history }, moves, random) {
  const { hands, phase } = before.round;
  const seen = [...hands[phase.seat], ...history.map((event) => seenBy(event, phase.seat).card)];
  const unseen = deck.filter((card) => !seen.includes(card));
  const asSeen = ({ round, events }) =>
    JSON.stringify([seatView(round, phase.seat), events.map((event) => seenBy(event, phase.seat))]);
  const truth = asSeen({ round: before.round, events: history });
  let swapped = deck;
  for (let attempt = 0; attempt < 60; attempt++) {
    const [a, b] = shuffled(unseen, random);
    const tried = swapped.map((card) => (card === a ? b : card === b ? a : card));
    const other = replayed(rules, tried, hands.length, moves);
    if (other && asSeen(other) === truth) swapped = tried;
  }
  return replayed(rules, swapped, hands.length, moves);
}

const isDecision = (rules, { round }) => legalMoves(rules, round, round.hands[round.phase.seat]).length > 1;

describe.each(Object.keys(COMPUTERS))('%s reads no hidden card, even when handed them all', (level) => {
  test.each(tables(7))('swapping unseen cards leaves its choice the same: $seed', ({ seed, players, rules }) => {
    const steps = [...seededMoves(seed, { players, rules, most: 40 })];
    const decisions = steps.filter(({ before }) => isDecision(rules, before));
    for (const step of [decisions[0], decisions[Math.floor(decisions.length / 2)]]) {
      const moves = steps.slice(0, steps.indexOf(step)).map(({ move }) => move);
      const other = withUnseenCardsSwapped(rules, step, moves, seededRandom(seed));
      expect(other.round.hands).not.toEqual(step.before.round.hands);
      expect(choice(level, other.round, other.events, seed, rules)).toBe(
        choice(level, step.before.round, step.history, seed, rules),
      );
    }
  });
});

test.each(tables(16))('every level plays legally by any rules and deck: $seed', ({ seed, players, rules }) => {
  const steps = [...seededMoves(seed, { players, rules, most: 150 })].filter(({ before }) => isDecision(rules, before));
  const inEachPhase = new Map(steps.map((step) => [step.before.round.phase.kind, step]));
  for (const {
    before: { round },
    history,
  } of inEachPhase.values()) {
    const legal = legalMoves(rules, round, round.hands[round.phase.seat]).map(makeMoveText);
    for (const level of Object.keys(COMPUTERS)) expect(legal).toContain(choice(level, round, history, seed, rules));
  }
});

test('hard plays legally in a round with seats out, the same whether or not drawn cards are hidden from it', () => {
  const steps = [...seededMoves('seats out', { players: 5, end: { limit: 40 } })];
  const gapped = steps.filter(({ before: { round } }) => round.seats.some((seat, index) => seat !== index));
  const decisions = gapped.filter(({ before }) => isDecision(RULEBOOK, before));
  expect(decisions.length).toBeGreaterThan(10);
  for (const {
    before: { round },
    history,
  } of decisions.slice(0, 10)) {
    const { seat } = round.phase;
    const seen = history.map((event) => seenBy(event, seat));
    const move = hardMove(RULEBOOK, seatView(round, seat), seen, seededRandom('same'));
    expect(makeMove(RULEBOOK, round, move).ok).toBe(true);
    expect(makeMoveText(move)).toBe(choice('hard', round, history, 'same'));
  }
});
