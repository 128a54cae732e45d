import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import { DAY_MS } from '../../clock.js';
import { LEVELS } from '../../games/onepath/baseline.js';
import { roundScores } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import type { CareerRow, RatedRow } from '../../store/careers.js';
import type { Person, Ranking } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { type Leaderboard, leaderboardOf } from '../leaderboard.js';
import { scoredGames } from './rounds.js';
import { outlasted, type Standing, standingsOf } from './standings.js';
import { type EndReason, type Human, isHuman, type Play, type RatingChange, type Table, traitsOf } from './table.js';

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
type Tally = z.infer<typeof tally>;

export interface Rated extends Person {
  readonly rating: number;
  /** This season's rated games. */
  readonly games: number;
}

export const FIRST_RATING = 1000;

const emptyTally = (): Tally => ({ games: 0, wins: 0 });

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

export function ratingsIn({ careers }: Store, scope: string): Ranking<Rated> {
  const ratedOf = (row: RatedRow): Rated => {
    const career = parseCareer(row);
    return { userId: row.userId, name: row.name, rating: Math.round(ratingOf(career)), games: seasonGames(career) };
  };
  return {
    size: () => careers.countRated(scope),
    page: (offset, limit) => careers.page(scope, offset, limit).map(ratedOf),
    of(userId) {
      const row = careers.rated(scope, userId);
      return row && ratedOf(row);
    },
    // Ratings that are shown alike share a place, whatever their fractions.
    scoreOf: (entry) => entry.rating,
    countAbove: (entry) => careers.countFrom(scope, entry.rating + 0.5),
  };
}

export function finalRatings(store: Store, scope: string): Leaderboard<Rated> {
  return leaderboardOf(ratingsIn(store, scope), null);
}

/** Takes a player's rating away, so that their next rated game starts a new one. Lifetime figures stay. */
export function strike({ store }: Context, scope: string, userId: string): void {
  const row = store.careers.get(scope, userId);
  if (row) store.careers.save(scope, userId, null, row.career);
}

/** A human's part in a game that has ended. */
interface Participant {
  readonly seat: Seat;
  readonly human: Human;
  readonly place: number;
  readonly career: Career;
  readonly gaveUp: boolean;
  /** What each round that they played themselves cost them. */
  readonly scores: readonly number[];
  /** Whether the game goes into their career at all. */
  readonly counts: boolean;
  /** Whether it may bring them a win or a higher rating. */
  mayGain: boolean;
}

/** Adds an ended game to its players' careers, and returns the changes in their ratings. docs/tables.md has the rule. */
export function recordCareers(context: Context, table: Table, play: Play, reason: EndReason): RatingChange[] {
  const { store, nowMs } = context;
  const { rows, winners } = standingsOf(table);
  const participants = participantsOf(context, table, play, rows, reason);
  const starters = participants.filter(({ human }) => !human.latecomer);
  limitWalkovers(starters, nowMs);
  const changes = traitsOf(table).rated ? rateStarters(table, starters) : [];
  for (const participant of participants) {
    const { userId, name } = participant.human;
    if (!participant.counts || userId === null) continue;
    addToFigures(participant, rows, winners);
    // A stored name is at least as new as the seat's.
    if (store.names.get(table.scope, userId) === null) store.names.set(table.scope, userId, name);
    saveCareer(store, table.scope, userId, participant.career);
  }
  return changes;
}

function participantsOf(
  { store }: Context,
  table: Table,
  play: Play,
  rows: readonly Standing[],
  reason: EndReason,
): Participant[] {
  const rounds = scoredGames(store, table.id).map(({ round }) => roundScores(table.rules, round));
  // Whoever can delete or lock a thread must not bank a lead by it.
  const lapsed = reason === 'idle' || reason === 'channel-gone';
  return rows.flatMap(({ seat, player: human, place }) => {
    if (!isHuman(human)) return [];
    const gaveUp = play.forfeits.flat().includes(seat);
    const scored = rounds.some((round) => typeof round[seat] === 'number');
    const scores = rounds.flatMap((round, index) =>
      human.missedRounds.includes(index + 1) ? [] : (round[seat] ?? []),
    );
    const counts = human.userId !== null && human.presence !== 'removed' && (gaveUp || (scored && !lapsed));
    const mayGain = counts && !gaveUp && !human.intervened;
    return { seat, human, place, career: careerOf(store, table.scope, human.userId), gaveUp, scores, counts, mayGain };
  });
}

/** A friend could give up game after game, so a player is credited for one walkover a day. */
function limitWalkovers(starters: readonly Participant[], nowMs: number): void {
  const [winner, rival] = starters.filter(({ gaveUp, human }) => !gaveUp && human.presence !== 'removed');
  if (!winner?.mayGain || rival || !starters.some(({ gaveUp }) => gaveUp)) return;
  winner.mayGain = nowMs >= (winner.career.walkoverAtMs ?? -Infinity) + DAY_MS;
  if (winner.mayGain) winner.career.walkoverAtMs = nowMs;
}

function rateStarters(table: Table, starters: readonly Participant[]): RatingChange[] {
  const kept = starters.filter(({ human }) => human.presence !== 'removed');
  const results = kept.flatMap((participant) => {
    // A remover is still measured against the seats that they emptied, so removing the leader dodges no loss.
    const field = (participant.human.intervened ? starters : kept).map((other) =>
      !participant.gaveUp && other.gaveUp && outlasted(table, other.seat, participant.seat)
        ? { ...other, place: 0 }
        : other,
    );
    if (field.length < 2 || !participant.counts) return [];
    const skill = skillAfter(participant, field);
    const won = participant.mayGain && field.every(({ place }) => place >= participant.place);
    const mayRise = participant.mayGain && field.some(({ place }) => place > participant.place);
    return [{ participant, skill, won, mayRise }];
  });
  return results.map(({ participant: { seat, career }, skill, won, mayRise }) => {
    const before = ratingOf(career);
    // Merely playing makes OpenSkill surer, which alone would lift a rating.
    if (mayRise || ratingOf({ skill }) < before) career.skill = skill;
    count(career.rated, won);
    return { seat, before: Math.round(before), after: Math.round(ratingOf(career)) };
  });
}

/**
 * A tie counts as the mean of the places that it covers. OpenSkill's own reading of one can give joint winners less
 * than the player in third place.
 */
function skillAfter(participant: Participant, field: readonly Participant[]): Career['skill'] {
  const others = field.filter((other) => other !== participant).toSorted((a, b) => a.place - b.place);
  const above = others.filter(({ place }) => place < participant.place).length;
  const covered = field.filter(({ place }) => place === participant.place).length;
  const skills = Array.from({ length: covered }, (_, step) => {
    const order = others.toSpliced(above + step, 0, participant);
    return rate(order.map(({ career }) => [career.skill]))[above + step]?.[0] ?? participant.career.skill;
  });
  const mean = (key: 'mu' | 'sigma'): number => skills.reduce((sum, skill) => sum + skill[key], 0) / covered;
  return { mu: mean('mu'), sigma: mean('sigma') };
}

function addToFigures(
  { seat, career, scores, place, mayGain }: Participant,
  rows: readonly Standing[],
  winners: readonly Standing[],
): void {
  career.rounds += scores.length;
  career.points += scores.reduce((sum, score) => sum + score, 0);
  count(career.all, mayGain && winners.some((winner) => winner.seat === seat));
  for (const level of LEVELS) {
    const best = rows.find(({ player }) => player.kind === 'computer' && player.level === level);
    if (!best) continue;
    career.against[level] ??= emptyTally();
    count(career.against[level], mayGain && place < best.place);
  }
}

function count(tally: Tally, won: boolean): void {
  tally.games += 1;
  if (won) tally.wins += 1;
}
