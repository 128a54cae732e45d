import type { Ranking } from '../store/servers.js';

export const PAGE_SIZE = 10;

export type Placed<Entry> = Entry & { readonly place: number };

/** Whose own entry a server's board shows. A null `userId` is for a board that a whole channel sees. */
export interface Reader {
  readonly scope: string;
  readonly userId: string | null;
}

export interface Rank {
  readonly place: number;
  readonly of: number;
}

export interface Page<Entry> {
  readonly entries: readonly Entry[];
  /** Counts from 0. */
  readonly page: number;
  readonly pages: number;
}

/** A page of a leaderboard, with the reader's own entry wherever it falls. */
export interface Leaderboard<Entry> extends Page<Placed<Entry>> {
  readonly own: Placed<Entry> | null;
}

/** Reads the wanted page, or the last one if the list has since shrunk. */
export function pageOf<Entry>(size: number, wanted: number, read: Ranking<Entry>['page']): Page<Entry> {
  const pages = Math.max(1, Math.ceil(size / PAGE_SIZE));
  const page = Math.max(0, Math.min(wanted, pages - 1));
  return { entries: size === 0 ? [] : read(page * PAGE_SIZE, PAGE_SIZE), page, pages };
}

export function entryOf<Entry>(ranking: Ranking<Entry>, userId: string): Placed<Entry> | null {
  const entry = ranking.of(userId);
  return entry === null ? null : { ...entry, place: ranking.countAbove(entry) + 1 };
}

export function rankOf<Entry>(ranking: Ranking<Entry>, userId: string): Rank | null {
  const entry = entryOf(ranking, userId);
  return entry && { place: entry.place, of: ranking.size() };
}

export function leaderboardOf<Entry>(ranking: Ranking<Entry>, readerId: string | null, wanted = 0): Leaderboard<Entry> {
  const { entries, page, pages } = pageOf(ranking.size(), wanted, ranking.page);
  const placed = entries.map((entry) => {
    const firstEqual = entries.findIndex((other) => ranking.scoreOf(other) === ranking.scoreOf(entry));
    // A page's first entry may have equals on the pages before it.
    const above = firstEqual === 0 && page > 0 ? ranking.countAbove(entry) : page * PAGE_SIZE + firstEqual;
    return { ...entry, place: above + 1 };
  });
  return { entries: placed, own: readerId === null ? null : entryOf(ranking, readerId), page, pages };
}
