import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseRules, rulesText } from '../../src/cli/simulate/onepath.js';
import { Ratio, shareOf } from '../../src/cli/simulate/series.js';
import { deckText } from '../games/onepath/deck-files.js';
import { jsonLines, MAIN, viajero } from '../games/viajero.js';

const folder = mkdtempSync(join(tmpdir(), 'viajero-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

const figures = (line, ...more) => JSON.parse(viajero(['simulate', ...line.split(' '), '--json', ...more]).stdout);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test('a ratio and its interval match a case worked by hand', () => {
  const ratio = new Ratio();
  for (const [over, under] of [
    [4, 10],
    [6, 10],
    [10, 20],
  ])
    ratio.add(over, under);
  // The residuals are -1, 1 and 0, so the standard error is the square root of 2 * 3 / 2, over 40.
  const margin = (1.96 * Math.sqrt(3)) / 40;
  expect(ratio.estimate()).toEqual({
    value: 0.5,
    interval: [expect.closeTo(0.5 - margin, 9), expect.closeTo(0.5 + margin, 9)],
  });
  expect(new Ratio().estimate()).toEqual({ value: null, interval: null });
});

test.each([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
])('%i survivors in %i runs give an interval from %d to %d', (hits, games, low, high) => {
  expect(shareOf(hits, games)).toEqual({
    value: hits / games,
    interval: [expect.closeTo(low, 3), expect.closeTo(high, 3)],
  });
});

test.each([
  ['attack', 0.264, 238],
  ['flee', 0.022, 189],
])('Sendero’s %s policy gives its known figures', (policy, survivalRate, meanRelics) => {
  const found = figures(`sendero --games 8000 --policy ${policy}`);
  expect(Math.abs(found.survivalRate - survivalRate)).toBeLessThan(0.015);
  expect(Math.abs(found.meanRelics - meanRelics)).toBeLessThan(6);
});

test('normal has about half the points of easy', () => {
  const [{ pointsRatio }] = figures('onepath --seats normal,easy --games 2000').entries;
  expect(Math.abs(pointsRatio - 0.5)).toBeLessThan(0.08);
});

test('Brisk halves a round for two', () => {
  expect(Math.abs(figures('onepath --seats normal,normal --rules brisk --games 1000').meanMoves - 38)).toBeLessThan(3);
});

test.each([
  ['rulebook', ''],
  [' Brisk ', 'handSize=5, playDrawn, kindsMatch, reverseSkips'],
  ['HANDSIZE = 4, maydraw', 'handSize=4, mayDraw'],
  ['brisk,playDrawn=off,handSize=6', 'kindsMatch, reverseSkips'],
])('--rules "%s" differs from the rulebook by "%s"', (text, changed) =>
  expect(rulesText(parseRules(text))).toBe(changed),
);

test.each([
  ['handSize=9', 'from 3 to 8'],
  ['handSize', 'from 3 to 8'],
  ['mayDraw=maybe', '=on or =off'],
  ['mayDraw,brisk', 'must come first'],
  ['stacking', '"stacking" is not one of rulebook, brisk'],
])('--rules %s is refused', (text, cause) => expect(() => parseRules(text)).toThrow(cause));

test('records carry their rules and cards, and replay without the deck file', () => {
  const [deck, file] = [join(folder, 'small.csv'), join(folder, 'small.jsonl')];
  writeFileSync(deck, deckText({ copies: 8 }));
  const line = 'onepath --seats normal,easy --games 10 --rules handSize=8,mayDraw';
  const { entries } = figures(line, '--deck', deck, '--records', file);
  expect(viajero(['simulate', ...line.split(' '), '--deck', deck, '--seats', 'easy,easy,easy,easy,easy']).stderr).toBe(
    '40 cards deal hands of 8 to at most 4 seats, and --seats names 5.\n',
  );
  rmSync(deck);
  const [{ rules, cards }] = jsonLines(readFileSync(file, 'utf8'));
  expect([rules, cards.length]).toEqual([{ handSize: 8, mayDraw: true }, 40]);
  const results = jsonLines(viajero(['replay', '--json', file]).stdout);
  expect(mean(results.map(({ totals }, game) => totals[game % 2]))).toBe(entries[0].meanPoints);
});

test.skipIf(!existsSync('/dev/full'))('a full disk under standard output gets one sentence', () => {
  const full = openSync('/dev/full', 'w');
  const words = [MAIN, 'simulate', 'sendero', '--games', '1'];
  const { status, stderr } = spawnSync(process.execPath, words, { stdio: ['ignore', full, 'pipe'], encoding: 'utf8' });
  closeSync(full);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot write .*: no space left on device\.\n$/)]);
});

test('hard beats normal', () => {
  const [hard] = figures('onepath --seats hard,normal --games 20').entries;
  expect(hard.pointsRatio).toBeLessThan(0.8);
  expect(hard.thinkingMs).toBeTypeOf('number');
});

test('entries rotate round the seats, and the records replay to the figures reported', () => {
  const file = join(folder, 'onepath.jsonl');
  const [normal] = figures('onepath --seats Normal,easy,easy --games 30', '--records', file).entries;
  const seats = jsonLines(readFileSync(file, 'utf8')).map((record) => record.seats.indexOf('normal'));
  expect(seats).toEqual(Array.from({ length: 30 }, (_, game) => game % 3));
  const results = jsonLines(viajero(['replay', '--json', file]).stdout);
  const own = mean(results.map(({ totals }, game) => totals[seats[game]]));
  const others = mean(results.flatMap(({ totals }, game) => totals.toSpliced(seats[game], 1)));
  expect(normal).toMatchObject({
    level: 'normal',
    meanPoints: own,
    pointsRatio: expect.closeTo(own / others, 9),
    winShare: mean(results.map(({ hands }, game) => Number(hands[seats[game]].length === 0))),
  });
});

test('Sendero’s records replay to the figures reported', () => {
  const file = join(folder, 'sendero.jsonl');
  const { meanRelics } = figures('sendero --games 50', '--records', file);
  expect(mean(jsonLines(viajero(['replay', '--json', file]).stdout).map(({ relics }) => relics))).toBe(meanRelics);
});

test('a seed always gives the same table, with no progress bar off a terminal', () => {
  const run = (seed) => viajero(['simulate', 'onepath', '--seats', 'normal, easy', '--games', '20', '--seed', seed]);
  const first = run('a');
  expect(first).toEqual({ status: 0, stdout: expect.stringMatching(/^normal +[\d.]+ +[\d.]+% /m), stderr: '' });
  expect(run('a')).toEqual(first);
  expect(run('b').stdout.split('\n')[3]).not.toBe(first.stdout.split('\n')[3]);
});

test.each([
  [['sendero', '--games', '0'], 'a whole number from 1 to'],
  [['sendero', '--policy', 'hide'], '"hide" is not one of attack, flee'],
  [['onepath', '--seats', 'hard'], 'It must name 2 to 8 seats'],
  [['onepath', '--seats', 'hard,expert'], '"expert" is not one of easy, normal, hard'],
  [['sendero', '--records', tmpdir()], 'it is a folder'],
])('a mistake gets one line: case %#', (words, cause) => {
  const { status, stdout, stderr } = viajero(['simulate', ...words]);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});
