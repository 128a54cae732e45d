import { spawnSync } from 'node:child_process';
import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { SECOND_MS } from '../clock.js';
import { packagePath } from '../files.js';
import { decodeText } from '../text-file.js';

// CSV files and workbooks, as rows of cells.

/** Empty ones count, of which a spreadsheet may save a thousand. */
export const MOST_ROWS = 2000;

/** One sheet of a workbook, or a text file as one separator splits it. */
export interface Grid {
  readonly sheet?: string;
  /** One more than `MOST_ROWS` at most. */
  readonly lines: readonly (readonly string[])[];
  /** The lines stop short, at a quotation mark that is never closed. */
  readonly broken?: boolean;
}

type Refusal = 'not-xlsx' | 'unpacks';

/** How the files of Excel, LibreOffice and Numbers begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

/** Every grid in which the file may hold a deck. */
export function readGrids(bytes: Uint8Array): Grid[] | Refusal {
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) return readWorkbook(bytes);
  // A NUL shows the wrong encoding too, and `tidy` would drop it.
  const text = decodeText(bytes).replaceAll('\0', '\ufffd');
  return [',', ';', '\t', '|'].map((delimiter) => readCsv(text, delimiter));
}

function readCsv(text: string, delimiter: string): Grid {
  const lines: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: MOST_ROWS + 1,
      on_record: (cells) => void lines.push(cells.map(tidy)),
    });
    return { lines };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { lines, broken: true };
  }
}

const SHEETS = z.array(z.object({ sheet: z.string(), data: z.array(z.array(z.json())) })).nullable();

function readWorkbook(input: Uint8Array): Grid[] | Refusal {
  const script = packagePath('dist', 'src', 'decks', 'workbook-process.js');
  const limits = { timeout: 10 * SECOND_MS, killSignal: 'SIGKILL', maxBuffer: 1_000_000 } as const;
  const child = spawnSync(process.execPath, ['--max-old-space-size=64', script], { input, env: {}, ...limits });
  if (child.status !== 0) return 'unpacks';
  const sheets = SHEETS.parse(JSON.parse(child.stdout.toString()));
  const cellOf = (value: unknown): string =>
    tidy(typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? ''));
  return sheets?.map(({ sheet, data }) => ({ sheet, lines: data.map((cells) => cells.map(cellOf)) })) ?? 'not-xlsx';
}

/** Far more than any column takes. The time to normalize a cell grows with the square of its length. */
const LONGEST_CELL = 200;

/** Drops what pasting leaves unseen in a cell. The joiner in emoji stays. */
function tidy(cell: string): string {
  return cell
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}]/gu, '')
    .trim()
    .slice(0, LONGEST_CELL)
    .normalize();
}

/** The first is the header. */
export type Lines = readonly (readonly (string | number | null)[])[];

/** Excel needs the byte order mark, or it garbles accents. */
export function makeCsv(lines: Lines): string {
  return stringify([...lines], { bom: true, escape_formulas: true });
}

/** A string is stored as text, so it never becomes a formula. */
export async function makeWorkbook(lines: Lines): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const [header = [], ...rows] = lines;
  const widthOf = (place: number): number => Math.max(...lines.map((cells) => `${cells[place] ?? ''}`.length)) + 3;
  const headings = header.map((heading) => ({ value: `${heading}`, fontWeight: 'bold' as const }));
  const columns = header.map((_, place) => ({ width: widthOf(place) }));
  return writeWorkbook([headings, ...rows.map((cells) => [...cells])], { columns, stickyRowsCount: 1 }).toBuffer();
}
