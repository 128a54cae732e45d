import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Deck, LONGEST_NAME } from '../games/onepath/cards.js';
import { printable } from '../games/record-fields.js';
import { OperatorError } from '../problems.js';
import { type Text, textOf } from '../text.js';
import { fileFault } from '../text-file.js';
import { MOST_DECK_BYTES } from './download.js';
import { readGrids } from './formats.js';
import { type DeckReading, deckOf, unreadable } from './rows.js';
import { findSheet, type Remark, remarkText } from './sheet.js';

export const MOST_DECKS = 20;
const DECK_FILE = /\.(xlsx|csv|tsv|txt)$/i;
/** What spreadsheets and file managers leave beside the real files. */
const LITTER = /^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i;

/** A workbook or a CSV file, told apart by its contents. The deck takes the file's name. */
export function readDeck(bytes: Uint8Array, fileName: string, text: Text = textOf('en')): DeckReading {
  if (bytes.length > MOST_DECK_BYTES) return unreadable(text('deck-too-large', { kB: MOST_DECK_BYTES / 1000 }));
  const grids = readGrids(bytes);
  const sheet = typeof grids === 'string' ? text(`deck-${grids}`) : findSheet(grids, text);
  if (typeof sheet === 'string') return unreadable(sheet);
  const stem = printable(fileName.normalize()).replace(DECK_FILE, '').trim();
  return deckOf(sheet, Array.from(stem).slice(0, LONGEST_NAME).join('') || '?', text);
}

export function readDeckFile(path: string): DeckReading {
  try {
    return readDeck(readStart(path, MOST_DECK_BYTES + 1), basename(path));
  } catch (error) {
    return unreadable(`it cannot be read: ${fileFault(error)}`);
  }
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

/** For the operator, who is spoken to in English. */
export function inEnglish(remark: Remark): string {
  return remarkText(remark, textOf('en'));
}

function refusal(path: string, { faults }: DeckReading): string {
  const more = faults.length > 1 ? ` "viajero deck check" lists all ${faults.length} faults.` : '';
  return `The deck ${printable(path)} is not usable: ${faults.slice(0, 1).map(inEnglish).join()}.${more}`;
}

/** A sentence for each note. */
function notesOn(path: string, { notes }: DeckReading): string[] {
  return notes.map((note) => `In the deck ${printable(path)}, ${inEnglish(note)}.`);
}

export function loadDeck(path: string): Deck {
  const reading = readDeckFile(path);
  if (!reading.deck) throw new OperatorError(refusal(path, reading));
  for (const note of notesOn(path, reading)) console.error(note);
  return reading.deck;
}

interface Folder {
  readonly decks: Deck[];
  /** A sentence for each file that was left out. */
  readonly faults: string[];
  /** Sentences on what was passed over in the others. */
  readonly notes: string[];
}

/** A missing folder has no decks. */
export function readDeckFolder(folder: string): Folder {
  const found: Folder = { decks: [], faults: [], notes: [] };
  let names: string[];
  try {
    names = existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    return { ...found, faults: [`Cannot read the decks in ${folder}: ${fileFault(error)}.`] };
  }
  for (const name of names.filter((each) => !LITTER.test(each)).sort()) {
    const path = join(folder, name);
    if (!DECK_FILE.test(name)) {
      found.notes.push(`${printable(path)} is passed over: save a deck as .xlsx or .csv, directly in ${folder}.`);
      continue;
    }
    const reading = readAmong(found.decks, path);
    if (!reading.deck) found.faults.push(refusal(path, reading));
    else {
      found.decks.push(reading.deck);
      found.notes.push(...notesOn(path, reading));
    }
  }
  return found;
}

function readAmong(decks: readonly Deck[], path: string): DeckReading {
  if (decks.length === MOST_DECKS) return unreadable(`only ${MOST_DECKS} decks can be on offer`);
  // Opening a named pipe would wait for ever.
  if (existsSync(path) && !statSync(path).isFile()) return unreadable('it is not a file');
  const reading = readDeckFile(path);
  const twin = decks.find(({ name }) => name === reading.deck?.name);
  return twin ? unreadable(`another deck is already called ${twin.name}`) : reading;
}
