const WINDOW = 1000;

export interface AnswerSummary {
  /** Over the latest answers, and null before the first. */
  readonly p50: number | null;
  readonly p99: number | null;
  /** Since the start. */
  readonly count: number;
}

/** How long answers take, from an interaction's arrival until Discord has accepted its answer. */
export class AnswerTimes {
  readonly #latestMs: number[] = [];
  #count = 0;

  add(elapsedMs: number): void {
    this.#latestMs[this.#count % WINDOW] = elapsedMs;
    this.#count += 1;
  }

  summary(): AnswerSummary {
    const sorted = this.#latestMs.toSorted((a, b) => a - b);
    const percentile = (share: number): number | null => sorted[Math.ceil(sorted.length * share) - 1] ?? null;
    return { p50: percentile(0.5), p99: percentile(0.99), count: this.#count };
  }
}
