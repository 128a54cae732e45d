import { describe, expect, test } from 'vitest';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { CARD_IDS, START } from '../../src/games/sendero/cards.js';
import { choose, draw, newTrail } from '../../src/games/sendero/trail.js';
import { LANGUAGES, textOf } from '../../src/text.js';
import { nameOfCard } from '../../src/views/card-names.js';
import { abandonedLine, endingLine, outcomeLine, trailheadLine, vignette } from '../../src/views/sendero/cards.js';

const SEEDS = Array.from({ length: 40 }, (_, index) => `seed-${index}`);
const waysOf = (key) => textOf('en')(key).split('\n');
const overSeeds = (tell) => [...new Set(SEEDS.map(tell))];

/** A trail of one card, played to its end. */
function meet(card, choice, vida) {
  const { trail } = draw({ ...newTrail([card]), stats: { ...START, vida } });
  return choice ? choose(trail, choice).trail : trail;
}

describe.each(LANGUAGES)('in %s', (language) => {
  test('One Path Ends names fit a button, and only the Abaddons share one', () => {
    const names = OUR_DECK.cards.map((card) => nameOfCard(card, textOf(language)));
    expect(names.filter((name) => name.length > 26)).toEqual([]);
    expect(new Set(names).size).toBe(72 - 3);
  });

  test('only the ten Cursed Spirits share a Sendero name', () => {
    expect(new Set(CARD_IDS.map((id) => textOf(language)(`sendero-card-${id}`))).size).toBe(54 - 9);
  });

  test('every card has at least three short vignettes of its own, without figures', () => {
    const told = CARD_IDS.map((card) => overSeeds((seed) => vignette(card, seed, textOf(language))));
    const lines = told.flat();
    expect(told.filter((variants) => variants.length < 3)).toEqual([]);
    expect(new Set(lines).size).toBe(lines.length);
    expect(lines.filter((line) => line.length > 200 || /\d/.test(line))).toEqual([]);
  });

  test.each([trailheadLine, abandonedLine])('%o varies between runs, never within one', (line) => {
    const tell = (seed) => line(seed, textOf(language));
    expect(overSeeds(tell).length).toBeGreaterThanOrEqual(3);
    expect(SEEDS.toReversed().map(tell).toReversed()).toEqual(SEEDS.map(tell));
  });

  test('no two outcomes share a line, so a death never reads as an escape', () => {
    const fights = ['5S', 'JS', 'QS', 'KS'].flatMap((card) =>
      ['attack', 'flee'].flatMap((choice) => [meet(card, choice, 100), meet(card, choice, 1)]),
    );
    const bargains = [meet('KD', 'heads', 100), meet('KD', 'tails', 100), meet('KD', 'tails', 1)];
    const lines = [...fights, ...bargains].flatMap(({ passed }) =>
      overSeeds((seed) => outcomeLine(passed[0], seed, textOf(language))),
    );
    expect(lines).not.toContain(null);
    expect(new Set(lines).size).toBe(lines.length);
  });
});

test('a seed tells the same story in every language', () => {
  const english = SEEDS.map((seed) => waysOf('vignette-QH').indexOf(vignette('QH', seed, textOf('en'))));
  expect(overSeeds((seed, index) => `${english[index]} ${vignette('QH', seed, textOf('es'))}`)).toHaveLength(3);
});

test.each([
  { card: 'AS', choice: 'attack', vida: 1, lines: waysOf('tale-spirit-attack') },
  { card: 'JS', choice: 'attack', vida: 3, lines: waysOf('tale-JS-fatal-attack') },
  { card: 'QS', choice: 'flee', vida: 21, lines: waysOf('tale-QS-flee') },
  { card: 'KS', choice: 'flee', vida: 30, lines: waysOf('tale-KS-fatal-flee') },
  { card: 'KD', choice: 4, vida: 1, lines: waysOf('tale-bargain-won') },
  { card: 'KD', choice: 3, vida: 41, lines: waysOf('tale-bargain-lost') },
  { card: '5H', choice: null, vida: 50, lines: [null] },
])('$card met with $choice at $vida Vida gets its own outcome', ({ card, choice, vida, lines }) => {
  expect(lines).toContain(outcomeLine(meet(card, choice, vida).passed[0], 'seed', textOf('en')));
});

test.each([
  ['5C', null, 'rattlesnake', 'víbora'],
  ['QC', null, 'La Llorona’s wail', 'lamento de la Llorona'],
  ['KD', 'tails', 'Devil', 'Diablo'],
  ['7S', 'flee', 'cursed spirit', 'espíritu maldito'],
  ['JS', 'attack', 'Chupacabra', 'Chupacabras'],
  ['KS', 'flee', 'Skinwalker', 'Cambiapieles'],
])('a defeat by %s names it', (card, choice, english, spanish) => {
  expect(endingLine(meet(card, choice, 1), 'seed', textOf('en'))).toContain(english);
  expect(endingLine(meet(card, choice, 1), 'seed', textOf('es'))).toContain(spanish);
});

test('a victory tells a narrow escape from an easy one', () => {
  expect(waysOf('tale-victory-hale')).toContain(endingLine(meet('AD', null, 90), 'seed', textOf('en')));
  expect(waysOf('tale-victory-battered')).toContain(endingLine(meet('AD', null, 5), 'seed', textOf('en')));
});

test('a run still under way has no ending', () => {
  expect(() => endingLine(newTrail(CARD_IDS), 'seed', textOf('en'))).toThrow('no ending yet');
});
