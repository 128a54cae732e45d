import { below, type Random, shuffled } from '../../../random.js';
import type { CardId } from '../cards.js';
import type { SeatView } from '../game.js';
import type { RoundEvent } from '../round.js';
import type { Codes } from './codes.js';
import * as constants from './codes.js';
import { Memory } from './memory.js';
import { Playout } from './playout.js';

const { CODES } = constants;

/** Swaps tried for each slot before the first guess, to forget the arbitrary start. */
const SETTLING_SWAPS = 200;

/**
 * Guesses where the unseen cards lie, each layout about as often as it explains what was seen. It walks from one guess
 * to the next by swapping two cards, and keeps a swap by the Metropolis rule. Cards that opponents have played take
 * part too, because which slot a card left decides what is known of those that remain.
 */
export class Guesser {
  /** The round without its unseen cards. */
  private readonly seen: Playout;
  /** The card in each place: first the opponents' slots, then the Draw Pile if its order is unknown. */
  private readonly cards: Uint8Array;
  /** A row of odds for each place. */
  private readonly odds: Float64Array;
  /** The player that each slot belongs to. */
  private readonly holders: Uint8Array;
  private readonly isUnseen: Float64Array;
  private readonly random: Random;

  constructor(codes: Codes, view: SeatView, history: readonly RoundEvent[], random: Random) {
    const codeOf = (card: CardId): number => codes.of(card);
    const memory = new Memory(codes, view, history);
    const slots = [...memory.opponents.values()].flatMap((opponent) => opponent.slots);
    const unseen = shuffled([...memory.unseen], random);
    const held = slots.flatMap((slot) => slot.played ?? unseen.pop() ?? []);
    this.random = random;
    this.seen = new Playout(codes);
    this.isUnseen = memory.evenOdds();
    this.cards = Uint8Array.from([...held, ...unseen], codeOf);
    this.holders = Uint8Array.from(slots, (slot) => view.seats.indexOf(slot.seat));
    this.odds = new Float64Array(this.cards.length * CODES);
    for (const place of this.cards.keys()) this.odds.set(slots[place]?.odds ?? this.isUnseen, place * CODES);

    const { seen } = this;
    seen.players = view.seats.length;
    seen.turn = view.seats.indexOf(view.seat);
    seen.clockwise = view.clockwise;
    seen.phase = view.phase.kind;
    seen.call = codes.callOf(view.discardPile.at(-1), view.suit);
    seen.stack((memory.drawPile ?? unseen).map(codeOf), view.discardPile.map(codeOf));
    for (const card of view.hand) seen.give(seen.turn, codeOf(card));
    for (const [seat, { known, drawsSinceLacking }] of memory.opponents) {
      const player = view.seats.indexOf(seat);
      for (const card of known) seen.give(player, codeOf(card));
      for (const [suit, draws] of drawsSinceLacking.entries()) seen.setDrawsSinceLacking(player, suit, draws);
    }
    this.stir(SETTLING_SWAPS * slots.length);
  }

  /** Sets the table to the next guess. */
  guess(table: Playout): void {
    const { cards, holders, random } = this;
    this.stir(holders.length);
    table.copy(this.seen);
    table.luck = (random() * 2 ** 32) | 1;
    for (let slot = 0; slot < holders.length; slot++) {
      const card = cards[slot] ?? 0;
      if (this.isUnseen[card] === 1) table.give(holders[slot] ?? 0, card);
    }
    for (let depth = 0; depth < cards.length - holders.length; depth++) {
      const place = below(depth + 1, random);
      table.putAt(depth, table.cardAt(place));
      table.putAt(place, cards[holders.length + depth] ?? 0);
    }
  }

  private stir(swaps: number): void {
    const { cards, odds, random } = this;
    for (let swap = 0; swap < swaps; swap++) {
      const here = below(this.holders.length, random);
      const there = below(cards.length, random);
      const mine = cards[here] ?? 0;
      const theirs = cards[there] ?? 0;
      const swapped = (odds[here * CODES + theirs] ?? 0) * (odds[there * CODES + mine] ?? 0);
      if (swapped === 0) continue;
      const kept = (odds[here * CODES + mine] ?? 0) * (odds[there * CODES + theirs] ?? 0);
      if (swapped < kept && swapped < kept * random()) continue;
      cards[here] = theirs;
      cards[there] = mine;
    }
  }
}
