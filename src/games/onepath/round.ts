import { type CardId, cardOf, isAlly, type Suit } from './cards.js';
import { isSameMove, type Move, playsOf, type Rules } from './rules.js';

/** Seats count clockwise from 0. */
export type Seat = number;

/** In `drawn`, under `playDrawn`, the seat has drawn a match and must play it. */
export const PHASES = ['playing', 'drawn', 'resurrecting', 'second-card', 'over'] as const;
/** Under `mayDraw` a draw on one's own turn is always a `turn`, so that no event tells whether it was forced. */
export const DRAW_CAUSES = ['no-match', 'turn', 'dirge'] as const;
type DrawCause = (typeof DRAW_CAUSES)[number];

/** `seat` is who must move or, once the round is over, who went out. */
export interface Phase {
  readonly kind: (typeof PHASES)[number];
  readonly seat: Seat;
}

export interface Round {
  /** One for each seat of the game, and empty for a seat that is out. */
  readonly hands: readonly (readonly CardId[])[];
  /** The seats that were dealt in, clockwise. */
  readonly seats: readonly Seat[];
  /** Top card first. */
  readonly drawPile: readonly CardId[];
  /** Oldest first, so the last is the Call Card. */
  readonly discardPile: readonly CardId[];
  /** The suit to follow: the Call Card's, or the one its Abaddon named. */
  readonly suit: Suit | null;
  readonly clockwise: boolean;
  readonly phase: Phase;
}

export type RoundEvent =
  | { readonly kind: 'played'; readonly seat: Seat; readonly card: CardId; readonly suit: Suit }
  | { readonly kind: 'took'; readonly seat: Seat; readonly card: CardId }
  /** `card` is null for anyone but the seat that drew it. */
  | { readonly kind: 'drew'; readonly seat: Seat; readonly card: CardId | null; readonly cause: DrawCause }
  | { readonly kind: 'passed' | 'stopped' | 'skipped' | 'reversed' | 'refilled' | 'went-out'; readonly seat: Seat };

export type WhyIllegal =
  | 'round-over'
  | 'not-held'
  | 'no-match'
  | 'must-play'
  | 'must-take'
  | 'nothing-to-draw'
  | 'suit-needed'
  | 'suit-not-allowed'
  | 'not-discarded'
  | 'nothing-to-take'
  | 'nothing-to-stop';

export type Step =
  | { readonly ok: true; readonly round: Round; readonly events: readonly RoundEvent[] }
  | { readonly ok: false; readonly refusal: WhyIllegal };

/** What decides which cards match. */
export type Call = Pick<Round, 'discardPile' | 'suit'>;

/** What decides the choices of the seat on turn: a round, or any view of it. */
export type Position = Call & Pick<Round, 'phase'> & (Pick<Round, 'drawPile'> | { readonly drawPileSize: number });

/** A round in the middle of one move. Its arrays are replaced, never changed, so the old round stays whole. */
type Draft = { -readonly [Key in keyof Round]: Round[Key] };

export function deal(
  rules: Rules,
  deck: readonly CardId[],
  seatCount: number,
  seats: readonly Seat[],
  dealer: Seat,
): Round {
  const first = seatAfter({ seats, clockwise: true }, dealer);
  const dealt = deck.slice(0, rules.handSize * seats.length);
  const hands = Array.from({ length: seatCount }, (_, seat) =>
    dealt.filter((_card, index) => seats[(seats.indexOf(first) + index) % seats.length] === seat),
  );
  const phase: Phase = { kind: 'playing', seat: first };
  return { hands, seats, drawPile: deck.slice(dealt.length), discardPile: [], suit: null, clockwise: true, phase };
}

/** The next seat in the order of play. The given seat need not be in the round. */
export function seatAfter({ seats, clockwise }: Pick<Round, 'seats' | 'clockwise'>, seat: Seat): Seat {
  const next = clockwise
    ? (seats.find((other) => other > seat) ?? seats[0])
    : (seats.findLast((other) => other < seat) ?? seats.at(-1));
  if (next === undefined) throw new Error('A round has no seats');
  return next;
}

export function handOf(round: Round, seat: Seat): readonly CardId[] {
  return round.hands[seat] ?? [];
}

export function matches({ deck, kindsMatch }: Rules, { discardPile, suit }: Call, id: CardId): boolean {
  const top = discardPile.at(-1);
  const card = cardOf(deck, id);
  if (top === undefined || card.kind === 'abaddon' || card.suit === suit) return true;
  const call = cardOf(deck, top);
  if (card.number !== null) return card.number === call.number;
  return kindsMatch && (isAlly(card) ? isAlly(call) : call.kind === 'dirge');
}

/** Every move open to the seat on turn, which holds `hand`. A draw comes last. */
export function legalMoves(rules: Rules, position: Position, hand: readonly CardId[]): Move[] {
  switch (position.phase.kind) {
    case 'over':
      return [];
    case 'resurrecting':
      return position.discardPile.slice(0, -1).map((card) => ({ kind: 'take', card }));
    case 'second-card':
      return [...hand.flatMap((card) => playsOf(cardOf(rules.deck, card))), { kind: 'stop' }];
    // The seat drew for want of a match, so the card that it drew is its only one.
    case 'drawn':
    case 'playing': {
      const moves: Move[] = [];
      for (const card of hand) if (matches(rules, position, card)) moves.push(...playsOf(cardOf(rules.deck, card)));
      if (moves.length === 0 || (mayChooseToDraw(rules, position) && hasCardToDraw(position)))
        moves.push({ kind: 'draw' });
      return moves;
    }
  }
}

function mayChooseToDraw({ mayDraw }: Rules, { phase, discardPile }: Position): boolean {
  return mayDraw && phase.kind === 'playing' && discardPile.length > 0;
}

function hasCardToDraw(position: Position): boolean {
  return (
    ('drawPile' in position ? position.drawPile.length : position.drawPileSize) > 0 || position.discardPile.length > 1
  );
}

/** Makes a move for whoever is on turn. */
export function makeMove(rules: Rules, round: Round, move: Move): Step {
  if (!legalMoves(rules, round, handOf(round, round.phase.seat)).some((legal) => isSameMove(legal, move))) {
    return { ok: false, refusal: refusalOf(rules, round, move) };
  }
  const draft: Draft = { ...round };
  const events: RoundEvent[] = [];
  const { seat } = round.phase;
  if (move.kind === 'play') play(rules, draft, move.card, move.suit, events);
  else if (move.kind === 'draw') drawOnTurn(rules, draft, events);
  else {
    if (move.kind === 'take') {
      draft.discardPile = round.discardPile.filter((card) => card !== move.card);
      draft.hands = round.hands.with(seat, [...handOf(round, seat), move.card]);
      events.push({ kind: 'took', seat, card: move.card });
    } else events.push({ kind: 'stopped', seat });
    draft.phase = turnAfter(draft, seat);
  }
  return { ok: true, round: draft, events };
}

/** Why a move is not among the legal ones. */
function refusalOf(rules: Rules, round: Round, move: Move): WhyIllegal {
  const { kind, seat } = round.phase;
  if (kind === 'over') return 'round-over';
  if (kind === 'resurrecting') return move.kind === 'take' ? 'not-discarded' : 'must-take';
  switch (move.kind) {
    case 'take':
      return 'nothing-to-take';
    case 'stop':
      return 'nothing-to-stop';
    case 'draw':
      return mayChooseToDraw(rules, round) ? 'nothing-to-draw' : 'must-play';
    case 'play': {
      if (!handOf(round, seat).includes(move.card)) return 'not-held';
      const wild = cardOf(rules.deck, move.card).kind === 'abaddon';
      if (wild === (move.suit !== undefined)) return 'no-match';
      return wild ? 'suit-needed' : 'suit-not-allowed';
    }
  }
}

function drawOnTurn(rules: Rules, draft: Draft, events: RoundEvent[]): void {
  const { seat } = draft.phase;
  const hasMatch = (): boolean => handOf(draft, seat).some((card) => matches(rules, draft, card));
  const playsWhatMatches = rules.playDrawn && !hasMatch();
  if (!drawCard(draft, seat, rules.mayDraw ? 'turn' : 'no-match', events)) events.push({ kind: 'passed', seat });
  draft.phase = playsWhatMatches && hasMatch() ? { kind: 'drawn', seat } : turnAfter(draft, seat);
}

function play(rules: Rules, draft: Draft, id: CardId, named: Suit | undefined, events: RoundEvent[]): void {
  const { seat } = draft.phase;
  const { effect, suit: own } = cardOf(rules.deck, id);
  const suit = own ?? named;
  if (!suit) throw new Error(`${id} was played without naming a suit`);
  const hand = handOf(draft, seat).filter((card) => card !== id);
  draft.hands = draft.hands.with(seat, hand);
  draft.discardPile = [...draft.discardPile, id];
  draft.suit = suit;
  events.push({ kind: 'played', seat, card: id, suit });
  // Destruction is the one Dirge that still acts as a last card.
  if (effect === 'destruction') {
    for (let victim = seatAfter(draft, seat); victim !== seat; victim = seatAfter(draft, victim)) {
      drawCard(draft, victim, 'dirge', events);
    }
  }
  if (hand.length === 0) {
    draft.phase = { kind: 'over', seat };
    events.push({ kind: 'went-out', seat });
  } else if (effect === 'resurrection' && draft.discardPile.length > 1) draft.phase = { kind: 'resurrecting', seat };
  else if (effect === 'good-fortune') draft.phase = { kind: 'second-card', seat };
  else if (effect === 'quickness' || (effect === 'confusion' && rules.reverseSkips && draft.seats.length === 2)) {
    const skipped = seatAfter(draft, seat);
    events.push({ kind: 'skipped', seat: skipped });
    draft.phase = turnAfter(draft, skipped);
  } else {
    if (effect === 'confusion' && draft.seats.length > 2) {
      draft.clockwise = !draft.clockwise;
      events.push({ kind: 'reversed', seat });
    }
    draft.phase = turnAfter(draft, seat);
  }
}

function turnAfter(round: Round, seat: Seat): Phase {
  return { kind: 'playing', seat: seatAfter(round, seat) };
}

/** False if there was nothing to draw. */
function drawCard(draft: Draft, seat: Seat, cause: DrawCause, events: RoundEvent[]): boolean {
  refillIfEmpty(draft, seat, events);
  const card = draft.drawPile[0];
  if (card === undefined) return false;
  draft.drawPile = draft.drawPile.slice(1);
  draft.hands = draft.hands.with(seat, [...handOf(draft, seat), card]);
  events.push({ kind: 'drew', seat, card, cause });
  refillIfEmpty(draft, seat, events);
  return true;
}

function refillIfEmpty(draft: Draft, seat: Seat, events: RoundEvent[]): void {
  if (draft.drawPile.length > 0 || draft.discardPile.length < 2) return;
  draft.drawPile = draft.discardPile.slice(0, -1);
  draft.discardPile = draft.discardPile.slice(-1);
  events.push({ kind: 'refilled', seat });
}
