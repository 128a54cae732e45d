import {
  type Card,
  customDeck,
  DECK_SIZES,
  type Deck,
  EFFECTS,
  FEWEST_OF_SUIT,
  isCardId,
  KINDS,
  LONGEST_ID,
  LONGEST_NAME,
  miscounts,
  NUMBERS,
  POINTS,
  type Rank,
  rankFaults,
  rankOf,
  rulebookPoints,
  SUITS,
} from '../games/onepath/cards.js';
import { OUR_DECK } from '../games/onepath/deck.js';
import { quoted } from '../games/record-fields.js';
import { type Language, type Text, textOf } from '../text.js';
import { isGarbled } from '../text-file.js';
import { nameOfCard } from '../views/card-names.js';
import { iconOutline } from '../views/pictures/icons.js';
import type { Lines } from './formats.js';
import { COLUMNS, type Column, type Remark, type Sheet, type SheetRow } from './sheet.js';

// A sheet's rows as cards, and cards as rows.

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

export function deckOf(sheet: Sheet, name: string, text: Text): DeckReading {
  // Past this, a sheet is too far from being a deck for its rows' faults to be worth listing.
  if (sheet.rows.length > 2 * DECK_SIZES.most) {
    return unreadable(text('deck-too-many-rows', { rows: sheet.rows.length, most: DECK_SIZES.most }));
  }
  const rows = sheet.rows.map((row) => new CardRow(row, text));
  for (const row of rows) {
    const first = rows.find(({ id }) => id === row.id) ?? row;
    if (row.id !== null && first !== row) row.refuse('id', text('deck-id-taken', { row: first.source.row }));
  }
  const faults = [...sheet.faults, ...rowFaults(sheet, rows, text)];
  // A suit that cannot be read would be counted short as well.
  const countable =
    sheet.faults.length === 0 &&
    !faults.some(({ column }) => column === 'suit' || column === 'kind' || column === 'copies');
  if (countable) faults.push(...countFaults(rows, text));
  const notes = [...sheet.notes, ...rows.flatMap((row) => row.notes)];
  return { deck: faults.length > 0 ? null : customDeck(withIds(rows), name), faults, notes };
}

/** A column that rows need and the header lacks is one fault, and not one for each row. */
function rowFaults({ headerRow, headings }: Sheet, rows: readonly CardRow[], text: Text): Remark[] {
  const faults = rows.flatMap((row) => row.faults);
  const lacking = COLUMNS.filter((column) => !rows[0]?.source.cells.has(column));
  return [
    ...lacking
      .filter((column) => faults.some((fault) => fault.column === column))
      .map((column) => ({ row: headerRow, column, message: text('deck-column-missing', { headings }) })),
    ...faults.filter((fault) => !lacking.some((column) => column === fault.column)),
  ];
}

function countFaults(rows: readonly CardRow[], text: Text): Remark[] {
  const deck = rows.flatMap(({ card, copies }) => Array.from({ length: copies }, () => card));
  return miscounts(deck).map(({ suit, cards }) => ({
    message: suit
      ? text('deck-short-suit', { least: FEWEST_OF_SUIT, suit, cards })
      : text('deck-size', { ...DECK_SIZES, cards }),
  }));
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

const DASHES = /[\p{Pd}−]/gu;
/** What stands for a formula that failed, for merged cells, or for text that a spreadsheet took for a date. */
const NO_VALUE = /^(#[A-Z/0]+[!?]|#N\/A|Err:\d+|\d{4}-\d\d-\d\dT[\d:.]+Z)$/;

/** One kind of card, as a row of a deck file gives it. It is only to be trusted if there are no `faults`. */
class CardRow {
  readonly faults: Remark[] = [];
  readonly notes: Remark[] = [];
  readonly card: Rank & Pick<Card, 'name' | 'names' | 'points' | 'icon'>;
  readonly copies: number;
  readonly id: string | null;

  constructor(
    readonly source: SheetRow,
    private readonly text: Text,
  ) {
    for (const [column, cell] of source.cells) {
      if (isGarbled(cell)) this.refuse(column, text('deck-garbled'));
      if (NO_VALUE.test(cell)) this.refuse(column, text('deck-no-value', { found: quoted(cell) }));
    }
    const name = this.name('name') ?? this.refuse('name', text('deck-missing')) ?? '';
    const rank = this.rank();
    const points = this.wholeNumber('points', POINTS) ?? (rank && this.usualPoints(rank));
    this.copies = this.wholeNumber('copies', { least: 1, most: DECK_SIZES.most }) ?? 1;
    this.id = this.cell('id')?.toLowerCase() ?? null;
    if (this.id !== null && !isCardId(this.id)) {
      this.refuse('id', text('deck-bad-id', { most: LONGEST_ID, found: quoted(this.id) }));
    }
    this.card = {
      ...(rank ?? rankOf({ kind: 'abaddon', suit: null, number: null, effect: null })),
      name,
      names: this.translations(name),
      points: points ?? 0,
      icon: this.icon(),
    };
  }

  /** Keeps the first fault of each cell, since the others follow from it. */
  refuse(column: Column, message: string): null {
    if (!this.faults.some((fault) => fault.column === column))
      this.faults.push({ row: this.source.row, column, message });
    return null;
  }

  /** Null for a blank, or for the lone dash that people write in its place. */
  private cell(column: Column): string | null {
    const cell = this.source.cells.get(column) ?? '';
    return cell === '' || cell.replace(DASHES, '-') === '-' ? null : cell;
  }

  private name(column: Column): string | null {
    const name = this.cell(column);
    const isLong = Array.from(name ?? '').length > LONGEST_NAME;
    return isLong ? this.refuse(column, this.text('deck-long-name', { most: LONGEST_NAME })) : name;
  }

  private translations(name: string): Card['names'] {
    const names: Record<string, string> = {};
    for (const column of this.source.cells.keys()) {
      const translation = column.startsWith('name_') && this.name(column);
      if (!translation) continue;
      const language = column.slice('name_'.length);
      names[language] = translation;
      const ours = OUR_DECK.cards.find((card) => nameOfCard(card, textOf(language)) === translation)?.name;
      if (!ours || wordsMatch(ours, name) || translation === name) continue;
      const message = this.text('deck-stale-name', { found: quoted(translation), ours: quoted(ours) });
      this.notes.push({ row: this.source.row, column, message });
    }
    return names;
  }

  private word<Word extends string>(column: Column, words: readonly Word[]): Word | null {
    const cell = this.cell(column);
    if (cell === null) return null;
    const word = words.find((each) => wordsMatch(each, cell));
    return word ?? this.refuse(column, this.text('deck-bad-word', { words: words.join(', '), found: quoted(cell) }));
  }

  /** A spreadsheet may have shown it with a sign, with zeros for decimals, as `2E+00`, or in brackets for a minus. */
  private wholeNumber(column: Column, range: { least: number; most: number }): number | null {
    const cell = this.cell(column);
    if (cell === null) return null;
    const plain = cell
      .normalize('NFKC')
      .replace(DASHES, '-')
      .replace(/^\((.*)\)$/, '-$1');
    const [, sign, digits] = /^([+-]?) ?(\d+(?:[.,]00?)?|\d+(?:[.,]\d+)?e[+-]?\d+)$/i.exec(plain) ?? [];
    const size = Number(digits?.replace(',', '.'));
    const value = sign === '-' ? 0 - size : size;
    if (Number.isInteger(value) && value >= range.least && value <= range.most) return value;
    return this.refuse(column, this.text('deck-bad-number', { ...range, found: quoted(cell) }));
  }

  private rank(): Rank | null {
    const kind =
      this.word('kind', KINDS) ?? this.refuse('kind', this.text('deck-no-kind', { words: KINDS.join(', ') }));
    const values = {
      suit: this.word('suit', SUITS),
      number: this.wholeNumber('number', NUMBERS),
      effect: this.word('effect', EFFECTS),
    };
    if (!kind) return null;
    for (const { field } of rankFaults({ kind, ...values })) {
      this.refuse(field, this.text(this.cell(field) === null ? 'deck-kind-needs' : 'deck-kind-has-none', { kind }));
    }
    return rankOf({ kind, ...values });
  }

  private usualPoints(rank: Rank): number | null {
    return rulebookPoints(rank) ?? this.refuse('points', this.text('deck-no-points'));
  }

  private icon(): string | null {
    const icon = this.cell('icon')
      ?.toLowerCase()
      .replace(/^game-icons:/, '')
      .replace(/[ _]/g, '-');
    if (icon === undefined || iconOutline(icon) !== null) return icon ?? null;
    const message = this.text('deck-unknown-icon', { found: quoted(icon) });
    this.notes.push({ row: this.source.row, column: 'icon', message });
    return null;
  }
}

function wordsMatch(one: string, other: string): boolean {
  const plain = (words: string): string =>
    words
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\p{Pd}− _]/gu, '-');
  return plain(one) === plain(other);
}

/** A header, and a row for each card. Our own deck, which has no name, comes with one translation unless that is English. */
export function linesOf({ name, cards }: Deck, ours: Language = 'es'): Lines {
  const languages = name
    ? [...new Set(cards.flatMap(({ names }) => Object.keys(names)))]
    : [ours].filter((code) => code !== 'en');
  const rows = cards.map((card) => [
    ...COLUMNS.map((column) => (column === 'copies' ? 1 : card[column])),
    ...languages.map((language) => (name ? (card.names[language] ?? null) : nameOfCard(card, textOf(ours)))),
  ]);
  return [[...COLUMNS, ...languages.map((language) => `name_${language}`)], ...rows];
}
