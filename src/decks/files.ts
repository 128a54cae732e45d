import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import {
  type Card,
  customDeck,
  DECK_SIZES,
  type Deck,
  deckFaults,
  LONGEST_ID,
  LONGEST_NAME,
} from '../games/onepath/cards.js';
import { printable } from '../games/record-fields.js';
import { OperatorError } from '../problems.js';
import { textOf } from '../text.js';
import { decodeText, fileFault } from '../text-file.js';
import { nameOfCard } from '../views/card-names.js';
import { CardRow, COLUMNS, NOT_UTF8, type Remark, readSheet, type Sheet } from './sheet.js';

/** Past this, a sheet is too far from being a deck for its rows' faults to be worth listing. */
const MOST_ROWS = 2 * DECK_SIZES.most;

export interface DeckReading {
  /** Null if there are faults. */
  readonly deck: Deck | null;
  readonly faults: readonly Remark[];
  /** What was passed over, and does not stop the deck from loading. */
  readonly notes: readonly Remark[];
}

export function unreadable(message: string): DeckReading {
  return { deck: null, faults: [{ message }], notes: [] };
}

export function parseDeck(text: string, name: string): DeckReading {
  if (text.includes('\0')) return unreadable(`row ${text.split('\0', 1).join().split('\n').length} ${NOT_UTF8}`);
  const sheet = readSheet(text);
  if (!sheet) return unreadable('there is no header row with the columns name, kind, suit, number and points');
  if (sheet.rows.length > MOST_ROWS) {
    return unreadable(`there are ${sheet.rows.length} rows, and a deck has at most ${DECK_SIZES.most} cards`);
  }
  const rows = sheet.rows.map((row) => new CardRow(row));
  for (const row of rows) {
    const first = rows.find(({ id }) => id === row.id);
    if (row.id !== null && first !== row) row.refuse('id', `is already that of row ${first?.source.row}`);
  }
  const cards = rows.flatMap(({ card, copies }) => Array.from({ length: copies }, () => card));
  const faults = [...sheet.faults, ...rowFaults(sheet, rows)];
  // A suit that cannot be read would be counted short as well.
  const countable =
    sheet.faults.length === 0 &&
    !faults.some(({ column }) => column === 'suit' || column === 'kind' || column === 'copies');
  if (countable) faults.push(...deckFaults(cards).map((fault) => ({ message: `the deck ${fault}` })));
  const notes = [...sheet.notes, ...rows.flatMap((row) => row.notes)];
  return { deck: faults.length > 0 ? null : customDeck(withIds(rows), name), faults, notes };
}

/** A column that rows need and the header lacks is one fault, and not one for each row. */
function rowFaults({ headerRow }: Sheet, rows: readonly CardRow[]): Remark[] {
  const faults = rows.flatMap((row) => row.faults);
  const lacking = COLUMNS.filter((column) => rows[0]?.source.cells[column] === undefined);
  return [
    ...lacking
      .filter((column) => faults.some((fault) => fault.column === column))
      .map((column) => ({ row: headerRow, column, message: 'is missing from the header' })),
    ...faults.filter((fault) => !lacking.some((column) => column === fault.column)),
  ];
}

/** Copies, and cards that name no id, get the first numbered one that is free. */
function withIds(rows: readonly CardRow[]): Card[] {
  const taken = new Set(rows.filter(({ copies }) => copies === 1).map(({ id }) => id));
  const numbered = (stem: string): string => {
    for (let number = 1; ; number++) {
      const id = `${stem.slice(0, LONGEST_ID - `-${number}`.length)}-${number}`;
      if (taken.has(id)) continue;
      taken.add(id);
      return id;
    }
  };
  return rows.flatMap(({ card, id, copies }) =>
    Array.from({ length: copies }, () => ({ ...card, id: id !== null && copies === 1 ? id : numbered(id ?? 'card') })),
  );
}

/** A deck as the text of a deck file, with a row for each card. */
export function makeDeckText({ cards }: Deck): string {
  const rows = cards.map((card) => ({ ...card, copies: 1, name_es: nameOfCard(card, textOf('es')) }));
  return stringify(rows, { header: true, columns: [...COLUMNS], escape_formulas: true });
}

/** As in `row 12, column points: must be…`. */
export function remarkText({ row, column, message }: Remark): string {
  if (row === undefined) return message;
  return `row ${row}${column ? `, column ${column}` : ''}: ${message}`;
}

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
