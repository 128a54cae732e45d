import { EFFECTS, KINDS } from '../games/onepath/cards.js';
import { quoted } from '../games/record-fields.js';
import type { Text } from '../text.js';
import { isGarbled } from '../text-file.js';
import { type Grid, MOST_ROWS } from './formats.js';

// Finds the header in a grid, and which of its columns are ours.

export const COLUMNS = ['name', 'kind', 'suit', 'number', 'points', 'copies', 'effect', 'id', 'icon'] as const;
/** A translation's column is `name_` and a language's code. */
export type Column = (typeof COLUMNS)[number] | `name_${string}`;

/** What card-makers call our columns, as `wordsOf` spells it. */
const HEADINGS: readonly (readonly [Column, RegExp])[] = [
  ['name', /^((card ?)?(names?|title)|cards?|nombre|carta)$/],
  ['kind', /^((card ?)?(kind|type)s?|category|tipo)$/],
  ['suit', /^((card ?)?suits?|god|colou?r|faction|palo|dios)$/],
  ['number', /^((card ?)?numbers?|num|rank|numero)$/],
  ['points', /^((penalty ?)?(points?|pts)|penalty|score|cost|puntos)$/],
  ['copies', /^(((number|no|num) )?(of )?(copies|cards)|copy|qty|quantity|(card ?)?count|amount|copias|cantidad)$/],
  ['effect', /^((dirge ?)?effects?|efecto)$/],
  ['icon', /^(icons?|icono)$/],
  ['name_es', /^(spanish( name)?|name spanish|espanol)$/],
];

const MOST_COLUMNS = 100;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** Something to tell the deck's maker. Rows count from 1 as a spreadsheet's do, empty ones included. */
export interface Remark {
  readonly row?: number;
  readonly column?: string;
  readonly message: string;
}

export interface SheetRow {
  readonly row: number;
  /** A column that the sheet lacks is left out. */
  readonly cells: ReadonlyMap<Column, string>;
}

export interface Sheet {
  readonly headerRow: number;
  /** As they were written, in quotes. */
  readonly headings: readonly string[];
  /** Those that hold anything in a column of ours. */
  readonly rows: readonly SheetRow[];
  readonly faults: readonly Remark[];
  readonly notes: readonly Remark[];
}

/** In lower case, without accents, and with one space for whatever stands between words. */
function wordsOf(cell: string): string {
  const letters = cell.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

function columnOf(heading: string): Column | undefined {
  if (heading === '') return undefined;
  const words = wordsOf(heading);
  const [, language, region] = /^name ([a-z]{2,3})(?: ([a-z]{2}|\d{3}))?$/.exec(words) ?? [];
  if (language && LANGUAGES.of(language)) return `name_${language}${region ? `-${region.toUpperCase()}` : ''}`;
  return COLUMNS.find((column) => column === words) ?? HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

interface Header {
  readonly grid: Grid;
  readonly index: number;
  /** How many of our columns it names. */
  readonly known: number;
}

/** The first line that names most of our columns. */
function headerOf(grid: Grid): Header {
  const counts = grid.lines.map(
    (line) => new Set(line.slice(0, MOST_COLUMNS).flatMap((cell) => columnOf(cell) ?? [])).size,
  );
  const known = counts.reduce((most, count) => Math.max(most, count), 0);
  return { grid, index: counts.indexOf(known), known };
}

/** The sheet of whichever grid has a header, or why there is none to read. */
export function findSheet(grids: readonly Grid[], text: Text): Sheet | string {
  const [best, next] = grids.map(headerOf).sort((a, b) => b.known - a.known);
  if (!best || best.known < 2) {
    const first = grids[0]?.lines.find((line) => line.some(Boolean)) ?? [];
    if (first.some(isGarbled)) return text('deck-at-row', { row: 1, message: text('deck-garbled') });
    return text('deck-no-header', { found: listed(first.filter(Boolean)), any: first.length > 0 });
  }
  const { sheet, lines } = best.grid;
  // Name, kind, suit and number are the least that a deck needs.
  if (sheet && next?.grid.sheet && next.known >= 4)
    return text('deck-two-sheets', { sheets: listed([sheet, next.grid.sheet]) });
  if (lines.length > MOST_ROWS) return text('deck-too-many-lines', { most: MOST_ROWS });
  if (lines.some((line) => line.findLastIndex(Boolean) >= MOST_COLUMNS))
    return text('deck-too-wide', { most: MOST_COLUMNS });
  return sheetOf(best, text);
}

function listed(cells: readonly string[]): string[] {
  return cells.slice(0, 12).map(quoted);
}

function sheetOf({ grid: { lines, broken }, index }: Header, text: Text): Sheet {
  const headings = lines[index] ?? [];
  const headerRow = index + 1;
  const faults: Remark[] = [];
  const places = new Map<Column, number>();
  // Our own word for a column comes first, so a "Type" beside "Kind" is the maker's own business.
  const isExact = (heading: string): boolean => wordsOf(heading) === wordsOf(columnOf(heading) ?? '');
  for (const [place, heading] of [...headings.entries()].sort(
    ([, a], [, b]) => Number(isExact(b)) - Number(isExact(a)),
  )) {
    const column = columnOf(heading);
    const rival = column && headings[places.get(column) ?? -1];
    if (column && !rival) places.set(column, place);
    else if (rival && (column === 'copies' || isExact(heading) === isExact(rival))) {
      faults.push({
        row: headerRow,
        column,
        message: text('deck-column-twice', { headings: listed([rival, heading]) }),
      });
    }
  }

  const rows: SheetRow[] = [];
  for (const [at, line] of lines.entries()) {
    const cells = new Map([...places].map(([column, place]) => [column, line[place] ?? '']));
    const isCard = KINDS.some((kind) => kind === wordsOf(cells.get('kind') ?? ''));
    // A sort can leave cards above the header.
    if (at <= index ? !isCard : ![...cells.values()].some(Boolean)) continue;
    const named = line.slice(0, MOST_COLUMNS).map(columnOf);
    if (isCard || !named.includes('name') || !named.includes('kind')) rows.push({ row: at + 1, cells });
    else if (named.some((column, place) => column !== columnOf(headings[place] ?? ''))) {
      faults.push({ row: at + 1, message: text('deck-second-header') });
    }
  }
  if (broken) faults.push({ row: lines.length + 1, message: text('deck-open-quote') });

  const ignored: string[] = [];
  for (let place = 0; place < MOST_COLUMNS; place++) {
    const cells = rows.flatMap(({ row }) => lines[row - 1]?.[place] || []);
    if (cells.length === 0 || [...places.values()].includes(place)) continue;
    const column = headings[place] ? quoted(headings[place]) : `${place + 1}`;
    const meant = couldBe(cells).filter((ours) => !places.has(ours));
    if (meant.length === 0) ignored.push(column);
    else faults.push({ row: headerRow, column, message: text('deck-column-unknown', { meant: meant.join(', ') }) });
  }
  const notes = ignored.length > 0 ? [{ row: headerRow, message: text('deck-columns-ignored', { ignored }) }] : [];
  return { headerRow, headings: listed(headings.filter(Boolean)), rows, faults, notes };
}

/** The columns that a deck can do without, and that these cells look like. Ignoring them could change the game. */
function couldBe(cells: readonly string[]): Column[] {
  const mostly = (test: (words: string) => boolean): boolean =>
    2 * cells.map(wordsOf).filter(test).length > cells.length;
  if (mostly((words) => EFFECTS.some((effect) => wordsOf(effect) === words))) return ['effect'];
  const countsRows = cells.length > 2 && cells.every((cell, index) => Number(cell) === Number(cells[0]) + index);
  return !countsRows && mostly((words) => /^(x? ?\d{1,3}( 00?)? ?x?|\d( \d+)?e ?\d+)$/.test(words))
    ? ['copies', 'points']
    : [];
}

/** As in `row 12, column points: must be…`. */
export function remarkText({ row, column, message }: Remark, text: Text): string {
  if (row === undefined) return message;
  return column ? text('deck-at-cell', { row, column, message }) : text('deck-at-row', { row, message });
}
