import type { Phase } from '../round.js';
import { MAX_SEATS } from '../rules.js';
import type { Codes } from './codes.js';
import * as constants from './codes.js';

const { ANY_CARD, CODES, highestBit, NAMED_SUIT, NO_CARD, WILD, WORDS } = constants;
const { CONFUSION, DESTRUCTION, GOOD_FORTUNE, NO_EFFECT, QUICKNESS } = constants;

/** Each player has a row of cells: the words of the hand, then these. */
const SIZE_CELL = WORDS;
const POINTS_CELL = WORDS + 1;
const DRAWS_CELL = WORDS + 2;
/** One for each suit, and one for Abaddons: how many the player holds. */
const COUNT_CELL = WORDS + 3;
/** One for each suit: the count of draws when the player last showed that it lacked the suit. */
const LACKED_CELL = COUNT_CELL + WILD + 1;
const ROW = LACKED_CELL + WILD;

const RING = 128;

/**
 * The rules of `round.ts` again, for the search: it changes in place, allocates nothing and trusts its caller.
 * Players are numbered from 0 with no gaps for seats that are out.
 */
export class Playout {
  private readonly cells = new Int32Array(MAX_SEATS * ROW);
  /** A refill keeps the order, so both piles are one queue: the Draw Pile from `top`, then the discards to `end`. */
  private readonly ring = new Uint8Array(RING);
  private top = 0;
  firstDiscard = 0;
  end = 0;
  players = 0;
  turn = 0;
  clockwise = true;
  call = ANY_CARD;
  phase: Phase['kind'] = 'playing';
  /** The state of the generator that breaks ties. Never 0. */
  luck = 1;

  constructor(readonly codes: Codes) {}

  copy(other: Playout): void {
    this.cells.set(other.cells);
    this.ring.set(other.ring);
    this.top = other.top;
    this.firstDiscard = other.firstDiscard;
    this.end = other.end;
    this.players = other.players;
    this.turn = other.turn;
    this.clockwise = other.clockwise;
    this.call = other.call;
    this.phase = other.phase;
    this.luck = other.luck;
  }

  /** Lays out both piles: the Draw Pile from its top, then the discards from the oldest. */
  stack(drawPile: readonly number[], discardPile: readonly number[]): void {
    this.ring.set([...drawPile, ...discardPile]);
    this.top = 0;
    this.firstDiscard = drawPile.length;
    this.end = drawPile.length + discardPile.length;
  }

  cardAt(place: number): number {
    return this.ring[place & (RING - 1)] ?? 0;
  }

  putAt(place: number, card: number): void {
    this.ring[place & (RING - 1)] = card;
  }

  give(player: number, card: number): void {
    this.shift(player, card, 1);
  }

  word(player: number, word: number): number {
    return this.cells[player * ROW + word] ?? 0;
  }

  /** The cards in one word that the player on turn may play, Abaddons apart. */
  playable(word: number): number {
    const call = this.phase === 'second-card' ? ANY_CARD : this.call;
    return this.word(this.turn, word) & (this.codes.follows[call * WORDS + word] ?? 0);
  }

  /** The dearest Abaddon of the player on turn, or `NO_CARD`. */
  wild(): number {
    if (this.countOfSuit(this.turn, WILD) === 0) return NO_CARD;
    let word = WORDS - 1;
    while (this.word(this.turn, word) === 0) word--;
    return word * 32 + highestBit(this.word(this.turn, word));
  }

  countOfSuit(player: number, suit: number): number {
    return this.cells[player * ROW + COUNT_CELL + suit] ?? 0;
  }

  handSize(player: number): number {
    return this.cells[player * ROW + SIZE_CELL] ?? 0;
  }

  penalty(player: number): number {
    return Math.max(0, this.cells[player * ROW + POINTS_CELL] ?? 0);
  }

  /** How many cards the player has gained since it last showed that it lacked the suit. */
  drawsSinceLacking(player: number, suit: number): number {
    return (this.cells[player * ROW + DRAWS_CELL] ?? 0) - (this.cells[player * ROW + LACKED_CELL + suit] ?? 0);
  }

  setDrawsSinceLacking(player: number, suit: number, draws: number): void {
    this.cells[player * ROW + LACKED_CELL + suit] = (this.cells[player * ROW + DRAWS_CELL] ?? 0) - draws;
  }

  after(player: number): number {
    if (this.clockwise) return player + 1 === this.players ? 0 : player + 1;
    return (player === 0 ? this.players : player) - 1;
  }

  /** A whole number from 0 to 255, by xorshift. */
  roll(): number {
    let luck = this.luck;
    luck ^= luck << 13;
    luck ^= luck >>> 17;
    this.luck = luck ^ (luck << 5);
    return this.luck >>> 24;
  }

  /** Makes a legal move for whoever is on turn. */
  apply(action: number): void {
    const player = this.turn;
    const phase = this.phase;
    if (action === NO_CARD && phase === 'playing') return this.drawOnTurn(player);
    this.phase = 'playing';
    this.turn = this.after(player);
    if (phase === 'resurrecting') this.take(player, action);
    else if (action !== NO_CARD) this.play(player, action);
  }

  private drawOnTurn(player: number): void {
    const { mayDraw, playDrawn } = this.codes.rules;
    if (!mayDraw) this.setDrawsSinceLacking(player, this.codes.suit[this.call] ?? 0, 0);
    const playsWhatMatches = playDrawn && !(mayDraw && this.hasMatch());
    this.draw(player);
    if (playsWhatMatches && this.hasMatch()) this.phase = 'drawn';
    else this.turn = this.after(player);
  }

  private hasMatch(): boolean {
    for (let word = 0; word < this.codes.tameWords; word++) if (this.playable(word) !== 0) return true;
    return this.countOfSuit(this.turn, WILD) > 0;
  }

  private play(player: number, action: number): void {
    const card = action & (CODES - 1);
    this.shift(player, card, -1);
    this.putAt(this.end++, card);
    this.call = card < this.codes.firstWild ? card : NAMED_SUIT + ((action / CODES) | 0);
    const effect = this.codes.effect[card] ?? NO_EFFECT;
    if (effect !== NO_EFFECT) this.applyEffect(player, effect);
    if (this.handSize(player) === 0) {
      this.phase = 'over';
      this.turn = player;
    }
  }

  private applyEffect(player: number, effect: number): void {
    if (effect === DESTRUCTION) {
      for (let victim = this.turn; victim !== player; victim = this.after(victim)) this.draw(victim);
    } else if (effect === QUICKNESS) this.turn = this.after(this.turn);
    else if (effect === CONFUSION) {
      this.clockwise = !this.clockwise;
      this.turn = this.players === 2 && this.codes.rules.reverseSkips ? player : this.after(player);
    } else if (effect === GOOD_FORTUNE || this.end - this.firstDiscard > 1) {
      this.phase = effect === GOOD_FORTUNE ? 'second-card' : 'resurrecting';
      this.turn = player;
    }
  }

  private take(player: number, card: number): void {
    let place = this.firstDiscard;
    while (place < this.end && this.cardAt(place) !== card) place++;
    for (this.end--; place < this.end; place++) this.putAt(place, this.cardAt(place + 1));
    this.give(player, card);
  }

  private draw(player: number): void {
    // Only the Call Card is left.
    if (this.top === this.end - 1) return;
    this.give(player, this.cardAt(this.top++));
    if (this.top >= this.firstDiscard) this.firstDiscard = this.end - 1;
    const draws = player * ROW + DRAWS_CELL;
    this.cells[draws] = (this.cells[draws] ?? 0) + 1;
  }

  private shift(player: number, card: number, sign: number): void {
    const { cells, codes } = this;
    const row = player * ROW;
    const count = row + COUNT_CELL + (codes.suit[card] ?? 0);
    cells[row + (card >> 5)] = (cells[row + (card >> 5)] ?? 0) ^ (1 << card);
    cells[count] = (cells[count] ?? 0) + sign;
    cells[row + SIZE_CELL] = (cells[row + SIZE_CELL] ?? 0) + sign;
    cells[row + POINTS_CELL] = (cells[row + POINTS_CELL] ?? 0) + Math.imul(sign, codes.points[card] ?? 0);
  }
}
