import { CsvError, parse } from 'csv-parse/sync';
import {
  type Card,
  DECK_SIZES,
  EFFECTS,
  ID_RULE,
  isCardId,
  KINDS,
  LONGEST_NAME,
  NUMBERS,
  POINTS,
  type Rank,
  rankFaults,
  rankOf,
  rulebookPoints,
  SUITS,
} from '../games/onepath/cards.js';
import { quoted } from '../games/record-fields.js';
import { isGarbled } from '../text-file.js';
import { iconOutline } from '../views/pictures/kit.js';

export const COLUMNS = [
  'name',
  'kind',
  'suit',
  'number',
  'points',
  'copies',
  'effect',
  'id',
  'icon',
  'name_es',
] as const;
export type Column = (typeof COLUMNS)[number];

export const NOT_UTF8 = 'is not UTF-8 text: save the file as "CSV UTF-8"';

const DELIMITERS = [',', ';', '\t'];
/** Empty ones count, of which a spreadsheet may save a thousand. */
const MOST_ROWS = 2000;

/** Something to tell the deck's author. Rows count from 1 as a spreadsheet's do, empty ones included. */
export interface Remark {
  readonly row?: number;
  readonly column?: Column;
  readonly message: string;
}

export interface SheetRow {
  readonly row: number;
  /** Without stray spaces. A column that the sheet lacks is left out. */
  readonly cells: Partial<Record<Column, string>>;
}

export interface Sheet {
  readonly headerRow: number;
  /** Those under the header that hold anything in a column of ours. */
  readonly rows: readonly SheetRow[];
  readonly faults: readonly Remark[];
  readonly notes: readonly Remark[];
}

/** The delimiter is whichever gives a header: a row that names both `name` and `kind`. Null if none does. */
export function readSheet(text: string): Sheet | null {
  for (const delimiter of DELIMITERS) {
    const { lines, broken } = readLines(text, delimiter);
    const headerIndex = lines.findIndex(isHeader);
    if (headerIndex < 0) continue;
    if (lines.length > MOST_ROWS) {
      const message = `there are over ${MOST_ROWS} rows, empty ones included`;
      return { headerRow: headerIndex + 1, rows: [], faults: [{ message }], notes: [] };
    }
    const sheet = sheetOf(lines, headerIndex);
    if (!broken) return sheet;
    const fault = { row: lines.length + 1, message: 'a cell opens with a quotation mark, and does not end with one' };
    return { ...sheet, faults: [...sheet.faults, fault] };
  }
  return null;
}

/** The rows up to the end, or up to one that is `broken`. */
function readLines(text: string, delimiter: string): { lines: string[][]; broken: boolean } {
  const lines: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: MOST_ROWS + 1,
      on_record: (cells) => {
        lines.push(cells.map(tidy));
        return null;
      },
    });
    return { lines, broken: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { lines, broken: true };
  }
}

/** Drops what pasting leaves unseen in a cell. The joiner in emoji stays. */
function tidy(cell: string): string {
  return cell
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}]/gu, '')
    .trim();
}

function columnOf(heading: string): Column | undefined {
  const word = heading.toLowerCase().replace(/[ -]/g, '_');
  return COLUMNS.find((column) => column === word);
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnOf);
  return columns.includes('name') && columns.includes('kind');
}

function sheetOf(lines: readonly (readonly string[])[], headerIndex: number): Sheet {
  const headings = lines[headerIndex] ?? [];
  const headerRow = headerIndex + 1;
  const columns = headings.map(columnOf);
  const present = COLUMNS.filter((column) => columns.includes(column));
  const places = present.map((column) => [column, columns.indexOf(column)] as const);
  const rows = lines.flatMap((line, index): SheetRow[] => {
    if (index <= headerIndex || isHeader(line) || places.every(([, place]) => !line[place])) return [];
    return [
      { row: index + 1, cells: Object.fromEntries(places.map(([column, place]) => [column, line[place] ?? ''])) },
    ];
  });
  const ignored = headings.filter((heading) => heading !== '' && !columnOf(heading));
  return {
    headerRow,
    rows,
    faults: present
      .filter((column) => columns.indexOf(column) !== columns.lastIndexOf(column))
      .map((column) => ({ row: headerRow, column, message: 'is in the header twice' })),
    notes:
      ignored.length > 0
        ? [{ row: headerRow, message: `these columns are ignored: ${ignored.map(quoted).join(', ')}` }]
        : [],
  };
}

const DASHES = /[\p{Pd}−]/gu;

/** One kind of card, as a row of a deck file gives it. It is only to be trusted if there are no `faults`. */
export class CardRow {
  readonly faults: Remark[] = [];
  readonly notes: Remark[] = [];
  readonly card: Rank & Pick<Card, 'name' | 'names' | 'points' | 'icon'>;
  readonly copies: number;
  readonly id: string | null;

  constructor(readonly source: SheetRow) {
    for (const column of COLUMNS) if (isGarbled(source.cells[column] ?? '')) this.refuse(column, NOT_UTF8);
    const name = this.name('name') ?? this.refuse('name', 'is missing');
    const rank = this.rank();
    const points = this.wholeNumber('points', POINTS) ?? (rank && this.usualPoints(rank));
    this.copies = this.wholeNumber('copies', { least: 1, most: DECK_SIZES.most }) ?? 1;
    this.id = this.cell('id')?.toLowerCase() ?? null;
    if (this.id !== null && !isCardId(this.id)) this.mustBe('id', ID_RULE);
    const es = this.name('name_es');
    this.card = {
      ...(rank ?? rankOf({ kind: 'abaddon', suit: null, number: null, effect: null })),
      name: name ?? '',
      names: es === null ? {} : { es },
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

  private mustBe(column: Column, wanted: string): null {
    return this.refuse(column, `must be ${wanted}, not ${quoted(this.cell(column))}`);
  }

  /** Null for a blank, or for the lone dash that people write in its place. */
  private cell(column: Column): string | null {
    const text = this.source.cells[column] ?? '';
    return text === '' || text.replace(DASHES, '-') === '-' ? null : text;
  }

  private name(column: Column): string | null {
    const name = this.cell(column);
    const { length } = Array.from(name ?? '');
    return length > LONGEST_NAME
      ? this.refuse(column, `must have at most ${LONGEST_NAME} characters, not ${length}`)
      : name;
  }

  private word<Word extends string>(column: Column, words: readonly Word[]): Word | null {
    const text = this.cell(column)?.normalize('NFKC').toLowerCase().replace(DASHES, '-').replace(/[ _]/g, '-');
    if (text === undefined) return null;
    return words.find((word) => word === text) ?? this.mustBe(column, `one of ${words.join(', ')}`);
  }

  /** A spreadsheet may have shown it with a sign, with zeros for decimals, or in brackets for a minus. */
  private wholeNumber(column: Column, { least, most }: { least: number; most: number }): number | null {
    const text = this.cell(column)
      ?.normalize('NFKC')
      .replace(DASHES, '-')
      .replace(/^\((.*)\)$/, '-$1');
    if (text === undefined) return null;
    const [, sign, digits] = /^([+-]?) ?(\d+)(?:[.,]00?)?$/.exec(text) ?? [];
    const value = sign === '-' ? 0 - Number(digits) : Number(digits);
    return value >= least && value <= most ? value : this.mustBe(column, `a whole number from ${least} to ${most}`);
  }

  private rank(): Rank | null {
    const kind = this.word('kind', KINDS) ?? this.refuse('kind', `is missing: it must be one of ${KINDS.join(', ')}`);
    const values = {
      suit: this.word('suit', SUITS),
      number: this.wholeNumber('number', NUMBERS),
      effect: this.word('effect', EFFECTS),
    };
    if (!kind) return null;
    for (const { field, message } of rankFaults({ kind, ...values })) this.refuse(field, message);
    return rankOf({ kind, ...values });
  }

  private usualPoints(rank: Rank): number | null {
    return (
      rulebookPoints(rank) ??
      this.refuse('points', 'is missing: the rulebook has no rule for the points of Lyssa’s creatures')
    );
  }

  private icon(): string | null {
    const icon = this.cell('icon')
      ?.toLowerCase()
      .replace(/^game-icons:/, '')
      .replace(/[ _]/g, '-');
    if (icon === undefined || iconOutline(icon) !== null) return icon ?? null;
    const message = `${quoted(icon)} is not an icon of game-icons.net, so the card gets the usual one`;
    this.notes.push({ row: this.source.row, column: 'icon', message });
    return null;
  }
}
