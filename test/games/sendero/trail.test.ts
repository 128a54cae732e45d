import { describe, expect, test } from 'vitest';
import { CARD_IDS } from '../../../src/games/sendero/cards.js';
import { replaySendero } from '../../../src/games/sendero/record.js';
import { choose, draw, isOver, newTrail, trailView, walkOn } from '../../../src/games/sendero/trail.js';
import { pick, seededRandom, shuffled } from '../../../src/random.js';

const deckFrom = (...top) => [...top, ...CARD_IDS.filter((id) => !top.includes(id))];

/** Draws the card with these Vida, Fuerza and Relics, and makes the choice if there is one. */
function meet(card, [vida, fuerza, relics], choice, drawn = 0) {
  const step = draw({ ...newTrail(Array(54).fill(card)), drawn, stats: { vida, fuerza, relics } });
  return choice ? choose(step.trail, choice) : step;
}

test('a run starts with 100 Vida, 10 Fuerza, no Relics and 54 different cards', () => {
  expect([newTrail(CARD_IDS).stats, new Set(CARD_IDS).size]).toEqual([{ vida: 100, fuerza: 10, relics: 0 }, 54]);
});

test.each([
  ['a number diamond gives 5 Relics a pip', '7D', [50, 5, 1], null, [50, 5, 36]],
  ['a number club takes 3 Vida a pip', '10C', [50, 5, 0], null, [20, 5, 0]],
  ['an Ace counts 1', 'AC', [50, 5, 0], null, [47, 5, 0]],
  ['the Curandera’s Balm', 'QH', [50, 5, 0], null, [90, 20, 0]],
  ['the Vision of the Patron Saint', 'KH', [40, 5, 0], null, [90, 5, 100]],
  ['the Hidden Cache', 'JD', [50, 5, 0], null, [50, 5, 50]],
  ['La Calavera de Oro', 'QD', [50, 5, 0], null, [50, 5, 100]],
  ['the Flash Flood', 'JC', [50, 5, 0], null, [35, 5, 0]],
  ['La Llorona’s Wail', 'QC', [50, 5, 25], null, [20, 5, 15]],
  ['the Skinwalker Trap', 'KC', [50, 15, 0], null, [20, 5, 0]],
  ['Limits: Vida stops at 100, and Fuerza at 20', 'JH', [90, 18, 0], null, [100, 20, 0]],
  ['Limits: Vida and Fuerza stop at 0', 'KC', [10, 3, 0], null, [0, 0, 0]],
  ['Limits: Relics stop at 0', 'QC', [50, 5, 5], null, [20, 5, 0]],
  ['Number hearts: they give Vida only', '9H', [50, 5, 0], null, [77, 5, 0]],
  ['Helpful Hermit: not a full heal', 'JH', [50, 5, 0], null, [70, 10, 0]],
  ['Jokers: Wild Magic sets stats downward too, and halving rounds down', 'X1', [100, 20, 35], null, [75, 15, 17]],
  ['Jokers: Wild Magic sets stats upward', 'X1', [1, 0, 0], null, [75, 15, 0]],
  ['Jokers: the Portal heals, and takes every Relic', 'X2', [1, 0, 300], null, [100, 20, 0]],
  ['Attack: a Cursed Spirit, with no loot', '10S', [50, 10, 0], 'attack', [45, 6, 0]],
  ['Attack: El Chupacabra', 'JS', [50, 10, 0], 'attack', [47, 7, 0]],
  ['Attack: the Skinwalker', 'KS', [50, 10, 0], 'attack', [43, 6, 0]],
  ['Attack: legal with exactly enough Fuerza', 'QS', [50, 5, 0], 'attack', [45, 0, 0]],
  ['Attack: the Ace leaves no wound', 'AS', [1, 1, 0], 'attack', [1, 0, 0]],
  ['Flee: costs 2 Fuerza and the full damage', 'KS', [50, 10, 0], 'flee', [20, 8, 0]],
  ['Flee: legal with 1 Fuerza', '4S', [50, 1, 0], 'flee', [42, 0, 0]],
  ['Flee: legal with no Fuerza', 'QS', [50, 0, 0], 'flee', [30, 0, 0]],
  ...['heads', 4, 5, 6].map((fell) => [`Devil’s Bargain: ${fell} wins`, 'KD', [50, 5, 0], fell, [50, 5, 200]]),
  ...['tails', 1, 2, 3].map((fell) => [`Devil’s Bargain: ${fell} loses`, 'KD', [50, 5, 0], fell, [10, 5, 0]]),
])('%s', (_name, card, before, choice, [vida, fuerza, relics]) => {
  expect(meet(card, before, choice).trail.stats).toEqual({ vida, fuerza, relics });
});

test('Attack: refused with too little Fuerza', () => {
  expect(meet('QS', [50, 4, 0], 'attack').refusal).toEqual({ code: 'too-little-fuerza', needed: 5 });
});

test('Attack: the wound can kill', () => expect(meet('KS', [7, 10, 0], 'attack').trail.phase.kind).toBe('defeat'));

test('Devil’s Bargain: it cannot be declined', () => {
  const { trail } = meet('KD', [50, 5, 0]);
  expect([draw(trail).refusal.code, choose(trail, 'flee').refusal.code]).toEqual(['choice-pending', 'no-enemy']);
});

test('Death on card 54: a defeat', () => {
  expect([3, 4].map((vida) => meet('AC', [vida, 5, 0], null, 53).trail.phase.kind)).toEqual(['defeat', 'victory']);
});

test('a spade as card 54 must still be answered', () => {
  expect([null, 'flee'].map((choice) => meet('AS', [50, 5, 0], choice, 53).trail.phase.kind)).toEqual([
    'combat',
    'victory',
  ]);
});

test('Score: the Relics held count after a defeat too, and nothing more is drawn', () => {
  const { trail } = meet('JC', [15, 5, 120]);
  expect([trail.phase.kind, trail.stats.relics, draw(trail).refusal.code]).toEqual(['defeat', 120, 'run-over']);
});

test('walking on stops at the next choice', () => {
  const { trail } = walkOn(newTrail(deckFrom('2D', '3C', 'JS')));
  expect(trail).toMatchObject({ drawn: 3, phase: { kind: 'combat' }, passed: [{ card: '2D' }, { card: '3C' }] });
});

test.each(Array.from({ length: 30 }, (_, index) => `run ${index}`))(
  '%s ends within its limits, survives saving and hides the cards to come',
  (seed) => {
    const random = seededRandom(seed);
    let trail = newTrail(shuffled(CARD_IDS, random));
    while (!isOver(trail)) {
      const choice = pick(['attack', 'flee', 'heads', 2], random);
      const move = (from) => (from.phase.kind === 'walking' ? draw(from) : choose(from, choice));
      const step = move(trail);
      expect(move(JSON.parse(JSON.stringify(trail)))).toEqual(step);
      trail = step.trail ?? trail;
      const { vida, fuerza, relics } = trail.stats;
      expect(Math.min(vida, 100 - vida, fuerza, 20 - fuerza, relics)).toBeGreaterThanOrEqual(0);
      const shown = JSON.stringify(trailView(trail));
      expect(trail.deck.slice(trail.drawn).filter((card) => shown.includes(`"${card}"`))).toEqual([]);
    }
    expect(trail.passed.map(({ card }) => card)).toEqual(trail.deck.slice(0, trail.drawn));
  },
);

describe('a record', () => {
  const deck = deckFrom('7D', 'QS', 'KD', 'KS', 'JS');
  const replay = (changes) => replaySendero({ game: 'sendero', deck, choices: [], ...changes });

  test('is played until a choice is lacking, and that card counts as drawn', () => {
    expect(replay({ choices: ['attack', 'heads'] }).result).toEqual({
      status: 'playing',
      vida: 95,
      fuerza: 5,
      relics: 235,
      drawn: 4,
    });
  });

  test('may be in any letter case', () => {
    const changes = { game: 'Sendero', deck: deck.map((id) => ` ${id.toLowerCase()}`), choices: ['FLEE ', 'Tails'] };
    expect(replay(changes).result).toMatchObject({ vida: 40, drawn: 4 });
  });

  test.each([
    [{ choices: undefined }, 'choices is missing'],
    [{ choices: ['flee', 7] }, 'choices[1] must be "attack", "flee", "heads", "tails" or a number from 1 to 6, not 7'],
    [{ deck: deck.slice(1) }, 'deck has 53 of the 54 cards: it lacks 7D'],
    [{ choices: ['heads'] }, 'choice 1 ("heads"): card 2, QS, is an enemy'],
    [{ choices: ['flee', 'flee'] }, 'choice 2 ("flee"): card 3, KD, is the Devil'],
    [{ choices: ['attack', 6, 'attack', 'attack'] }, 'takes 3 Fuerza, and the traveller has 1'],
    [{ choices: ['flee', 1, 'flee', 'flee', 'flee'] }, 'choice 5 ("flee"): the run had already ended at card 5'],
  ])('is refused with the cause: case %#', (changes, error) => expect(replay(changes).error).toContain(error));
});
