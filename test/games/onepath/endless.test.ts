import { expect, test } from 'vitest';
import { cardOf } from '../../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { newGame } from '../../../src/games/onepath/game.js';
import { legalMoves, makeMove } from '../../../src/games/onepath/round.js';
import { RULEBOOK } from '../../../src/games/onepath/rules.js';
import { cards } from './support.js';

// Each card may follow the one before it. Dwayna's three other cards stay in the hands, so that nobody goes out.
const CHAIN = cards(
  [
    'dwayna-8 melandru-8 melandru-6 melandru-1 grenth-1 grenth-15 dwayna-15 lyssa-15 lyssa-8 lyssa-9 dwayna-9',
    'balthazar-9 balthazar-7 balthazar-6 dwayna-6 lyssa-6 lyssa-4 melandru-4 dwayna-4 balthazar-4 balthazar-10',
    'balthazar-2 balthazar-3 balthazar-1 dwayna-1 lyssa-1 lyssa-3 lyssa-7 dwayna-7 melandru-7 dirge-melandru',
    'abaddon-1 silver-melandru abaddon-4 grenth-7 grenth-6 grenth-10 grenth-2 dwayna-2 melandru-2 lyssa-2',
    'lyssa-10 silver-lyssa lyssa-5 dwayna-5 melandru-5 bronze-melandru melandru-15 melandru-9 melandru-10',
    'dwayna-10 abaddon-2 bronze-lyssa dirge-lyssa abaddon-3 melandru-3 dwayna-3 grenth-3 grenth-8 grenth-4',
    'grenth-9 bronze-grenth dirge-grenth grenth-5 balthazar-5 dirge-balthazar bronze-balthazar balthazar-15',
    'balthazar-8',
  ].join(' '),
);
const next = (card) => CHAIN[(CHAIN.indexOf(card) + 1) % CHAIN.length];

test('two players who work together on a stacked deck can keep a round going for ever', () => {
  const deck = CHAIN.toSpliced(8, 1, 'gold-dwayna', CHAIN[8], 'dirge-dwayna', 'bronze-dwayna');
  let { round } = newGame(RULEBOOK, 2, { rounds: 1 }, deck);
  const positions = new Set();
  while (round.phase.kind !== 'over' && !positions.has(JSON.stringify(round))) {
    positions.add(JSON.stringify(round));
    const card = next(round.discardPile.at(-1));
    const suit = cardOf(OUR_DECK, next(card)).suit;
    const moves = legalMoves(RULEBOOK, round, round.hands[round.phase.seat]);
    const inChain = moves.find((move) => move.card === card && (move.suit ?? suit) === suit);
    round = makeMove(RULEBOOK, round, moves.find((move) => move.kind === 'stop') ?? inChain ?? moves[0]).round;
  }
  expect(round.phase.kind).not.toBe('over');
});
