import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { LANGUAGES, textOf } from '../../src/text.js';
import { printDeck } from '../../src/views/print/onepath.js';
import { MARGIN, Page } from '../../src/views/print/page.js';
import { printTrail } from '../../src/views/print/sendero.js';
import { viajero } from '../games/viajero.js';
import { tempFolder } from '../support/process.js';

const pagesOf = (pdf) => pdf.toString('latin1').match(/\/MediaBox \[[^\]]*\]/g);
const streamsOf = (pdf) =>
  [...pdf.toString('latin1').matchAll(/<<\/Filter \/FlateDecode\s*\/Length \d+>> stream\n([^]*?)\nendstream/g)].map(
    ([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1'),
  );
const inMm = (points) => Math.round((points * 254) / 72) / 10;

test('faces are 63 by 88 mm apart, at 300 dpi, and 100 of the richest would fit Discord', () => {
  const cards = OUR_DECK.cards.filter(({ kind }) => ['boss', 'abaddon'].includes(kind));
  const pdf = printDeck({ deck: makeDeck(cards), paper: 'a4', language: 'en', lowInk: false });
  expect(pagesOf(pdf)).toEqual(Array(4).fill('/MediaBox [0 0 595 842]'));
  const faces = streamsOf(pdf).find((stream) => stream.includes(' Do'));
  const places = [
    ...faces.matchAll(/(\S+) 0 0 (\S+) (\S+) (\S+) cm\s+(?:\S+ \S+ \S+ RG.*\s+|\/G\d+ gs\s+)*\/X\d+ Do/g),
  ];
  const [first, beside, , below] = places.map((place) => place.slice(1).map(Number));
  expect([places.length, inMm(beside[2] - first[2]), inMm(Math.abs(below[3] - first[3]))]).toEqual([9, 63, 88]);
  const [, dots] = /\/Width (\d+)/.exec(pdf.toString('latin1'));
  expect(Math.floor((dots * 72) / first[0])).toBe(300);
  // Decks of over 100 cards are packed tighter.
  expect((pdf.length / cards.length) * 100).toBeLessThan(10_000_000);
});

test.each(LANGUAGES)('every line stays on a Letter page, the shorter paper: %s', (language) => {
  const written = [];
  const spy = vi
    .spyOn(Page.prototype, 'write')
    .mockImplementation((line, _x, y, _width, style) => void written.push({ line, y, ...style }));
  onTestFinished(() => spy.mockRestore());
  expect(pagesOf(printTrail({ paper: 'letter', language }))).toEqual(['/MediaBox [0 0 612 792]']);
  printDeck({ deck: OUR_DECK, paper: 'letter', language, lowInk: true });
  expect(Math.max(...written.map(({ y }) => y))).toBeLessThan(792 - MARGIN / 2);
  // In a PDF, Cinzel loses its tildes.
  const inCinzel = written.filter(({ face }) => face === 'heavy' || face === 'title').map(({ line }) => line);
  expect(inCinzel).toEqual(['El Sendero del Norte', 'One Path Ends']);
  const all = written.map(({ line }) => line).join(' ');
  for (const credit of ['Ronald Roybal', 'cocodragon.7916', 'game-icons.net']) expect(all).toContain(credit);
  expect(all).toContain(textOf(language)('sendero-card-KS'));
});

test('print writes nine cards to a page, each page with its backs, and then the rules and a score sheet', () => {
  const file = join(tempFolder(), 'cards.pdf');
  expect(viajero(['deck', 'print', file, '--paper', 'letter', '--language', 'es', '--low-ink']).status).toBe(0);
  expect(pagesOf(readFileSync(file))).toEqual(Array(8 * 2 + 2).fill('/MediaBox [0 0 612 792]'));
  expect(viajero(['deck', 'print', file, '--deck', file]).stderr).toContain('is not usable');
});
