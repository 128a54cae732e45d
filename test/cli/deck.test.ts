import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkDeck } from '../../src/cli/deck.js';
import {
  MOST_BYTES,
  MOST_DECKS,
  makeDeckText,
  parseDeck,
  readDeckFile,
  readDeckFolder,
  remarkText,
} from '../../src/decks/files.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { textOf } from '../../src/text.js';
import { nameOfCard } from '../../src/views/card-names.js';
import { deckText } from '../games/onepath/deck-files.js';
import { viajero } from '../games/viajero.js';
import { runViajero, tempFolder } from '../support/process.js';

const OURS = makeDeckText(OUR_DECK);

function saved(contents, name = 'mine.csv', folder = tempFolder()) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const faultsOf = (text) => parseDeck(text, 'mine').faults.map(remarkText);
const cardsOf = (...rows) =>
  parseDeck(deckText({ rows }), 'mine').deck.cards.filter(({ name }) => !name.startsWith('Imp'));
const eachCell = (change) => OURS.replace(/[^,\n]+/g, change);

test.each([
  ['as it was exported', OURS],
  ['with a byte order mark and CRLF', `\ufeff${OURS.replaceAll('\n', '\r\n')}`],
  ['with old Mac line ends', OURS.replaceAll('\n', '\r')],
  ['with semicolons', `sep=;\n${OURS.replaceAll(',', ';')}`],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${OURS.replaceAll(',', '\t')}`, 'utf16le')],
  ['with dashes for a minus', OURS.replaceAll(',-', ',–')],
  ['with a typographic minus', OURS.replaceAll(',-', ',−')],
  ['with a title and empty rows', `My "real" deck, v2\n,,,\n${OURS.replaceAll('\n', '\n,,,,\n\n')}`],
  ['with quotes and spaces', eachCell(' "$& " ')],
  ['with brackets for a minus', OURS.replace(/,-(\d)/g, ',($1)')],
  ['with decimals', OURS.replace(/,(-?\d+),1,/g, ',$1.00,1,')],
  ['with capitals', OURS.replace(/name_es|kind|creature|lyssa|good-fortune/g, (word) => word.toUpperCase())],
  [
    'with its columns reversed, and one more',
    OURS.replace(/.+/g, (row) => ['note', ...row.split(',').reverse()].join()),
  ],
  ['with the header again further down', OURS.replace('Lava Slug', `${OURS.split('\n')[0]}\nLava Slug`)],
])('our deck reads the same %s', (_name, contents) => {
  expect(readDeckFile(saved(contents)).deck.cards).toEqual(
    OUR_DECK.cards.map((card) => ({ ...card, names: { es: nameOfCard(card, textOf('es')) } })),
  );
});

describe('a row', () => {
  test.each([
    ['A,creature,grenth,12', 12],
    ['A,boss,balthazar,60', 120],
    ['A,creature,lyssa,3,0', 0],
    ['A,dirge,lyssa', 0],
    ['A,bronze,lyssa', -2],
    ['A,silver,lyssa,-', -4],
    ['A,gold,lyssa', -8],
    ['A,abaddon', 20],
  ])('%s costs %i', (row, points) => expect(cardsOf(row)[0].points).toBe(points));

  test('gives a Dirge its god’s effect, unless it names one', () => {
    const cards = cardsOf('A,dirge,grenth', 'B,dirge,grenth,,,,Good Fortune');
    expect(cards.map(({ effect }) => effect)).toEqual(['quickness', 'good-fortune']);
  });

  test('gives its copies ids that are free, and short enough', () => {
    const long = 'x'.repeat(32);
    const cards = cardsOf('A,abaddon,,,,2,,wild', 'B,abaddon,,,,,,wild-1', `C,abaddon,,,,2,,${long}`);
    expect(cards.map(({ id }) => id)).toEqual([
      'wild-2',
      'wild-3',
      'wild-1',
      `${long.slice(2)}-1`,
      `${long.slice(2)}-2`,
    ]);
  });

  test('keeps a name’s commas and quotes, but not its line breaks or control codes', () => {
    expect(cardsOf('"Al, ""the\nRed""\x1b",abaddon')[0].name).toBe('Al, "the Red"');
  });

  test('with an unknown icon gets the usual one, and a note', () => {
    const { deck, notes } = parseDeck(
      deckText({ rows: ['A,abaddon,,,,,,,wyvren', 'B,abaddon,,,,,,,Sad Crab'] }),
      'mine',
    );
    expect(deck.cards.slice(-2).map(({ icon }) => icon)).toEqual([null, 'sad-crab']);
    expect(notes.map(remarkText)).toEqual([expect.stringMatching(/^row 7, column icon: "wyvren" is not an icon/)]);
  });
});

describe('faults', () => {
  test('are all listed, by the row and column that a spreadsheet shows', () => {
    const rows = [
      ',monster,kormir,100,1.5,0,luck,draw',
      '',
      `${'x'.repeat(33)},creature,lyssa`,
      '"Two\nlines",abaddon,grenth,4,-100,,quickness,twin',
      'A,gold,,,,,,twin',
    ];
    expect(
      faultsOf(deckText({ rows }))
        .map((fault) => fault.replace(/, column (\w+):.*/, ' $1'))
        .sort(),
    ).toEqual(
      [
        ...['name', 'kind', 'suit', 'number', 'points', 'copies', 'effect', 'id'].map((column) => `row 7 ${column}`),
        ...['name', 'number', 'points'].map((column) => `row 9 ${column}`),
        ...['suit', 'number', 'points', 'effect'].map((column) => `row 10 ${column}`),
        ...['suit', 'id'].map((column) => `row 11 ${column}`),
      ].sort(),
    );
  });

  test.each([
    [deckText({ copies: 7 }), 'the deck must have 40 to 120 cards, not 35'],
    [deckText({ copies: 24, rows: ['A,abaddon'] }), 'the deck must have 40 to 120 cards, not 121'],
    [deckText({ copies: 10 }).replace('lyssa,1,1,10', 'lyssa,1,1,1'), 'at least 2 cards of the suit lyssa, not 1'],
    [OURS.replace('suit', 'god'), 'row 1, column suit: is missing from the header'],
    [OURS.replace('icon', 'Points'), 'row 1, column points: is in the header twice'],
    [OURS.replace('Risen Gull', '"Risen Gull'), 'row 3: a cell opens with a quotation mark'],
    [deckText({ rows: Array(500).fill('x') }), 'there are 505 rows'],
    [deckText({ rows: Array(100_000).fill('x') }), 'there are over 2000 rows'],
    [
      Buffer.from(deckText({ rows: ['\xcc\xee\xeb\xfc,abaddon'] }), 'latin1'),
      'row 7, column name: is not UTF-8 text: save',
    ],
    [Buffer.from(OURS, 'utf16le'), 'is not UTF-8 text: save'],
    ['', 'there is no header row'],
    ['PK\x03\x04', 'it is a workbook'],
    [OURS.padEnd(MOST_BYTES + 1), 'over the limit of 256 kB'],
  ])('of the whole file are said once: case %#', (text, fault) => {
    expect(readDeckFile(saved(text)).faults.map(remarkText)).toEqual([expect.stringContaining(fault)]);
  });
});

describe('a folder', () => {
  test('offers each good .csv file by its name, and names each bad one', () => {
    const folder = tempFolder();
    for (const name of ['Real deck.CSV', 'notes.txt', '._Real deck.csv']) saved(OURS, name, folder);
    saved(OURS.replaceAll('boss', 'chief'), 'bad.csv', folder);
    mkdirSync(join(folder, 'old.csv'));
    const { decks, faults } = readDeckFolder(folder);
    expect(decks.map(({ name }) => name)).toEqual(['Real deck']);
    expect(faults).toEqual([
      expect.stringMatching(/bad\.csv is not usable: row 12, column kind: .* lists all 5 faults/),
      expect.stringMatching(/old\.csv is not usable: it is not a file/),
    ]);
  });

  test('offers no more decks than a menu holds', () => {
    const folder = tempFolder();
    for (let index = 0; index <= MOST_DECKS; index++) saved(deckText(), `${index}.csv`, folder);
    const { decks, faults } = readDeckFolder(folder);
    expect([decks.length, faults]).toEqual([MOST_DECKS, [expect.stringContaining('only 20 decks')]]);
  });

  test('that is missing has no decks', () => {
    expect(readDeckFolder(join(tempFolder(), 'decks'))).toEqual({ decks: [], faults: [] });
  });
});

test('export writes a file that check passes, and never replaces one', () => {
  const file = join(tempFolder(), 'decks', 'mine.csv');
  expect(viajero(['deck', 'export', file]).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(`\ufeff${OURS}`);
  expect(viajero(['deck', 'export', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  const { status, stdout } = viajero(['deck', 'check', file]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^mine: 72 cards, for 2 to 8 players[^]*all 150 trial rounds ended/),
  ]);
});

// Linux's /proc refuses a new folder with "no such file".
test.runIf(process.platform === 'linux')('export gives up where its folder cannot be made', async () => {
  const { stderr } = await runViajero(['deck', 'export', '/proc/decks/mine.csv']);
  expect(stderr).toContain('Cannot write /proc/decks/mine.csv');
});

test('check fails a deck with a fault', () => {
  const { status, stdout } = viajero(['deck', 'check', saved(OURS.replace('gold', 'tin'))]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/has a fault:\n {2}row 15, column kind: .*not "tin"/)]);
});

test('check says when rounds do not end', () => {
  // Whoever plays one of these takes another back, so no hand shrinks.
  const rows = ['Echo,dirge,grenth,,-99,110,resurrection'];
  const { sound, lines } = checkDeck(saved(deckText({ copies: 2, rows })));
  expect([sound, lines.at(-1)]).toEqual([false, expect.stringMatching(/trial rounds reached 2000 moves/)]);
});
