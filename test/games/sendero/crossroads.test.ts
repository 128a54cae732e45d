import { describe, expect, test } from 'vitest';
import { tellSendero } from '../../../src/cli/replay/tell-sendero.js';
import { senderoSeries } from '../../../src/cli/simulate/sendero.js';
import { bestScore, bestWay, couldBeSurvived, findDailyDeck, mostRelics } from '../../../src/games/sendero/best.js';
import { CARD_IDS, cardOf } from '../../../src/games/sendero/cards.js';
import { newCrossroads, take, unseenCards } from '../../../src/games/sendero/crossroads.js';
import { choicesAt } from '../../../src/games/sendero/encounter.js';
import { makeMoveText, replaySendero } from '../../../src/games/sendero/record.js';
import { isOver, newTrail } from '../../../src/games/sendero/trail.js';
import { seededRandom, shuffled } from '../../../src/random.js';

const cards = (text) => text.split(' ');
const deckWith = (first) => [...cards(first), ...CARD_IDS.filter((id) => !cards(first).includes(id))];
const replay = (deck, choices) => replaySendero({ game: 'sendero', variant: 'crossroads', deck, choices });
const seeds = (count) => Array.from({ length: count }, (_, index) => seededRandom(`crossroads ${index}`));

describe('the Crossroads', () => {
  test('the card that waits keeps its side, and a new one is turned up beside it', () => {
    const deck = deckWith('7D QS KD 2H 5C');
    expect(replay(deck, []).trail.fork).toEqual(['7D', 'QS']);
    expect(replay(deck, ['QS:attack']).trail.fork).toEqual(['7D', 'KD']);
    const { trail, result } = replay(deck, ['QS:attack', 'KD:heads', '7D']);
    expect(trail.fork).toEqual(['5C', '2H']);
    expect(result).toEqual({ status: 'playing', vida: 95, fuerza: 5, relics: 235, drawn: 3 });
    expect(unseenCards(trail)).toEqual(CARD_IDS.filter((id) => !deck.slice(0, 5).includes(id)));
  });

  test('the card that waits is met in the end, and dying on it is a defeat', () => {
    let trail = newCrossroads(cards('KC QC 10C 9C'));
    for (const card of cards('QC 10C 9C')) trail = take(trail, { card, choice: null }).trail;
    expect(trail).toMatchObject({ fork: ['KC', null], phase: { kind: 'walking' }, stats: { vida: 13 } });
    expect(take(trail, { card: 'KC', choice: null }).trail.phase.kind).toBe('defeat');
  });

  test.each([
    [['2H'], 'choice 1 ("2H"): 2H is not face up: take KC or QS'],
    [['QS'], 'card 1, QS, is an enemy, which takes "attack" or "flee"'],
    [['KC:flee'], 'card 1, KC, offers no choice'],
    [['KC', 'KD:attack'], `card 2, KD, is the Devil's Bargain`],
    [['KC', 'QS:attack'], 'attacking card 2, QS, takes 5 Fuerza, and the traveller has 0'],
    [['KC', 'KD:1', 'QC', 'QS:flee'], 'the run had already ended at card 3, QC'],
    [['KC', 'KD:7'], 'choices[1] must be a card, as in "7D", "QS:attack" or "KD:heads", not "KD:7"'],
    [['QS:flee:flee'], 'choices[0] must be a card'],
    [[4], 'choices[0] must be a card'],
  ])('a record with the choices %j is refused', (choices, error) => {
    expect(replay(deckWith('KC QS KD QC'), choices).error).toContain(error);
  });

  test('a record reads the same in any letter case, and an unknown variant is named', () => {
    const record = {
      game: 'sendero',
      variant: ' Crossroads',
      deck: deckWith('KD QS'),
      choices: [' qs : FLEE', 'kd:4'],
    };
    expect(replaySendero(record).result).toMatchObject({ vida: 80, fuerza: 8, relics: 200 });
    expect(replaySendero({ ...record, variant: 'forks' }).error).toMatch(/^variant must be "crossroads".*"forks"/);
  });

  test('a replay tells which card waited, and which lie face up', () => {
    const told = tellSendero(replay(deckWith('7D QS KD'), ['QS:attack'])).join('\n');
    expect(told).toMatch(/Crossroads[^]*1\. La Llorona.*attacks.*7D waits\.\nFace up: .*7D.* and .*KD/);
  });
});

describe('the best score', () => {
  test.each([
    ['the Portal is met before the treasure', 'QD X2 JD', 'heads', 150],
    ['only one card can wait for the Portal', 'QD JD X2', 'heads', 100],
    ['Wild Magic halves what did not wait', 'QD JD X1', 'heads', 125],
    ['a won Bargain', 'KD KC QC', 'heads', 200],
    ['a lost Bargain takes the last 40 Vida', 'KD KC QC', 2, null],
    ['healing waits for the wounds', '10H KC QC 10C 9C AD', 'heads', 5],
    ['only one of two heals can wait', '10H 9H KC QC 10C 9C 8C', 'heads', null],
  ])('%s', (_, deck, fell, best) => {
    expect(bestScore(cards(deck), fell)).toBe(best);
  });

  function tryEverything(trail, fell) {
    if (isOver(trail)) return trail.phase.kind === 'victory' ? trail.stats.relics : -1;
    const steps = trail.fork
      .filter(Boolean)
      .flatMap((card) => choicesAt(cardOf(card).encounter, fell).map((choice) => take(trail, { card, choice })));
    return Math.max(...steps.map((step) => (step.ok ? tryEverything(step.trail, fell) : -1)));
  }

  test('agrees with trying every way through short, dangerous decks', () => {
    const dangerous = cards('KC QC 10C 9C 8C KS QS JS 10S KD QD JD 5D X1 X2 JH QH 9H');
    const scores = seeds(40).map((random, index) => {
      const [deck, fell] = [shuffled(dangerous, random).slice(0, 9), index % 2 ? 'heads' : 'tails'];
      const best = bestScore(deck, fell) ?? -1;
      expect(best, deck.join(' ')).toBe(tryEverything(newCrossroads(deck), fell));
      return best;
    });
    expect([scores.includes(-1), scores.some((score) => score > 0)]).toEqual([true, true]);
  });

  test('the best way can be walked to its score, which the quick bound never falls below', () => {
    const solved = seeds(20)
      .map((random) => shuffled(CARD_IDS, random))
      .map((deck) => ({ deck, way: bestWay(deck, 5) }))
      .filter(({ way }) => way);
    expect(solved.length).toBeGreaterThan(10);
    for (const { deck, way } of solved) {
      expect(replay(deck, way.map(makeMoveText)).result).toMatchObject({ status: 'victory', ...way.at(-1).after });
      expect(mostRelics(deck, 5)).toBeGreaterThanOrEqual(way.at(-1).after.relics);
    }
  });

  test.each([
    ['an attack leaves Vida to spare', 'QC 10C 9C QS', [], true],
    ['the trap has taken the Fuerza to attack', 'KC QC 10C QS', [], false],
    ['a Bargain that was not reached might be won', 'KC QC KD', [], true],
    ['a Bargain that was lost stays lost', 'KC QC KD', [{ choice: 'tails' }], false],
  ])('in the rulebook’s game, %s', (_, deck, passed, survivable) => {
    expect(couldBeSurvived({ ...newTrail(cards(deck)), passed })).toBe(survivable);
  });
});

test('a daily deck is worth 300 or more, and its luck is drawn before it', () => {
  const found = seeds(30).map(findDailyDeck);
  for (const { deck, roll } of found) expect(bestScore(deck, roll)).toBeGreaterThanOrEqual(300);
  expect(found.map(({ roll }) => roll)).toEqual(seeds(30).map((random) => 1 + Math.floor(6 * random())));
});

test.each([
  ['random', 0.2, 0.33],
  ['careful', 0.65, 0.85],
])('the %s policy survives between %d and %d, and its records replay', (policy, least, most) => {
  const series = senderoSeries(policy, 'crossroads');
  const records = seeds(500).map((random, index) => series.play(index, random));
  const { survivalRate } = series.report().figures;
  expect(survivalRate).toBeGreaterThan(least);
  expect(survivalRate).toBeLessThan(most);
  for (const record of records.slice(0, 20)) expect(replaySendero(record).result.status).toMatch(/victory|defeat/);
});

test('a policy of the other variant is refused', () => {
  expect(() => senderoSeries('careful')).toThrow('With --variant rulebook, --policy must be attack or flee');
});
