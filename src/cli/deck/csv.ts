import type { Card, Deck } from '../../games/onepath/cards.js';
import { customDeck, DECK_SIZES, deckFaults, LONGEST_ID } from '../../games/onepath/custom-deck.js';
import { CardRow } from './row.js';
import { COLUMNS, type Column, type Remark, readSheet, type Sheet } from './sheet.js';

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
  const rows = cards.map((card) => {
    const cells: Record<Column, string | number | null> = { ...card, copies: 1, name_es: card.nameEs };
    return COLUMNS.map((column) =>
      String(cells[column] ?? '').replace(/^.*[",].*$/, (cell) => `"${cell.replaceAll('"', '""')}"`),
    );
  });
  return [COLUMNS, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}

/** As in `row 12, column points: must be…`. */
export function remarkText({ row, column, message }: Remark): string {
  if (row === undefined) return message;
  return `row ${row}${column ? `, column ${column}` : ''}: ${message}`;
}
