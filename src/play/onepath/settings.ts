import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { End } from '../../games/onepath/game.js';
import { RULEBOOK_CHOICE, RULES_CHOICE, type RulesChoice } from './decks.js';

export const PACES = ['quick', 'normal', 'slow'] as const;
export type Pace = (typeof PACES)[number];

export const TURN_MS: Record<Pace, number> = { quick: 20 * SECOND_MS, normal: 60 * SECOND_MS, slow: 12 * HOUR_MS };
export const LOBBY_IDLE_MS: Record<Pace, number> = { quick: 30 * MINUTE_MS, normal: 30 * MINUTE_MS, slow: DAY_MS };
export const TABLE_IDLE_MS = 7 * DAY_MS;
/** Added to the first turn of a player who had no live hand when the game started. */
export const EXTRA_TIME_MS = MINUTE_MS;
export const ANYONE_STARTS_AFTER_MS = 2 * MINUTE_MS;
/** How long a table waits for its thread before it plays in place. */
export const THREAD_WAIT_MS = MINUTE_MS;
/** The pause before the computers begin in a new thread, so that the players see the first moves. */
export const BEATS_TO_ARRIVE = 10;
export const MISSES_TO_BE_AWAY = 2;
/** The pause in which a round's scores can be read. */
export const BEATS_BETWEEN_ROUNDS = 4;

export const ROUNDS = { least: 1, most: 20, usual: 3 } as const;
export const LIMIT = { least: 30, most: 1000 } as const;
export const MAX_TABLES_PER_PLAYER = 10;
export const MAX_TABLES_PER_CHANNEL = 20;

export interface Settings {
  readonly end: End;
  readonly pace: Pace;
  readonly rules: RulesChoice;
}

export const END = z.union([z.object({ rounds: z.int() }), z.object({ limit: z.int() })]);

export const SETTINGS: z.ZodType<Settings> = z.object({
  end: END,
  pace: z.enum(PACES),
  rules: RULES_CHOICE.default(RULEBOOK_CHOICE),
});
