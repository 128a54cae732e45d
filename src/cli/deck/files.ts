import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Deck } from '../../games/onepath/cards.js';
import { LONGEST_NAME } from '../../games/onepath/custom-deck.js';
import { printable } from '../../games/record-fields.js';
import { OperatorError } from '../../operator-error.js';
import { decodeText, fileFault } from '../text-file.js';
import { type DeckReading, parseDeck, remarkText, unreadable } from './csv.js';

export const MOST_BYTES = 256_000;
/** They must fit one Discord menu. */
export const MOST_DECKS = 20;
/** How the files of Excel, LibreOffice and Numbers begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

export function readDeckFile(path: string): DeckReading {
  let bytes: Buffer;
  try {
    bytes = readStart(path, MOST_BYTES + 1);
  } catch (error) {
    return unreadable(`it cannot be read: ${fileFault(error)}`);
  }
  if (WORKBOOKS.includes(bytes.toString('hex', 0, 4))) return unreadable('it is a workbook: save it as CSV');
  if (bytes.length > MOST_BYTES) return unreadable(`it is over the limit of ${MOST_BYTES / 1000} kB`);
  const stem = printable(basename(path).normalize())
    .replace(/\.csv$/i, '')
    .trim();
  return parseDeck(decodeText(bytes), Array.from(stem).slice(0, LONGEST_NAME).join('') || '?');
}

function readStart(path: string, mostBytes: number): Buffer {
  const bytes = Buffer.alloc(mostBytes);
  const file = openSync(path, 'r');
  try {
    for (let length = 0; ; ) {
      const read = readSync(file, bytes, length, mostBytes - length, null);
      length += read;
      if (read === 0 || length === mostBytes) return bytes.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

function refusal(path: string, { faults }: DeckReading): string {
  const more = faults.length > 1 ? ` "viajero deck check" lists all ${faults.length} faults.` : '';
  return `The deck ${printable(path)} is not usable: ${faults.slice(0, 1).map(remarkText).join()}.${more}`;
}

export function loadDeck(path: string): Deck {
  const reading = readDeckFile(path);
  if (!reading.deck) throw new OperatorError(refusal(path, reading));
  return reading.deck;
}

/** The decks of a folder's `.csv` files, and a sentence for each file that was left out. A missing folder has none. */
export function readDeckFolder(folder: string): { decks: Deck[]; faults: string[] } {
  const decks: Deck[] = [];
  const faults: string[] = [];
  let names: string[];
  try {
    names = existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    return { decks, faults: [`Cannot read the decks in ${folder}: ${fileFault(error)}.`] };
  }
  // Spreadsheets and macOS leave files that begin with "." or "~$" beside the real ones.
  for (const name of names.filter((each) => /^(?!\.|~\$).+\.csv$/i.test(each)).sort()) {
    const path = join(folder, name);
    const reading = readAmong(decks, path);
    if (reading.deck) decks.push(reading.deck);
    else faults.push(refusal(path, reading));
  }
  return { decks, faults };
}

function readAmong(decks: readonly Deck[], path: string): DeckReading {
  if (decks.length === MOST_DECKS) return unreadable(`only ${MOST_DECKS} decks can be on offer`);
  // Opening a named pipe would wait for ever.
  if (existsSync(path) && !statSync(path).isFile()) return unreadable('it is not a file');
  const reading = readDeckFile(path);
  const twin = decks.find(({ name }) => name === reading.deck?.name);
  return twin ? unreadable(`another deck is already called ${twin.name}`) : reading;
}
