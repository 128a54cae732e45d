import { z } from 'zod';
import { deckField, faulty, firstFault, mustBe, quoted, type Replayed, wordField } from '../record-fields.js';
import { CARD_IDS, type CardId, cardOf, isCardId, type Stats } from './cards.js';
import { type Crossroads, type Move, newCrossroads, take } from './crossroads.js';
import { CHOICES, type Choice, COIN, DIE, type Throw, type WhyIllegal } from './encounter.js';
import { choose, newTrail, type Trail, walkOn } from './trail.js';

export interface SenderoRecord {
  readonly game: 'sendero';
  readonly variant?: 'crossroads';
  /** Top card first. */
  readonly deck: readonly CardId[];
  /** The answer to each spade and to the Devil's Bargain, in order. In the Crossroads, every move. */
  readonly choices: readonly (string | number)[];
  /** How the Devil's Bargain was going to fall, for the review of a daily run that never met it. */
  readonly bargain?: Throw;
}

interface SenderoResult extends Stats {
  readonly status: 'victory' | 'defeat' | 'playing';
  readonly drawn: number;
}

export interface SenderoReplay {
  readonly trail: Trail | Crossroads;
  readonly bargain: Throw | null;
  readonly result: SenderoResult;
}

const HEAD = z.object(
  {
    game: wordField(['sendero'], '"sendero"'),
    variant: wordField(['rulebook', 'crossroads'], '"crossroads", or left out').nullish(),
    deck: deckField(CARD_IDS),
    // Checked one at a time, so that a long list of faults costs no more than the first.
    choices: z.array(z.unknown(), mustBe('a list')),
    bargain: wordField([...COIN, ...DIE], '"heads", "tails" or a number from 1 to 6').nullish(),
  },
  mustBe('an object'),
);
const CHOICE = wordField(CHOICES, '"attack", "flee", "heads", "tails" or a number from 1 to 6');
const MOVE = mustBe('a card, as in "7D", "QS:attack" or "KD:heads"');

/** A Crossroads move as a record has it, such as `QS:attack`. */
export function makeMoveText({ card, choice }: Move): string {
  return choice === null ? card : `${card}:${choice}`;
}

function parseMove(text: string): Move | null {
  const [name = '', word, ...rest] = text.split(':', 3).map((part) => part.trim());
  const card = name.toUpperCase();
  const choice = word === undefined ? null : CHOICES.find((known) => String(known) === word.toLowerCase());
  return isCardId(card) && choice !== undefined && rest.length === 0 ? { card, choice } : null;
}

export function choicesOf({ passed }: Trail): Choice[] {
  return passed.flatMap(({ choice }) => choice ?? []);
}

export function recordOf(trail: Trail | Crossroads): SenderoRecord {
  const { deck, passed } = trail;
  return 'fork' in trail
    ? { game: 'sendero', variant: 'crossroads', deck, choices: passed.map(makeMoveText) }
    : { game: 'sendero', deck, choices: choicesOf(trail) };
}

/** Checks parsed JSON as a record, and walks its trail as far as its choices reach. */
export function replaySendero(json: unknown): Replayed<SenderoReplay> {
  const parsed = HEAD.safeParse(json);
  if (!parsed.success) return faulty(firstFault(parsed.error));
  const { variant, deck, choices, bargain = null } = parsed.data;
  const walked = variant === 'crossroads' ? replayCrossroads(deck, choices) : replayRulebook(deck, choices);
  if (!walked.ok) return walked;
  const { phase, stats, drawn } = walked.trail;
  const status = phase.kind === 'victory' || phase.kind === 'defeat' ? phase.kind : 'playing';
  return { ...walked, bargain, result: { status, ...stats, drawn } };
}

/** Walks on to the next card that needs a choice, or to the end. A run that is over stays as it is. */
export function toNextChoice(trail: Trail): Trail {
  const step = walkOn(trail);
  return step.ok ? step.trail : trail;
}

function replayRulebook(deck: readonly CardId[], choices: readonly unknown[]): Replayed<{ trail: Trail }> {
  let trail = toNextChoice(newTrail(deck));
  for (const [index, item] of choices.entries()) {
    const choice = CHOICE.safeParse(item);
    if (!choice.success) return faulty(`choices[${index}] ${choice.error.issues[0]?.message}`);
    const step = choose(trail, choice.data);
    if (!step.ok) return refused(index, choice.data, why(step.refusal, trail, trail.drawn, deck[trail.drawn - 1]));
    trail = toNextChoice(step.trail);
  }
  return { ok: true, trail };
}

export function replayCrossroads(
  deck: readonly CardId[],
  choices: readonly unknown[],
): Replayed<{ trail: Crossroads }> {
  let trail = newCrossroads(deck);
  for (const [index, input] of choices.entries()) {
    const move = typeof input === 'string' ? parseMove(input) : null;
    if (!move) return faulty(`choices[${index}] ${MOVE.error({ input })}`);
    const step = take(trail, move);
    if (!step.ok && step.refusal.code === 'not-face-up') {
      return refused(index, input, `${move.card} is not face up: take ${trail.fork.filter(Boolean).join(' or ')}`);
    }
    if (!step.ok) return refused(index, input, why(step.refusal, trail, index + 1, move.card));
    trail = step.trail;
  }
  return { ok: true, trail };
}

function refused(index: number, choice: unknown, reason: string): Replayed<never> {
  return faulty(`choice ${index + 1} (${quoted(choice)}): ${reason}`);
}

const TAKES = {
  combat: 'is an enemy, which takes "attack" or "flee"',
  bargain: `is the Devil's Bargain, which takes "heads", "tails" or a roll`,
  effect: 'offers no choice',
} as const;

function why(refusal: WhyIllegal, { passed, stats }: Trail, number: number, id: CardId | undefined): string {
  if (refusal.code === 'run-over' || !id) {
    return `the run had already ended at card ${passed.length}, ${passed.at(-1)?.card}`;
  }
  return refusal.code === 'too-little-fuerza'
    ? `attacking card ${number}, ${id}, takes ${refusal.needed} Fuerza, and the traveller has ${stats.fuerza}`
    : `card ${number}, ${id}, ${TAKES[cardOf(id).encounter.kind]}`;
}
