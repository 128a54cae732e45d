import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import { DAY_MS } from '../../clock.js';
import { LEVELS } from '../../games/onepath/baseline.js';
import { type Game, places, roundScores } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type Leaderboard, type Placed, pageOf } from '../leaderboard.js';
import type { Play } from './play.js';
import { loadRoundResult } from './snapshot.js';
import { type EndReason, type Human, isHuman, type RatingChange, type Table } from './table.js';

const tally = z.object({ games: z.int(), wins: z.int() });

const CAREER = z.object({
  all: tally,
  /** Games against other humans, in which only their places count. */
  rated: tally,
  /** Games with a computer of each level. A win is one in which none of them placed higher. */
  against: z.record(z.enum(LEVELS), tally),
  rounds: z.int(),
  points: z.int(),
  skill: z.object({ mu: z.number(), sigma: z.number() }),
  /** When they were last credited for a game in which every other human gave up. */
  walkoverAtMs: z.number().nullable(),
});

export type Career = z.infer<typeof CAREER>;
export type Tally = z.infer<typeof tally>;

export interface Rated extends Tally {
  readonly userId: string;
  readonly name: string;
  readonly rating: number;
}

export const FIRST_RATING = 1000;

/** OpenSkill's cautious estimate, scaled so that a game moves it by some tens of points. */
export function ratingOf({ skill }: Pick<Career, 'skill'>): number {
  return ordinal(skill, { alpha: 20, target: FIRST_RATING });
}

export function careerOf(store: Store, scope: string, userId: string | null): Career {
  const stored = userId === null ? null : store.careers.get(scope, userId);
  if (stored !== null) return CAREER.parse(JSON.parse(stored));
  const none = (): Tally => ({ games: 0, wins: 0 });
  const against = { easy: none(), normal: none(), hard: none() };
  return { all: none(), rated: none(), against, rounds: 0, points: 0, skill: rating(), walkoverAtMs: null };
}

interface Entrant {
  readonly seat: Seat;
  readonly human: Human;
  readonly place: number;
  readonly career: Career;
  /** Whoever gave up or removed someone can lose by the game, but not gain. */
  mayGain: boolean;
}

/** Adds an ended game to its players' careers, and returns the changes in their ratings. */
export function recordCareers({ store, nowMs }: Context, table: Table, play: Play, reason: EndReason): RatingChange[] {
  const rounds = scoredRounds(store, table, play.game);
  const ranking = places(play.game, play.forfeits);
  const gaveUp = play.forfeits.flat();
  // A game that was stopped before anything was decided leaves no mark.
  if (rounds.length === 0 && gaveUp.length === 0) return [];
  const entrants = table.players.flatMap((human, seat): Entrant[] => {
    if (!isHuman(human)) return [];
    const mayGain = human.presence === 'here' && !human.removedSomeone;
    return [{ seat, human, place: ranking[seat] ?? 0, career: careerOf(store, table.scope, human.userId), mayGain }];
  });
  // Whoever can delete or lock a thread must not bank a lead by it, so such a game counts only for those who gave up.
  const lapsed = reason === 'idle' || reason === 'channel-gone';
  const counted = entrants.filter(({ seat }) => !lapsed || gaveUp.includes(seat));
  const starters = entrants.filter(({ human }) => !human.latecomer);
  limitWalkovers(starters, counted, gaveUp, nowMs);
  const changes = rateEntrants(starters, counted);
  for (const { seat, human, place, career, mayGain } of counted) {
    if (human.userId === null || human.presence === 'removed') continue;
    const scores = rounds.flatMap((round) => round[seat] ?? []);
    career.rounds += scores.length;
    career.points += scores.reduce((sum, score) => sum + score, 0);
    count(career.all, mayGain && place === 1);
    for (const level of LEVELS) {
      const theirs = ranking.filter((_, other) => levelAt(table, other) === level);
      if (theirs.length > 0) count(career.against[level], mayGain && place <= Math.min(...theirs));
    }
    const shown = career.rated.games > 0 ? ratingOf(career) : null;
    store.names.set(table.scope, human.userId, human.name);
    store.careers.save(table.scope, human.userId, shown, JSON.stringify(career));
  }
  return changes;
}

/** A friend could give up game after game, so a player is credited for one walkover a day. */
function limitWalkovers(
  starters: readonly Entrant[],
  counted: readonly Entrant[],
  gaveUp: Seat[],
  nowMs: number,
): void {
  const [winner, rival] = starters.filter(({ seat, human }) => !gaveUp.includes(seat) && human.presence !== 'removed');
  if (!winner?.mayGain || rival || !counted.includes(winner)) return;
  if (!starters.some(({ seat }) => gaveUp.includes(seat))) return;
  winner.mayGain = nowMs >= (winner.career.walkoverAtMs ?? -Infinity) + DAY_MS;
  if (winner.mayGain) winner.career.walkoverAtMs = nowMs;
}

function levelAt({ players }: Table, seat: Seat): string | null {
  const player = players[seat];
  return player?.kind === 'computer' ? player.level : null;
}

function scoredRounds(store: Store, { id: tableId, rules }: Table, { roundNumber }: Game): (number | null)[][] {
  const results = Array.from({ length: roundNumber }, (_, index) => loadRoundResult(store, tableId, index + 1));
  return results.flatMap((game) => (game ? [roundScores(rules, game.round)] : []));
}

function count(tally: Tally, won: boolean): void {
  tally.games += 1;
  if (won) tally.wins += 1;
}

/** Updates the careers of those who are rated. */
function rateEntrants(entrants: readonly Entrant[], counted: readonly Entrant[]): RatingChange[] {
  const stayed = entrants.filter(({ human }) => human.presence !== 'removed');
  const results = stayed.flatMap((entrant) => {
    // A remover is still measured against the seats that they emptied, so removing the leader dodges no loss.
    const field = entrant.human.removedSomeone ? entrants : stayed;
    if (field.length < 2 || entrant.human.userId === null || !counted.includes(entrant)) return [];
    const teams = field.map(({ career }) => [career.skill]);
    const skill = rate(teams, { rank: field.map(({ place }) => place) })[field.indexOf(entrant)]?.[0];
    const won = entrant.mayGain && field.every(({ place }) => place >= entrant.place);
    const beatSomeone = field.some(({ place }) => place > entrant.place);
    return skill ? [{ entrant, skill, won, mayGain: entrant.mayGain && beatSomeone }] : [];
  });
  return results.map(({ entrant: { seat, career }, skill, won, mayGain }) => {
    const before = ratingOf(career);
    // Merely playing makes OpenSkill surer, which alone would lift a rating.
    if (mayGain || ratingOf({ skill }) < before) career.skill = { mu: skill.mu, sigma: skill.sigma };
    count(career.rated, won);
    return { seat, before: Math.round(before), after: Math.round(ratingOf(career)) };
  });
}

export function ratedEntry(store: Store, scope: string, userId: string, name: string): Placed<Rated> | null {
  const career = careerOf(store, scope, userId);
  if (career.rated.games === 0) return null;
  const exact = ratingOf(career);
  return {
    userId,
    name,
    ...career.rated,
    rating: Math.round(exact),
    place: store.careers.placeOf(scope, userId, exact),
  };
}

export function ratingBoard(store: Store, { scope, userId, name }: User, page: number): Leaderboard<Rated> {
  return pageOf(store.careers.countRated(scope), page, ratedEntry(store, scope, userId, name), (offset, limit) =>
    store.careers.page(scope, offset, limit).map((row) => {
      const career = CAREER.parse(JSON.parse(row.career));
      return { userId: row.userId, name: row.name, ...career.rated, rating: Math.round(ratingOf(career)) };
    }),
  );
}
