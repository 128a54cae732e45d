import { CsvError, parse } from 'csv-parse/sync';
import { quoted } from '../../games/record-fields.js';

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
