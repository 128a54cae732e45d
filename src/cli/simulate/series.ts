import { closeSync, openSync, writeFileSync } from 'node:fs';
import { type Random, seededRandom } from '../../random.js';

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
