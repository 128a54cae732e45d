import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { RECORD_LIMIT, splitRecords } from '../../src/cli/replay/split.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { CARD_IDS } from '../../src/games/sendero/cards.js';
import { seededRecord } from '../games/onepath/support.js';
import { jsonLines, MAIN, viajero } from '../games/viajero.js';

const RUN = {
  game: 'sendero',
  deck: [...new Set(['7D', 'QS', 'KD', 'KS', ...CARD_IDS])],
  choices: ['attack', 'heads'],
};
const RESULT = { status: 'playing', vida: 95, fuerza: 5, relics: 235, drawn: 4 };
const LINE = JSON.stringify(RUN);
const GAME = seededRecord('replay', 3, { rounds: 2 }).record;

async function split(chunks) {
  const pieces = [];
  for await (const { line, text } of splitRecords(chunks)) pieces.push([line, text?.replace(/\s/g, '') ?? null]);
  return pieces;
}

describe('splitting', () => {
  const whole = JSON.stringify(GAME);
  const pretty = JSON.stringify(GAME, null, 2);

  test.each([
    ['pretty-printed', pretty],
    ['pretty-printed without indents', pretty.replace(/^ +/gm, '')],
    ['wrapped by hand', whole.replace('"rounds":[', '\n "rounds":[\n')],
    ['with blank lines and old Mac line ends', pretty.replaceAll('\n', '\r\r')],
  ])('a record %s is one record', async (_name, file) => expect(await split([file])).toEqual([[1, whole]]));

  test('records may follow each other in either form, in chunks of any size', async () => {
    const file = `\r\n  ${LINE} \r\n{\r\n"a": "}\\""\r\n}\r\n\ufeff${LINE}`;
    expect(await split(file.split(''))).toEqual([
      [2, LINE],
      [3, '{"a":"}\\""}'],
      [6, LINE],
    ]);
  });

  test('a code fence around a record is passed over', async () => {
    expect(await split([['```json', LINE, '```'].join('\n')])).toEqual([[2, LINE]]);
  });

  test('a line cut short anywhere does not swallow the next', async () => {
    for (let length = 1; length < LINE.length; length++) {
      const cut = LINE.slice(0, length);
      expect(await split([`${cut}\n${LINE}\n`])).toEqual([
        [1, cut],
        [2, LINE],
      ]);
    }
  });

  test('a record past the limit is refused before its end has been read', async () => {
    function* endless() {
      for (;;) yield 'x'.repeat(65_536);
    }
    expect((await splitRecords(endless()).next()).value).toEqual({ line: 1, text: null });
  });

  test.each([
    ['on one line', `{"note":"${'x'.repeat(RECORD_LIMIT)}"}`, 2],
    ['over many lines', `{\n${`"note":"${'x'.repeat(RECORD_LIMIT / 4)}",\n`.repeat(6)}"a":1\n}`, 10],
  ])('the record after one past the limit %s is still read', async (_name, big, line) => {
    expect(await split([`${big}\n${LINE}`])).toEqual([
      [1, null],
      [line, LINE],
    ]);
  });
});

test('--json gives a line for each record, goes on after a bad one, and then exits with 1', () => {
  const lines = [LINE, LINE.slice(0, 30), 'oops', '[]', '{"game":"chess"}', 'x'.repeat(RECORD_LIMIT + 1), LINE];
  const { status, stdout, stderr } = viajero(['replay', '--json', '-'], lines.join('\n'));
  expect(jsonLines(stdout)).toEqual([
    RESULT,
    { error: expect.stringContaining('not valid JSON') },
    { error: expect.stringContaining('not valid JSON') },
    { error: 'this is a JSON list: put each record on a line of its own' },
    { error: 'game must be "sendero" or "onepath", not "chess"' },
    { error: 'the record is over the limit of 4,000,000 characters' },
    RESULT,
  ]);
  expect([status, stderr]).toEqual([1, '']);
});

test('a slip in the JSON is shown by the text before it', () => {
  const { stderr } = viajero(['replay', '-'], JSON.stringify(RUN, null, 8).replace('"QS",', '"QS"'));
  expect(stderr).toMatch(/^Record 1, at line 1: the record is not valid JSON \(.*, following .*"7D", "QS"\)\.\n$/);
});

test.each([
  ['above a record', `// from Tuesday\n${LINE}`, [RESULT]],
  ['inside one', JSON.stringify(RUN, null, 2).replace('\n', '\n  # from Tuesday\n'), []],
])('a comment %s is named as the fault', (_where, file, rest) => {
  expect(jsonLines(viajero(['replay', '--json', '-'], file).stdout)).toEqual([
    { error: 'the record is not valid JSON (JSON has no comments)' },
    ...rest,
  ]);
});

test('eight players to 1,000 points fit the limit, pretty-printed and saved as Windows does', () => {
  const { record, game } = seededRecord('long', 8, { limit: 1000 });
  const file = Buffer.from(`\ufeff${JSON.stringify(record, null, 8).replaceAll('\n', '\r\n')}`, 'utf16le');
  const { status, stdout } = viajero(['replay', '-', '--json'], file);
  expect([status, jsonLines(stdout)]).toMatchObject([0, [{ status: 'finished', totals: game.totals }]]);
});

test('a run is told card by card, and a bad record is named by its line', () => {
  expect(viajero(['replay', '-'], `${LINE}\n\n{}`)).toEqual({
    status: 1,
    stdout: `Record 1: El Sendero del Norte
The traveller sets out with Vida 100, Fuerza 10 and Relics 0.
   1. Trader’s Wagon (7D). Relics +35 to 35.
   2. La Llorona (QS, HP 75, DMG 20). The traveller attacks. Vida -5 to 95, Fuerza -5 to 5.
   3. The Devil’s Bargain (KD). The coin falls heads, and the traveller wins. Relics +200 to 235.
   4. The Skinwalker (KS, HP 60, DMG 30) waits for a choice.
The run is still going: the traveller stands at card 4 with Vida 95, Fuerza 5 and Relics 235.
`,
    stderr: 'Record 2, at line 3: game is missing: it must be "sendero" or "onepath".\n',
  });
});

test('a game is told move by move, with its latecomers and leavers', () => {
  const moves = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `dwayna-${number}`);
  const rounds = [
    { deck: OUR_DECK.ids, moves: [...moves, 'dirge-dwayna', 'take:dwayna-1', 'dwayna-15'] },
    { deck: OUR_DECK.ids, moves: [], joined: 1 },
  ];
  const record = { ...GAME, players: 2, rounds, seats: ['human', 'hard', 'human'], forfeits: [[0]], endedEarly: true };
  expect(viajero(['replay', '-'], JSON.stringify(record)).stdout.split('\n')).toEqual(
    expect.arrayContaining([
      'Seat 0 is a person, 1 is the hard computer and 2 is a person.',
      '   1. Seat 0 plays Storm Mote (dwayna-1).',
      '  11. Seat 1 takes Storm Mote (dwayna-1) from the Discard Pile.',
      '  Seat 1 scores 11 for Storm Mote (1) and Unchained Priestess (10). Its total is 11.',
      '  Seat 2 joins the game on 11 points.',
      'The game was ended early, and its last round is not scored.',
      '  Place 3: seat 0, with 0 points, gave up',
      'Seats 1 and 2 share the win.',
    ]),
  );
});

test.each([
  [join(tmpdir(), 'no such folder', 'game.json'), /^Cannot read .*game\.json: no such file or directory\.\n$/],
  [tmpdir(), /^Cannot read .*: it is a folder\.\n$/],
  ['-', /^There is no record in standard input\.\n$/],
])('a file with nothing to read gets one sentence: case %#', (file, sentence) => {
  expect(viajero(['replay', file], ' \n')).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(sentence) });
});

test.each([
  ['prose', '# Notes\nNot a record.\nNor this.\n'],
  ['a log', '{"level":30}\n'.repeat(5000)],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
])('%s gets one sentence, and not one for each line', (_name, file) => {
  expect(viajero(['replay', '-'], file)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'There is no record in standard input.\n',
  });
});

test('a reader that goes away ends it quietly', async () => {
  const child = spawn(process.execPath, [MAIN, 'replay', '-']);
  child.stdout.destroy();
  child.stdin.end(`${JSON.stringify(GAME)}\n`.repeat(3));
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each([
  ['UTF-16 with no byte order mark', Buffer.from(LINE, 'utf16le')],
  ['a card’s name in Windows-1252', Buffer.from(JSON.stringify({ ...GAME, cards: [{ name: 'Piñón' }] }), 'latin1')],
])('%s is refused, with how to save it', (_name, file) => {
  expect(viajero(['replay', '-'], file).stderr).toMatch(/^Record 1, at line 1: .*save the file as UTF-8/);
});
