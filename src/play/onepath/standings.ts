import { type Game, places, roundScores } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import { type Human, isHuman, type Play, type Player, type RatingChange, type Table } from './table.js';

export interface Standing {
  readonly seat: Seat;
  readonly player: Player;
  /** From 1, with ties shared. */
  readonly place: number;
  /** The points in hand, if those decide. */
  readonly total: number;
  /** Why the total alone does not explain the place. `out` is having reached the limit, and a `newcomer` has no scored round. */
  readonly reason: Exclude<Human['presence'], 'here'> | 'out' | 'newcomer' | 'never-came' | null;
  /** The round after which the seat reached the limit. */
  readonly outAfter: number | null;
  readonly rating: RatingChange | null;
}

export interface Standings {
  /** Best first. */
  readonly rows: readonly Standing[];
  /** Without a scored round, the places mean nothing. */
  readonly scored: boolean;
  /** A game night called time before any round was scored, and goes by the points in hand. */
  readonly handsDecide: boolean;
  /** It ended in a way that leaves no winner, whatever the totals. */
  readonly isVoid: boolean;
  /** Nobody, if no round was scored, everyone gave up or the game is void. */
  readonly winners: readonly Standing[];
}

export function roundsScored({ roundNumber, round }: Game): number {
  return round.phase.kind === 'over' ? roundNumber : roundNumber - 1;
}

/** The places at a table, by the totals so far. While it is in play, they hold no secrets. */
export function standingsOf(table: Readonly<Table>): Standings {
  const { players, play, ending, rules } = table;
  if (!play) return { rows: [], scored: false, handsDecide: false, isVoid: false, winners: [] };
  const { game, forfeits } = play;
  const scored = roundsScored(game) > 0;
  const handsDecide = !scored && ending?.reason === 'time-called';
  const totals = handsDecide ? roundScores(rules, game.round).map((points) => points ?? 0) : game.totals;
  const unplayed = unplayedSeats(table, play);
  const ranking = places({ ...game, totals }, forfeits, unplayed);
  const rows = players.map(
    (player, seat): Standing => ({
      seat,
      player,
      place: ranking[seat] ?? 0,
      total: totals[seat] ?? 0,
      reason: reasonFor(table, play, seat),
      outAfter: game.outAfter[seat] ?? null,
      rating: ending?.ratings.find((change) => change.seat === seat) ?? null,
    }),
  );
  const earned = (seat: Seat): boolean =>
    ![...forfeits.flat(), ...unplayed].includes(seat) && !players.some((_, other) => outlasted(table, other, seat));
  const first = rows.filter(({ seat, place }) => scored && !isVoid(table) && place === 1 && earned(seat));
  // A removed player's stand-in can come first, but takes no share from someone who was there.
  const present = first.filter(({ reason }) => reason !== 'removed');
  const winners = present.length > 0 ? present : first;
  return { rows: rows.toSorted((a, b) => a.place - b.place), scored, handsDecide, isVoid: isVoid(table), winners };
}

function reasonFor(table: Readonly<Table>, play: Play, seat: Seat): Standing['reason'] {
  const player = table.players[seat];
  if (isHuman(player) && player.presence !== 'here') return player.presence;
  return whyUnplayed(table, play, seat) ?? (play.game.outAfter[seat] ? 'out' : null);
}

function whyUnplayed({ players, ending }: Readonly<Table>, { game, joined }: Play, seat: Seat): Standing['reason'] {
  const player = players[seat];
  if (seat >= players.length - joined && game.round.phase.kind !== 'over') return 'newcomer';
  return isHuman(player) && ending?.reason === 'time-called' && !hasCome(player) ? 'never-came' : null;
}

/** The seats whose totals were not earned by playing, and so bring no place above those that were. */
export function unplayedSeats(table: Readonly<Table>, play: Play): Seat[] {
  return table.players.flatMap((_, seat) => (whyUnplayed(table, play, seat) ? seat : []));
}

/** Someone whose first turn is still ahead has come if they have picked up their cards. */
export function hasCome({ hasPlayed, misses, extraTime }: Human): boolean {
  return hasPlayed || (misses === 0 && !extraTime);
}

/** A game night's table has a result only if it was played until its end, or until time was called. */
function isVoid({ kind, ending }: Readonly<Table>): boolean {
  const cutShort = ending?.reason === 'stopped' || ending?.reason === 'deserted' || ending?.reason === 'idle';
  return ending?.reason === 'channel-gone' || (kind.name === 'night' && cutShort);
}

/** Whether one seat's player was there, and still in, after the other had gone out. Giving up later cannot undo that. */
export function outlasted({ players, play }: Readonly<Table>, seat: Seat, other: Seat): boolean {
  const player = players[seat];
  const round = play?.game.outAfter[other];
  if (!round || !isHuman(player) || player.missedRounds.includes(round)) return false;
  return (play.game.outAfter[seat] ?? Infinity) > round;
}
