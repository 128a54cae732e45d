import { z } from 'zod';
import { deckField, listField, mustBe, wholeNumber, wordField } from '../record-fields.js';
import { LEVELS } from './baseline.js';
import { type CardId } from './cards.js';
import { type End } from './game.js';
import type { RecordedRules } from './record-rules.js';
import type { Seat } from './round.js';
import { MAX_SEATS, MIN_SEATS, type Rules } from './rules.js';

export interface RoundRecord {
  /** Top card first. */
  readonly deck: readonly CardId[];
  /** As `makeMoveText` writes them. */
  readonly moves: readonly string[];
  /** How many latecomers were dealt in at this round. */
  readonly joined?: number;
}

export interface OnePathRecord extends RecordedRules {
  readonly game: 'onepath';
  /** At the first deal. */
  readonly players: number;
  readonly end: End;
  readonly rounds: readonly RoundRecord[];
  /** `human` or a computer's level, for each seat, latecomers included. */
  readonly seats?: readonly string[];
  /** The seats that gave up, as `places` takes them. */
  readonly forfeits?: readonly (readonly Seat[])[];
  /** The game was stopped before its end. A round that was under way is not scored. */
  readonly endedEarly?: true;
}

const END = z
  .object(
    { rounds: wholeNumber(1).optional(), limit: wholeNumber(1).optional() },
    mustBe('{"rounds": n} or {"limit": n}'),
  )
  .transform(({ rounds, limit }, context): End => {
    if (rounds !== undefined && limit === undefined) return { rounds };
    if (limit !== undefined && rounds === undefined) return { limit };
    context.addIssue({ code: 'custom', message: 'must hold exactly one of "rounds" and "limit"' });
    return z.NEVER;
  });

/** The shape of a record that is played by these rules. Whether it keeps them is for `replayOnePath` to find. */
export function recordShape({ deck }: Rules): z.ZodType<OnePathRecord> {
  const round = z.object(
    {
      deck: deckField(deck.ids),
      moves: listField(z.string(mustBe('a move in quotes'))),
      joined: wholeNumber(0, MAX_SEATS).optional(),
    },
    mustBe('an object with "deck" and "moves"'),
  );
  return z.object(
    {
      game: wordField(['onepath'], '"onepath"'),
      players: wholeNumber(MIN_SEATS, MAX_SEATS),
      end: END,
      rounds: listField(round),
      seats: listField(wordField(['human', ...LEVELS], `"human" or a level (${LEVELS.join(', ')})`)).optional(),
      forfeits: listField(listField(wholeNumber(0), 'a list of seats'), 'a list of lists').optional(),
      endedEarly: z
        .boolean(mustBe('true or false'))
        .transform((ended) => ended || undefined)
        .optional(),
    },
    mustBe('an object'),
  );
}
