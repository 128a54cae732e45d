export const PAGE_SIZE = 10;

export type Placed<Entry> = Entry & { readonly place: number };

/** A page of a leaderboard, with the reader's own entry wherever it falls. */
export interface Leaderboard<Entry> {
  readonly entries: readonly Placed<Entry>[];
  readonly own: Placed<Entry> | null;
  /** Counts from 0. */
  readonly page: number;
  readonly pages: number;
}

/** How a board shares places between equal scores. */
export interface Ties<Entry> {
  readonly scoreOf: (entry: Entry) => number;
  /** One more than the number of better scores. It is asked of a page's first entry, whose equals may come before. */
  readonly placeOf: (entry: Entry) => number;
}

/** Reads the wanted page, or the last one if the board has since shrunk. */
export function pageOf<Entry>(
  size: number,
  wanted: number,
  own: Placed<Entry> | null,
  read: (offset: number, limit: number) => readonly Entry[],
  ties?: Ties<Entry>,
): Leaderboard<Entry> {
  const pages = Math.max(1, Math.ceil(size / PAGE_SIZE));
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const offset = page * PAGE_SIZE;
  const entries = (size === 0 ? [] : read(offset, PAGE_SIZE)).map((entry, index, all) => {
    if (!ties) return { ...entry, place: offset + index + 1 };
    const first = all.findIndex((other) => ties.scoreOf(other) === ties.scoreOf(entry));
    return { ...entry, place: first === 0 && offset > 0 ? ties.placeOf(entry) : offset + first + 1 };
  });
  return { entries, own, page, pages };
}
