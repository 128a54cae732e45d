import { baselineMove, randomMove } from '../../../src/games/onepath/baseline.js';
import { CARD_IDS, cardOf } from '../../../src/games/onepath/cards.js';
import { isFinished, newGame, nextRound, playMove } from '../../../src/games/onepath/game.js';
import { makeMoveText, parseMove } from '../../../src/games/onepath/moves.js';
import { makeMove } from '../../../src/games/onepath/round.js';
import { seatView } from '../../../src/games/onepath/view.js';
import { seededRandom, shuffled } from '../../../src/random.js';

export const cards = (text) => text.split(' ').filter(Boolean);

/** A round with seat 0 on turn. Cards are ids with spaces between, and the last discard is the Call Card. */
export function roundWith({ hands, discards = '', pile = 'lyssa-1 lyssa-2 lyssa-3 lyssa-4 lyssa-5', ...rest }) {
  const discardPile = cards(discards);
  return {
    hands: hands.map(cards),
    seats: hands.map((_, seat) => seat),
    drawPile: cards(pile),
    discardPile,
    suit: discardPile.length > 0 ? cardOf(discardPile.at(-1)).suit : null,
    clockwise: true,
    phase: { kind: 'playing', seat: 0 },
    ...rest,
  };
}

/** The round after some legal moves, with all their events. */
export function after(start, moves) {
  let round = start;
  const events = [];
  for (const move of cards(moves)) {
    const step = makeMove(round, parseMove(move));
    if (!step.ok) throw new Error(`${move} was refused: ${step.refusal}`);
    round = step.round;
    events.push(...step.events);
  }
  return { ...round, events };
}

export const refusal = (round, move) => makeMove(round, parseMove(move)).refusal;

const MOST_MOVES = 5000;

/** Every move of a seeded game, with the game on each side of it and the round's events before it. */
export function* seededMoves(seed, { players, end = { rounds: 1 }, choose = randomMove }) {
  const random = seededRandom(seed);
  let deck = shuffled(CARD_IDS, random);
  let game = newGame(players, end, deck);
  let history = [];
  while (!isFinished(game)) {
    if (game.round.phase.kind === 'over') {
      deck = shuffled(CARD_IDS, random);
      game = nextRound(game, deck);
      history = [];
    }
    if (history.length > MOST_MOVES) throw new Error(`A round of seed ${seed} does not end`);
    const move = choose(seatView(game.round, game.round.phase.seat), random);
    const step = playMove(game, move);
    if (!step.ok) throw new Error(`Seed ${seed}: ${makeMoveText(move)} was refused: ${step.refusal}`);
    yield { deck, before: game, history, move, game: step.game, events: step.events };
    history = [...history, ...step.events];
    game = step.game;
  }
}

/** A game between baseline players as a record, and how it ended. */
export function seededRecord(seed, players, end) {
  const rounds = [];
  let last;
  for (const { deck, move, game } of seededMoves(seed, { players, end, choose: baselineMove })) {
    rounds[game.roundNumber - 1] ??= { deck, moves: [] };
    rounds.at(-1).moves.push(makeMoveText(move));
    last = game;
  }
  return { record: { game: 'onepath', players, end, rounds }, game: last };
}

/** Seeds for property tests, through every size of table. */
export const tables = (count) =>
  Array.from({ length: count }, (_, index) => ({ seed: `table ${index}`, players: 2 + (index % 7) }));
