import { ordinal, rating } from 'openskill';
import { z } from 'zod';
import type { CareerRow } from '../../store/careers.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type Leaderboard, type Placed, pageOf } from '../leaderboard.js';

const tally = z.object({ games: z.int(), wins: z.int() });

const CAREER = z.object({
  all: tally,
  /** Games against other humans. A win is first place among them. */
  rated: tally,
  /** How many of those came before this season, and so have no part in the rating. */
  ratedEarlier: z.int(),
  /** By computer level, for the levels that they have met. A win is a place above every computer of that level. */
  against: z.record(z.string(), tally),
  /** The rounds that they played themselves, and what those cost them. */
  rounds: z.int(),
  points: z.int(),
  skill: z.object({ mu: z.number(), sigma: z.number() }),
  /** When they were last credited for a game in which every other human gave up. */
  walkoverAtMs: z.number().nullable(),
});

export type Career = z.infer<typeof CAREER>;
export type Tally = z.infer<typeof tally>;

export interface Rated {
  readonly userId: string;
  readonly name: string;
  readonly rating: number;
  /** This season's rated games. */
  readonly games: number;
}

export const FIRST_RATING = 1000;

export const emptyTally = (): Tally => ({ games: 0, wins: 0 });

/** OpenSkill's cautious estimate, scaled so that a game moves it by some tens of points. */
export function ratingOf({ skill }: Pick<Career, 'skill'>): number {
  return ordinal(skill, { alpha: 20, target: FIRST_RATING });
}

function seasonGames({ rated, ratedEarlier }: Career): number {
  return rated.games - ratedEarlier;
}

/** A row from an earlier season has no rating, and a career without one starts its skill afresh. */
function parseCareer(row: CareerRow): Career {
  const career = CAREER.parse(JSON.parse(row.career));
  return row.rating === null ? { ...career, skill: rating(), ratedEarlier: career.rated.games } : career;
}

export function careerOf(store: Store, scope: string, userId: string | null): Career {
  const row = userId === null ? null : store.careers.get(scope, userId);
  if (row) return parseCareer(row);
  const nothing = { ratedEarlier: 0, against: {}, rounds: 0, points: 0, walkoverAtMs: null };
  return { all: emptyTally(), rated: emptyTally(), ...nothing, skill: rating() };
}

export function saveCareer(store: Store, scope: string, userId: string, career: Career): void {
  store.careers.save(scope, userId, seasonGames(career) > 0 ? ratingOf(career) : null, JSON.stringify(career));
}

function entryOf(userId: string, name: string, career: Career): Rated {
  return { userId, name, rating: Math.round(ratingOf(career)), games: seasonGames(career) };
}

/** Ratings that are shown alike share a place, whatever their fractions. */
function placeOf(store: Store, scope: string, entry: Rated): number {
  return 1 + store.careers.countFrom(scope, entry.rating + 0.5);
}

export function ratedEntry(store: Store, scope: string, userId: string, name: string): Placed<Rated> | null {
  const entry = entryOf(userId, name, careerOf(store, scope, userId));
  return entry.games > 0 ? { ...entry, place: placeOf(store, scope, entry) } : null;
}

/** With a null `reader`, the board as a whole channel sees it. */
export function ratingBoard(store: Store, scope: string, reader: User | null, page: number): Leaderboard<Rated> {
  return pageOf(
    store.careers.countRated(scope),
    page,
    reader && ratedEntry(store, scope, reader.userId, reader.name),
    (offset, limit) =>
      store.careers.page(scope, offset, limit).map((row) => entryOf(row.userId, row.name, parseCareer(row))),
    { scoreOf: (entry) => entry.rating, placeOf: (entry) => placeOf(store, scope, entry) },
  );
}

export function finalRatings(store: Store, scope: string): Leaderboard<Rated> {
  return ratingBoard(store, scope, null, 0);
}

/** Takes a player's rating away, so that their next rated game starts a new one. Lifetime figures stay. */
export function strike({ store }: Context, scope: string, userId: string): void {
  const row = store.careers.get(scope, userId);
  if (row) store.careers.save(scope, userId, null, row.career);
}
