import { type CardId, cardOf, SUITS, type Suit } from '../cards.js';
import type { SeatView } from '../game.js';
import { type Call, matches, type RoundEvent, type Seat } from '../round.js';
import { CODES, type Codes } from './codes.js';

/** The odds of what the rules exclude. They are not 0, so that a guess at the hands can find its way out of it. */
const RULED_OUT = 1e-9;
/** The odds that a player passed over a card that the baseline would have played. People do, so they are not 0. */
const PASSED_OVER = 0.1;

/** A card that an opponent was dealt or drew face down. */
export interface Slot {
  readonly seat: Seat;
  /** By card code: how well that card in this slot would explain the seat's moves since. */
  readonly odds: Float64Array;
  /** A card that the seat has since played, and that could have come from this slot. */
  played: CardId | null;
}

export interface Opponent {
  /** Cards that everyone saw it gain: through the Dirge of Resurrection, or from a refilled Draw Pile. */
  readonly known: Set<CardId>;
  readonly slots: Slot[];
  /** For each suit, the cards it has drawn since it showed that it had none, or since before the deal. */
  drawsSinceLacking: number[];
}

/** All that a seat can work out from what it has seen of a round. */
export class Memory {
  readonly opponents = new Map<Seat, Opponent>();
  /** The cards that this seat has never seen. */
  readonly unseen: Set<CardId>;
  /** Top card first. It is known once it has been refilled, as everyone saw the discards fall. */
  drawPile: CardId[] | null = null;
  private discardPile: CardId[] = [];
  private suit: Suit | null = null;

  constructor(
    private readonly codes: Codes,
    view: SeatView,
    history: readonly RoundEvent[],
  ) {
    const { deck, handSize } = codes.rules;
    this.unseen = new Set(deck.ids);
    for (const seat of view.seats.filter((other) => other !== view.seat)) {
      const slots = Array.from({ length: handSize }, () => this.newSlot(seat));
      this.opponents.set(seat, { known: new Set(), slots, drawsSinceLacking: SUITS.map(() => handSize) });
    }
    for (const [index, event] of history.entries()) {
      const previous = history[index - 1];
      const next = history[index + 1]?.kind === 'refilled' ? history[index + 2] : history[index + 1];
      const secondCard = previous?.kind === 'played' && cardOf(deck, previous.card).effect === 'good-fortune';
      if (event.kind === 'drew') this.noteDraw(event, next?.kind === 'played' && next.seat === event.seat);
      else this.note(event, secondCard);
    }
    for (const card of view.hand) this.unseen.delete(card);
    const agrees = [...this.opponents].every(([seat, opponent]) => handSizeOf(opponent) === view.handSizes[seat]);
    if (!agrees || this.discardPile.join() !== view.discardPile.join()) {
      throw new Error('The history of the round does not lead to this view of it');
    }
  }

  private note(event: RoundEvent, secondCard: boolean): void {
    const opponent = this.opponents.get(event.seat);
    if (event.kind === 'played') {
      if (opponent) this.notePlay(opponent, event.card, event.suit, secondCard);
      this.unseen.delete(event.card);
      this.discardPile.push(event.card);
      this.suit = event.suit;
    } else if (event.kind === 'took') {
      this.discardPile = this.discardPile.filter((card) => card !== event.card);
      opponent?.known.add(event.card);
    } else if (event.kind === 'refilled') {
      this.drawPile = this.discardPile.splice(0, this.discardPile.length - 1);
    } else if (event.kind === 'passed' && opponent) this.noteNoMatch(opponent);
  }

  private noteDraw({ seat, cause }: Extract<RoundEvent, { kind: 'drew' }>, playedNext: boolean): void {
    const card = this.drawPile?.shift();
    const opponent = this.opponents.get(seat);
    if (!opponent) return;
    // A draw that may have been chosen shows no lack, unless its card is played at once: only a forced one's is.
    if (cause === 'no-match' || (cause === 'turn' && playedNext)) this.noteNoMatch(opponent);
    if (card) opponent.known.add(card);
    else opponent.slots.push(this.newSlot(seat));
    opponent.drawsSinceLacking = opponent.drawsSinceLacking.map((draws) => draws + 1);
    // The new card is no match either, or it would have been played.
    if (cause === 'no-match' && this.codes.rules.playDrawn && !playedNext) this.noteNoMatch(opponent);
  }

  private noteNoMatch(opponent: Opponent): void {
    const call = this.call();
    this.weigh(opponent, (card) => (matches(this.codes.rules, call, card) ? 0 : 1));
    if (this.suit) opponent.drawsSinceLacking[SUITS.indexOf(this.suit)] = 0;
  }

  private notePlay(opponent: Opponent, id: CardId, suit: Suit, secondCard: boolean): void {
    if (!opponent.known.delete(id)) this.reveal(opponent, id);
    const played = cardOf(this.codes.rules.deck, id);
    const call = this.call();
    // The fewer cards a player has left, the more surely the suit that it names is theirs.
    const otherSuit = 1 - 0.9 / Math.sqrt(Math.max(1, handSizeOf(opponent)));
    this.weigh(opponent, (other) => {
      const card = cardOf(this.codes.rules.deck, other);
      if (other === id || card.kind === 'abaddon') return 1;
      const legal = secondCard || matches(this.codes.rules, call, other);
      if (played.kind === 'abaddon') return (legal ? PASSED_OVER : 1) * (card.suit === suit ? 1 : otherSuit);
      if (!legal || card.points < played.points) return 1;
      return card.points === played.points ? 0.5 : PASSED_OVER;
    });
  }

  /** Puts the card in the oldest slot that could have held it, which leaves the most room for the cards to come. */
  private reveal(holder: Opponent, card: CardId): void {
    const code = this.codes.of(card);
    const free = holder.slots.filter((slot) => slot.played === null);
    const slot = free.find(({ odds }) => odds[code] !== RULED_OUT) ?? free[0];
    if (slot) slot.played = card;
    for (const opponent of this.opponents.values()) {
      if (opponent !== holder) for (const { odds } of opponent.slots) odds[code] = 0;
    }
  }

  /** Takes in a move that says something of every card that the opponent then held. */
  private weigh({ slots }: Opponent, likelihood: (card: CardId) => number): void {
    for (const card of this.unseen) {
      const factor = likelihood(card);
      if (factor === 1) continue;
      const code = this.codes.of(card);
      for (const { odds } of slots) odds[code] = Math.max(RULED_OUT, (odds[code] ?? 0) * factor);
    }
  }

  private newSlot(seat: Seat): Slot {
    return { seat, odds: this.evenOdds(), played: null };
  }

  /** The odds for a card about which nothing is known but that it has not been seen. */
  evenOdds(): Float64Array {
    const odds = new Float64Array(CODES);
    for (const card of this.unseen) odds[this.codes.of(card)] = 1;
    return odds;
  }

  private call(): Call {
    return { discardPile: this.discardPile, suit: this.suit };
  }
}

function handSizeOf({ known, slots }: Opponent): number {
  return known.size + slots.filter((slot) => slot.played === null).length;
}
