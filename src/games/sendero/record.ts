import { z } from 'zod';
import { deckField, firstFault, mustBe, quoted, type Replayed, wordField } from '../record-fields.js';
import { CARD_IDS, type CardId, type Stats } from './cards.js';
import { type Choice, COIN, choose, DIE, newTrail, type Refusal, type Trail, walkOn } from './trail.js';

export interface SenderoRecord {
  readonly game: 'sendero';
  /** Top card first. */
  readonly deck: readonly CardId[];
  /** The answer to each spade and to the Devil's Bargain, in order. */
  readonly choices: readonly Choice[];
}

export interface SenderoResult extends Stats {
  readonly status: 'victory' | 'defeat' | 'playing';
  readonly drawn: number;
}

export interface SenderoReplay {
  readonly trail: Trail;
  readonly result: SenderoResult;
}

const RECORD: z.ZodType<SenderoRecord> = z.object(
  {
    game: wordField(['sendero'], '"sendero"'),
    deck: deckField(CARD_IDS),
    choices: z.array(
      wordField(['attack', 'flee', ...COIN, ...DIE], '"attack", "flee", "heads", "tails" or a number from 1 to 6'),
      mustBe('a list'),
    ),
  },
  mustBe('an object'),
);

/** Checks parsed JSON as a record, and walks its trail as far as its choices reach. */
export function replaySendero(json: unknown): Replayed<SenderoReplay> {
  const parsed = RECORD.safeParse(json);
  if (!parsed.success) return { ok: false, error: firstFault(parsed.error) };
  let trail = toNextChoice(newTrail(parsed.data.deck));
  for (const [index, choice] of parsed.data.choices.entries()) {
    const step = choose(trail, choice);
    if (!step.ok) return { ok: false, error: `choice ${index + 1} (${quoted(choice)}): ${why(step.refusal, trail)}` };
    trail = toNextChoice(step.trail);
  }
  const { kind } = trail.phase;
  const status = kind === 'victory' || kind === 'defeat' ? kind : 'playing';
  return { ok: true, trail, result: { status, ...trail.stats, drawn: trail.drawn } };
}

/** Walks on to the next card that needs a choice, or to the end. A run that is over stays as it is. */
export function toNextChoice(trail: Trail): Trail {
  const step = walkOn(trail);
  return step.ok ? step.trail : trail;
}

function why(refusal: Refusal, { deck, drawn, stats }: Trail): string {
  const card = `card ${drawn}, ${deck[drawn - 1]}`;
  if (refusal.code === 'too-little-fuerza') {
    return `attacking ${card}, takes ${refusal.needed} Fuerza, and the traveller has ${stats.fuerza}`;
  }
  if (refusal.code === 'no-enemy') return `${card}, is the Devil's Bargain, which takes "heads", "tails" or a roll`;
  if (refusal.code === 'no-bargain') return `${card}, is an enemy, which takes "attack" or "flee"`;
  return `the run had already ended at ${card}`;
}
