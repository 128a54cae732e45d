import { closeSync, openSync, writeFileSync } from 'node:fs';
import { type Random, seededRandom } from '../../random.js';

/** Standard errors on each side of a 95% confidence interval. */
const Z_95 = 1.96;

export interface Estimate {
  readonly value: number | null;
  /** The 95% confidence interval, or null if the games are too few to give one. */
  readonly interval: readonly [number, number] | null;
}

/** The ratio of two sums over games, neither ever negative. With 1 under each game, it is a plain mean. */
export class Ratio {
  private games = 0;
  private over = 0;
  private under = 0;
  private overSquared = 0;
  private underSquared = 0;
  private product = 0;

  add(over: number, under = 1): void {
    this.games++;
    this.over += over;
    this.under += under;
    this.overSquared += over * over;
    this.underSquared += under * under;
    this.product += over * under;
  }

  /** Null while there is nothing to divide by. */
  get value(): number | null {
    return this.under === 0 ? null : this.over / this.under;
  }

  /** By the delta method, which allows for the two sums coming from the same games. */
  estimate(): Estimate {
    const { value } = this;
    if (value === null || this.games < 2) return { value, interval: null };
    const residuals = Math.max(0, this.overSquared - 2 * value * this.product + value * value * this.underSquared);
    const margin = (Z_95 * Math.sqrt((residuals * this.games) / (this.games - 1))) / this.under;
    return { value, interval: [Math.max(0, value - margin), value + margin] };
  }
}

/** A share of one game or more, by Wilson's interval, which keeps some width when all or none of them are hits. */
export function shareOf(hits: number, games: number): Estimate {
  const pull = Z_95 * Z_95;
  const middle = (hits + pull / 2) / (games + pull);
  const margin = (Z_95 * Math.sqrt((hits * (games - hits)) / games + pull / 4)) / (games + pull);
  return { value: hits / games, interval: [Math.max(0, middle - margin), Math.min(1, middle + margin)] };
}

export function fixed(value: number | null, digits: number): string {
  return value === null ? '-' : value.toFixed(digits);
}

export function percent(share: number | null): string {
  return share === null ? '-' : `${(100 * share).toFixed(1)}%`;
}

export function range({ interval }: Estimate, format: (value: number) => string): string {
  return interval ? interval.map(format).join(' to ') : '-';
}

/** Rows in columns, the first set to the left and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column)))).join('  '),
  );
}

/** Games of one kind, and the figures gathered from them. */
export interface Series {
  /** Plays the game with this index, from 0, and returns its record. */
  play(index: number, random: Random): object;
  /** The figures so far, for `--json` and as lines of text. */
  report(): { readonly figures: object; readonly lines: readonly string[] };
}

export interface SeriesOptions {
  readonly games: number;
  readonly seed: string;
  readonly records?: string;
}

const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Each game has a generator of its own, so a longer run starts with the same games as a shorter one. */
export function playSeries(series: Series, { games, seed, records }: SeriesOptions): void {
  const file = records === undefined ? null : openSync(records, 'w');
  const progress = process.stderr.isTTY ? process.stderr : null;
  let shownPercent = -1;
  try {
    for (let index = 0; index < games; index++) {
      const percent = Math.floor((100 * index) / games);
      if (percent !== shownPercent) {
        const bar = '█'.repeat(Math.floor((BAR_WIDTH * index) / games)).padEnd(BAR_WIDTH, '░');
        progress?.write(`${CLEAR_LINE}${bar} ${percent}%`);
        shownPercent = percent;
      }
      const record = series.play(index, seededRandom(`${seed}/${index}`));
      if (file !== null) writeFileSync(file, `${JSON.stringify(record)}\n`);
    }
  } finally {
    progress?.write(CLEAR_LINE);
    if (file !== null) closeSync(file);
  }
}
