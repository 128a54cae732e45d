import { type CardId, isCardId } from '../../games/sendero/cards.js';
import { RUN_KINDS, type RunKind, type RunTotals } from '../../store/runs.js';
import type { Context } from '../context.js';
import { dayOf } from '../server/day.js';
import { streaksOn } from './daily-standings.js';
import type { Player } from './standings.js';

export interface RunStats extends RunTotals {
  readonly kind: RunKind;
  /** Null for the daily trail, where it could give away one of today's cards. */
  readonly deadliest: { readonly card: CardId; readonly times: number } | null;
  readonly streaks: { readonly current: number; readonly longest: number } | null;
}

/** A player's figures for each kind of run that they have played. */
export function runStats({ store, nowMs }: Context, player: Player): RunStats[] {
  const { scope, userId } = player;
  return RUN_KINDS.flatMap((kind): RunStats[] => {
    const totals = store.runs.totals(scope, userId, kind);
    if (!totals) return [];
    if (kind === 'daily') {
      return [
        { ...totals, kind, deadliest: null, streaks: streaksOn(store, player, dayOf(store, scope, nowMs).number) },
      ];
    }
    const worst = store.runs.deadliestCard(scope, userId, kind);
    const deadliest = worst && isCardId(worst.card) ? { card: worst.card, times: worst.times } : null;
    return [{ ...totals, kind, deadliest, streaks: null }];
  });
}
