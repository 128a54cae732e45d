import { z } from 'zod';
import { deckField, listField, mustBe, quoted, wholeNumber, wordField } from '../record-fields.js';
import { LEVELS } from './baseline.js';
import {
  type Card,
  type CardId,
  customDeck,
  DECK_SIZES,
  EFFECTS,
  FEWEST_OF_SUIT,
  ID_RULE,
  isCardId,
  KINDS,
  LONGEST_NAME,
  miscounts,
  NUMBERS,
  POINTS,
  rankFaults,
  rankOf,
  rulebookPoints,
  SUITS,
} from './cards.js';
import { FIRST_DECK_ID, OUR_DECK, OUR_DECK_ID } from './deck.js';
import type { End } from './game.js';
import type { Seat } from './round.js';
import { differences, HAND_SIZES, type HouseRules, MAX_SEATS, MIN_SEATS, RULEBOOK, type Rules } from './rules.js';

/** The keys by which a record names its rules. Without them it means the rulebook and the first built-in deck. */
export interface RecordedRules {
  readonly rules?: Partial<HouseRules>;
  /** A built-in deck, by its `deckId`. Any other deck is listed in `cards`. */
  readonly deckId?: string;
  readonly cards?: readonly object[];
}

export function recordedRules(rules: Rules): RecordedRules {
  const changed = differences(rules);
  return {
    ...(Object.keys(changed).length > 0 && { rules: changed }),
    ...(rules.deck === OUR_DECK ? { deckId: OUR_DECK_ID } : { cards: rules.deck.cards.map(recordedCard) }),
  };
}

function recordedCard({ id, name, kind, suit, number, points, effect }: Card): object {
  return {
    id,
    name,
    kind,
    ...(suit && { suit }),
    ...(number !== null && { number }),
    points,
    ...(effect && { effect }),
  };
}

/** A key that is left out or null has its usual value. */
function orElse<Value, Usual>(field: z.ZodType<Value>, usual: Usual): z.ZodType<Value | Usual> {
  return field.nullish().transform((value) => value ?? usual);
}

const oneOf = <const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> =>
  wordField(words, `one of ${words.join(', ')}`);
const SWITCH = orElse(z.boolean(mustBe('true or false')), false);
const POINTS_RULE = `a whole number from ${POINTS.least} to ${POINTS.most}`;
const NAME = mustBe(`a name of 1 to ${LONGEST_NAME} characters`);

const HOUSE_RULES = z.object(
  {
    handSize: orElse(wholeNumber(HAND_SIZES.least, HAND_SIZES.most), RULEBOOK.handSize),
    playDrawn: SWITCH,
    mayDraw: SWITCH,
    kindsMatch: SWITCH,
    reverseSkips: SWITCH,
  },
  mustBe('an object, as in {"handSize": 5}'),
);

const CARD = z
  .object(
    {
      id: z.string(mustBe(ID_RULE)).trim().toLowerCase().refine(isCardId, mustBe(ID_RULE)),
      name: z
        .string(NAME)
        .trim()
        .refine((name) => name !== '' && Array.from(name).length <= LONGEST_NAME, NAME),
      kind: oneOf(KINDS),
      suit: orElse(oneOf(SUITS), null),
      number: orElse(wholeNumber(NUMBERS.least, NUMBERS.most), null),
      points: z.int(mustBe(POINTS_RULE)),
      effect: orElse(oneOf(EFFECTS), null),
    },
    mustBe('an object with "id", "name", "kind" and "points"'),
  )
  .transform(({ id, name, points, ...fields }, context): Card => {
    for (const { field, message } of rankFaults(fields)) context.addIssue({ code: 'custom', message, path: [field] });
    const rank = rankOf(fields);
    // Doubling one of Balthazar's numbers may give more points than a deck can otherwise name.
    if ((points < POINTS.least || points > POINTS.most) && points !== rulebookPoints(rank)) {
      context.addIssue({ code: 'custom', message: `must be ${POINTS_RULE}, not ${points}`, path: ['points'] });
    }
    return { ...rank, id, name, points, names: {}, icon: null };
  });

const DECK = listField(CARD, 'a list of cards').transform((cards, context) => {
  const deck = customDeck(cards);
  const twice = cards.find((card) => deck.byId.get(card.id) !== card);
  if (twice) context.addIssue({ code: 'custom', message: `holds two cards with the id ${twice.id}` });
  for (const { suit, cards: count } of miscounts(cards)) {
    const rule = suit
      ? `at least ${FEWEST_OF_SUIT} cards of the suit ${suit}`
      : `${DECK_SIZES.least} to ${DECK_SIZES.most} cards`;
    context.addIssue({ code: 'custom', message: `must have ${rule}, not ${count}` });
  }
  return deck;
});

/** Reads the rules out of a whole record. */
export const RULES_OF_RECORD: z.ZodType<Rules> = z
  .object(
    {
      rules: orElse(HOUSE_RULES, RULEBOOK),
      deckId: orElse(z.string(mustBe('text in quotes')), FIRST_DECK_ID),
      cards: orElse(DECK, null),
    },
    mustBe('an object'),
  )
  .transform(({ rules, deckId, cards }, context) => {
    if (!cards && deckId !== OUR_DECK_ID) {
      const message = `is ${quoted(deckId)}, and this release has only the deck ${OUR_DECK_ID}: use the release that made the record`;
      context.addIssue({ code: 'custom', message, path: ['deckId'] });
    }
    return { ...rules, deck: cards ?? OUR_DECK };
  });

export interface RoundRecord {
  /** Top card first. */
  readonly deck: readonly CardId[];
  /** As `makeMoveText` writes them. */
  readonly moves: readonly string[];
  /** How many latecomers were dealt in at this round. */
  readonly joined?: number;
  /** The moves, counted from 0, that the clock or a stand-in made for a player. A review does not judge them. */
  readonly notOwn?: readonly number[];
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
  /** The seats whose totals were not earned, as `places` takes them. */
  readonly unplayed?: readonly Seat[];
  /** The seats that are placed first, and to which the table gave no win. */
  readonly noWin?: readonly Seat[];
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
      notOwn: listField(wholeNumber(0), 'a list of move numbers').optional(),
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
      unplayed: listField(wholeNumber(0), 'a list of seats').optional(),
      noWin: listField(wholeNumber(0), 'a list of seats').optional(),
      endedEarly: z
        .boolean(mustBe('true or false'))
        .transform((ended) => ended || undefined)
        .optional(),
    },
    mustBe('an object'),
  );
}
