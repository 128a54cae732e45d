import { type Game, places } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import { type Human, isHuman, type Player, type RatingChange, type Table } from './table.js';

export interface Standing {
  readonly seat: Seat;
  readonly player: Player;
  /** From 1, with ties shared. */
  readonly place: number;
  readonly total: number;
  /** Why the total alone does not explain the place. `out` is having reached the limit. */
  readonly reason: Exclude<Human['presence'], 'here'> | 'out' | null;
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
  /** Nobody, if no round was scored, everyone gave up or the channel was deleted. */
  readonly winners: readonly Standing[];
}

export function roundsScored({ roundNumber, round }: Game): number {
  return round.phase.kind === 'over' ? roundNumber : roundNumber - 1;
}

/** The places at a table, by the totals so far. It holds no secrets. */
export function standingsOf({ players, play, ending }: Readonly<Table>): Standings {
  if (!play) return { rows: [], scored: false, handsDecide: false, winners: [] };
  const ranking = places(play.game, play.forfeits);
  const gaveUp = play.forfeits.flat();
  const rows = players.map((player, seat): Standing => {
    const outAfter = play.game.outAfter[seat] ?? null;
    const absence = isHuman(player) && player.presence !== 'here' ? player.presence : null;
    return {
      seat,
      player,
      place: ranking[seat] ?? 0,
      total: play.game.totals[seat] ?? 0,
      reason: absence ?? (outAfter === null ? null : 'out'),
      outAfter,
      rating: ending?.ratings.find((change) => change.seat === seat) ?? null,
    };
  });
  const scored = roundsScored(play.game) > 0;
  const handsDecide = !scored && ending?.reason === 'time-called';
  const decided = scored && ending?.reason !== 'channel-gone';
  const winners = rows.filter(({ seat, place }) => decided && place === 1 && !gaveUp.includes(seat));
  return { rows: rows.toSorted((a, b) => a.place - b.place), scored, handsDecide, winners };
}
