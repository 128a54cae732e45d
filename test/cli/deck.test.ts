import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { checkDeck } from '../../src/cli/deck.js';
import { inEnglish, MOST_DECKS, readDeckFile, readDeckFolder } from '../../src/decks/files.js';
import { makeCsv, makeWorkbook } from '../../src/decks/formats.js';
import { linesOf } from '../../src/decks/rows.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { textOf } from '../../src/text.js';
import { nameOfCard } from '../../src/views/card-names.js';
import { deckText, parseDeck } from '../games/onepath/deck-files.js';
import { viajero } from '../games/viajero.js';
import { runViajero, tempFolder } from '../support/process.js';

const OURS = makeCsv(linesOf(OUR_DECK)).slice(1);
const OUR_CARDS = OUR_DECK.cards.map((card) => ({ ...card, names: { es: nameOfCard(card, textOf('es')) } }));

function saved(contents, name = 'mine.csv', folder = tempFolder()) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const faultsOf = (text) => parseDeck(text, 'mine').faults.map(inEnglish);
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
  [
    'with scientific notation',
    OURS.replace(/,(-?\d+),1,/g, (_, points) => `,${Number(points).toExponential(2)},1E+00,`),
  ],
  ['with capitals', OURS.replace(/name_es|kind|creature|lyssa|good-fortune/g, (word) => word.toUpperCase())],
  [
    'with its columns reversed, and one more',
    OURS.replace(/.+/g, (row) => ['note', ...row.split(',').reverse()].join()),
  ],
  [
    'with the headings that card-makers use',
    OURS.replace(/.*/, 'Card Name,Type,God,Rank,Penalty Points,Qty.,Effects,ID,Icon,Name (ES)'),
  ],
  ['with Spanish headings', OURS.replace(/.*/, 'Nombre,Tipo,Palo,Número,Puntos,Cantidad,Efecto,id,Icono,Español')],
  ['with a type of its own beside the kind', OURS.replace(/.+/g, (row, at) => `${at ? 'undead' : 'Type'},${row}`)],
  ['with its header sorted into the middle', OURS.replace(/(.*\n)((?:.*\n){5})/, '$2$1')],
  ['with the header again further down', OURS.replace('Lava Slug', `${OURS.split('\n')[0]}\nLava Slug`)],
])('our deck reads the same %s', (_name, contents) => {
  expect(readDeckFile(saved(contents)).deck.cards).toEqual(OUR_CARDS);
});

test('a column of quantities is read, and one that only numbers the rows is not', () => {
  expect(parseDeck(deckText({ copies: 9 }).replace('copies', 'qty'), 'mine').deck.cards).toHaveLength(45);
  let number = 0;
  const numbered = OURS.replace('copies', 'note').replace(/,1,(?=[a-z-]*,[a-z]+-[a-z\d]+,)/g, () => `,${++number},`);
  const { deck, notes } = parseDeck(numbered, 'mine');
  expect([deck.cards, notes.map(inEnglish)]).toEqual([OUR_CARDS, ['row 1: these columns are ignored: "note"']]);
});

test('a card has a name in any language, and a translation left over from its old name is pointed out', () => {
  const text = `${OURS.replace('name_es', 'name_es,Name PL,name_pt-br').replace('Risen Gull', 'Sea Hawk')}A,abaddon,,,,,,,,,Ćma,Mariposa`;
  expect(parseDeck(text, 'mine').deck.cards.at(-1).names).toEqual({ pl: 'Ćma', 'pt-BR': 'Mariposa' });
  expect(checkDeck(saved(text)).lines.filter((line) => line.startsWith('Note'))).toEqual([
    expect.stringContaining('row 3, column name_es: "Gaviota resurgida" still translates the old name, "Risen Gull"'),
  ]);
});

describe('a workbook', () => {
  const lines = linesOf(OUR_DECK);
  const partOf = (workbook, path) => strFromU8(unzipSync(workbook)[path]);
  const withPart = (workbook, path, text) => zipSync({ ...unzipSync(workbook), [path]: Buffer.from(text) });
  const read = async (made) => readDeckFile(saved(await made, 'mine.xlsx'));

  test('that export writes has a frozen header, and reads as our deck', () => {
    const file = join(tempFolder(), 'Ours.XLSX');
    expect(viajero(['deck', 'export', file]).status).toBe(0);
    expect(readDeckFile(file).deck).toMatchObject({ name: 'Ours', cards: OUR_CARDS });
    expect(partOf(readFileSync(file), 'xl/worksheets/sheet1.xml')).toMatch(/ySplit="1".*state="frozen".*<col .*width/);
  });

  test('has its faults by row and column, under a title and empty rows', async () => {
    const { faults } = await read(makeWorkbook([['Mine'], [], ...lines, [], ['A', 'creature', 'grenth', 1.5]]));
    expect(faults.map(inEnglish)).toEqual(['row 77, column number: must be a whole number from 0 to 99, not "1.5"']);
  });

  test('is read from the one sheet that holds cards', async () => {
    const sheets = (first) =>
      writeWorkbook([
        { sheet: 'A', data: first },
        { sheet: 'B', data: lines },
      ]).toBuffer();
    expect((await read(sheets([['Notes']]))).deck.cards).toEqual(OUR_CARDS);
    expect((await read(sheets(lines))).faults).toEqual([{ message: expect.stringContaining('"A" and "B" both hold') }]);
  });

  test('keeps a name that looks like a formula as text, as a CSV file does', async () => {
    const hostile = [...lines, ['=1+1', 'abaddon']];
    expect((await read(makeWorkbook(hostile))).deck.cards.at(-1).name).toBe('=1+1');
    expect(partOf(await makeWorkbook(hostile), 'xl/worksheets/sheet1.xml')).not.toContain('<f>');
    expect(makeCsv(hostile)).toContain("\n'=1+1,");
  });

  test.each([
    ['a formula that failed', /<c r="E2".*?<\/c>/, '<c r="E2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'],
    ['a formula that was never worked out', /<c r="E2".*?<\/c>/, '<c r="E2"><f>D2*2</f><v/></c>'],
    ['cells merged down a column', '</sheetData>', '$&<mergeCells><mergeCell ref="E2:E9"/></mergeCells>'],
  ])('does not take %s for blank points', async (_name, pattern, replacement) => {
    const [workbook, path] = [await makeWorkbook(lines), 'xl/worksheets/sheet1.xml'];
    const { faults } = await read(withPart(workbook, path, partOf(workbook, path).replace(pattern, replacement)));
    expect(faults.map(inEnglish)).toEqual([expect.stringContaining('row 2, column points: is a date, a merged cell')]);
  });

  test.each([
    ['unpacks to 20 MB', ' '.repeat(20_000_000)],
    ['has one cell in its farthest corner', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'],
  ])('that %s is refused, and the process lives', async (_name, rows) => {
    const sheet = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
    const { faults } = await read(withPart(await makeWorkbook(lines), 'xl/worksheets/sheet1.xml', sheet));
    expect(faults).toEqual([{ message: expect.stringContaining('unpacks to far more') }]);
  });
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
    expect(notes.map(inEnglish)).toEqual([expect.stringMatching(/^row 7, column icon: "wyvren" is not an icon/)]);
  });
});

test('a huge cell is cut short before it is normalized, which would take seconds', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  faultsOf(OURS.replace('Risen Gull', `a${'\u0301\u0316'.repeat(5000)}`));
  expect(normalize).toHaveBeenCalled();
  expect(normalize.mock.contexts.filter(({ length }) => length > 1000)).toHaveLength(0);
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
    [
      OURS.replace('suit', 'house'),
      'row 1, column suit: is missing from the header, which has "name", "kind", "house"',
    ],
    [OURS.replace('kind', 'sort'), 'row 1, column kind: is missing from the header, which has "name", "sort"'],
    ['Karte,Art,Farbe\nA,creature,grenth', 'the first row has "Karte", "Art" and "Farbe"'],
    [OURS.replace('copies', 'Anzahl'), 'row 1, column "Anzahl": may be meant as one that the header lacks (copies)'],
    [OURS.replace('copies', 'Anzahl').replaceAll(',1,', ',1.00E+00,'), 'column "Anzahl": may be meant as one'],
    [deckText({ rows: ['A,abaddon,,,2.5E+00'] }), 'row 7, column points: must be a whole number'],
    [OURS.replace('copies', ''), 'row 1, column 6: may be meant as one that the header lacks (copies)'],
    [OURS.replace('effect', 'Does'), 'column "Does": may be meant as one that the header lacks (effect)'],
    [OURS.replace('icon', 'Qty'), 'is in the header twice, as "copies" and "Qty"'],
    [`${OURS}name,kind,suit,number,copies,points\n`, 'row 74: this header differs from the first'],
    [OURS.replace('Risen Gull', '#REF!'), 'row 3, column name: is a date, a merged cell or a formula'],
    [OURS.replace('Risen Gull', `a${'\u0301\u0316'.repeat(62_000)}`), 'row 3, column name: must have at most 32'],
    [`${OURS}${','.repeat(100)}x`, 'there are over 100 columns'],
    [OURS.replace('icon', 'Points'), 'row 1, column points: is in the header twice'],
    [OURS.replace('Risen Gull', '"Risen Gull'), 'row 3: a cell opens with a quotation mark'],
    [deckText({ rows: Array(500).fill('x') }), 'there are 505 rows'],
    [deckText({ rows: Array(100_000).fill('x') }), 'there are over 2000 rows'],
    [
      Buffer.from(deckText({ rows: ['\xcc\xee\xeb\xfc,abaddon'] }), 'latin1'),
      'row 7, column name: is not UTF-8 text: save',
    ],
    [Buffer.from(OURS, 'utf16le'), 'row 1: is not UTF-8 text: save'],
    [OURS.replace('Risen Gull', 'Risen\0Gull'), 'row 3, column name: is not UTF-8 text'],
    ['', 'there is no header row'],
    ['PK\x03\x04', 'it is not a workbook that can be read'],
    [OURS.padEnd(256_001), 'over the limit of 256 kB'],
  ])('of the whole file are said once: case %#', (text, fault) => {
    expect(readDeckFile(saved(text)).faults.map(inEnglish)).toEqual([expect.stringContaining(fault)]);
  });
});

describe('a folder', () => {
  test('offers each good file by its name, and names every other', async () => {
    const folder = tempFolder();
    saved(await makeWorkbook(linesOf(OUR_DECK)), 'Book.xlsx', folder);
    for (const name of ['Real deck.CSV', 'Plain.txt', 'Other.ods', '._Real deck.csv']) saved(OURS, name, folder);
    saved(OURS.replaceAll('boss', 'chief'), 'bad.csv', folder);
    mkdirSync(join(folder, 'old.csv'));
    const { decks, faults, notes } = readDeckFolder(folder);
    expect(decks.map(({ name }) => name)).toEqual(['Book', 'Plain', 'Real deck']);
    expect(notes).toEqual([expect.stringContaining('Other.ods is passed over')]);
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
    expect(readDeckFolder(join(tempFolder(), 'decks'))).toEqual({ decks: [], faults: [], notes: [] });
  });
});

test('export writes a file that check passes, and never replaces one', () => {
  const file = join(tempFolder(), 'decks', 'mine.csv');
  expect(viajero(['deck', 'export', file]).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(`\ufeff${OURS}`);
  expect(viajero(['deck', 'export']).stdout).toBe(`\ufeff${OURS}`);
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
