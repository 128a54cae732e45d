import { EventEmitter } from 'node:events';
import { textsOf } from '../dist/src/playground/stand-in/components.js';
import { controlsLike } from './crowd.mjs';

/** The seat list, which the board and every hand show alike, and which every move changes. */
const seatListOf = (message) =>
  textsOf(message.components)
    .join('\n')
    .match(/^[▶▫].*/gm)
    ?.join() ?? null;

/** Times each tap until its table's board and every hand show the position after it, or a later one. */
export class Lag extends EventEmitter {
  /** In the order in which they finished. */
  times = [];
  #shown = new Map();
  #waiting = new Set();

  constructor(crowd) {
    super();
    crowd.on('tap', (table, { ownerId }) => {
      this.#waiting.add({ table, ownerId, control: table.tapped, startMs: performance.now(), positions: new Set() });
    });
    crowd.on('message', (table, message) => this.#see(table, message));
  }

  /** How many taps have messages that are still behind. */
  get backlog() {
    return this.#waiting.size;
  }

  #see(table, message) {
    if (!this.#shown.has(table)) this.#shown.set(table, new Map());
    const shown = this.#shown.get(table);
    const seats = seatListOf(message);
    const known = shown.get(message.ownerId);
    if (known?.id !== message.id && (seats === null || BigInt(message.id) < BigInt(known?.id ?? 0))) return;
    shown.set(message.ownerId, { id: message.id, seats });
    for (const tap of this.#waiting) if (tap.table === table) this.#check(tap, message, seats, shown);
  }

  #check(tap, message, seats, shown) {
    const isOld = controlsLike(message, /^move:/).some(({ custom_id }) => custom_id === tap.control);
    if (message.ownerId === tap.ownerId && !isOld) tap.positions.add(seats);
    if (tap.positions.size === 0) return;
    tap.behind ??= new Set([null, ...tap.table.users.map(({ id }) => id)]);
    for (const [ownerId, { seats: theirs }] of shown) {
      // A board without a seat list has become its round's scores.
      if (theirs === null || tap.positions.has(theirs)) tap.behind.delete(ownerId);
    }
    if (tap.behind.size > 0) return;
    this.#waiting.delete(tap);
    this.times.push(performance.now() - tap.startMs);
    this.emit('current');
  }
}
