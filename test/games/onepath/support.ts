import { baselineMove } from '../../../src/games/onepath/baseline.js';
import { cardOf, customDeck, EFFECTS, KINDS, rankOf, SUITS } from '../../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { isFinished, newGame, nextRound, playMove, seatView } from '../../../src/games/onepath/game.js';
import { recordedRules } from '../../../src/games/onepath/record.js';
import { legalMoves, makeMove } from '../../../src/games/onepath/round.js';
import { makeMoveText, maxSeats, parseMove, RULEBOOK, SWITCHES } from '../../../src/games/onepath/rules.js';
import { below, pick, seededRandom, shuffled } from '../../../src/random.js';

export const cards = (text) => text.split(' ').filter(Boolean);

/** A round with seat 0 on turn. Cards are ids with spaces between, and the last discard is the Call Card. */
export function roundWith({ hands, discards = '', pile = 'lyssa-1 lyssa-2 lyssa-3 lyssa-4 lyssa-5', ...rest }) {
  const discardPile = cards(discards);
  return {
    hands: hands.map(cards),
    seats: hands.map((_, seat) => seat),
    drawPile: cards(pile),
    discardPile,
    suit: discardPile.length > 0 ? cardOf(OUR_DECK, discardPile.at(-1)).suit : null,
    clockwise: true,
    phase: { kind: 'playing', seat: 0 },
    ...rest,
  };
}

/** The round after some legal moves, with all their events. */
export function after(start, moves, rules = RULEBOOK) {
  let round = start;
  const events = [];
  for (const move of cards(moves)) {
    const step = makeMove(rules, round, parseMove(rules.deck, move));
    if (!step.ok) throw new Error(`${move} was refused: ${step.refusal}`);
    round = step.round;
    events.push(...step.events);
  }
  return { ...round, events };
}

export const refusal = (round, move, rules = RULEBOOK) => makeMove(rules, round, parseMove(rules.deck, move)).refusal;

const anyMove = (rules, view, random) => pick(legalMoves(rules, view, view.hand), random);

/** Every move of a seeded game, with the game on each side of it and the round's events before it, up to `most` moves. */
export function* seededMoves(
  seed,
  { players, end = { rounds: 1 }, choose = anyMove, rules = RULEBOOK, most = Infinity },
) {
  const random = seededRandom(seed);
  let deck = shuffled(rules.deck.ids, random);
  let game = newGame(rules, players, end, deck);
  let history = [];
  for (let moves = 0; moves < most && !isFinished(game); moves++) {
    if (game.round.phase.kind === 'over') {
      deck = shuffled(rules.deck.ids, random);
      game = nextRound(rules, game, deck);
      history = [];
    }
    if (history.length > 10_000) throw new Error(`A round of seed ${seed} does not end`);
    const move = choose(rules, seatView(game.round, game.round.phase.seat), random);
    const step = playMove(rules, game, move);
    if (!step.ok) throw new Error(`Seed ${seed}: ${makeMoveText(move)} was refused: ${step.refusal}`);
    yield { deck, before: game, history, move, game: step.game, events: step.events };
    history = [...history, ...step.events];
    game = step.game;
  }
}

/** A game between baseline players as a record, and how it ended. */
export function seededRecord(seed, players, end, rules = RULEBOOK) {
  const rounds = [];
  let last;
  for (const { deck, move, game } of seededMoves(seed, { players, end, rules, choose: baselineMove })) {
    rounds[game.roundNumber - 1] ??= { deck, moves: [] };
    rounds.at(-1).moves.push(makeMoveText(move));
    last = game;
  }
  return { record: { game: 'onepath', players, end, ...recordedRules(rules), rounds }, game: last };
}

/** Any deck that a file could hold. Some lean so far that one suit, kind or cost makes up most of the cards. */
function randomDeck(random) {
  const lean = (items) => [...items, ...Array(pick([0, 0, 20], random)).fill(pick(items, random))];
  const [suits, kinds] = [lean(SUITS), lean([...KINDS, ...Array(8).fill('creature')])];
  const [numbers, spread] = [pick([3, 12, 100], random), pick([1, 20, 199], random)];
  const size = pick([40, 120, 40 + below(81, random)], random);
  return customDeck(
    Array.from({ length: size }, (_, index) => {
      const [kind, suit] = index < 10 ? ['creature', SUITS[index % 5]] : [pick(kinds, random), pick(suits, random)];
      const rank = rankOf({ kind, suit, number: below(numbers, random), effect: pick(EFFECTS, random) });
      const points = 99 - below(spread, random);
      return { ...rank, id: `card-${index}`, name: `Card ${index}`, points, names: {}, icon: null };
    }),
  );
}

/** Seeds for property tests, through every size of table. One in four has the rulebook, and the rest random rules. */
export const tables = (count) =>
  Array.from({ length: count }, (_, index) => {
    const seed = `table ${index}`;
    const random = seededRandom(`rules of ${seed}`);
    const switches = Object.fromEntries(SWITCHES.map((key) => [key, random() < 0.5]));
    const deck = index % 4 === 1 ? OUR_DECK : randomDeck(random);
    const rules = index % 4 === 0 ? RULEBOOK : { ...switches, handSize: 3 + below(6, random), deck };
    return { seed, rules, players: Math.min(maxSeats(rules), 2 + (index % 7)) };
  });
