import { textsOf } from '../dist/src/playground/stand-in/components.js';
import { controlsLike } from './crowd.mjs';

const ON_A_HAND = /(\w+):\u00a0\**(\d+)/g;
const ON_A_BOARD = /^(?:▶️|▫️) \**(\w+)\** · (?:⚠️|(\d+))/gmu;

/** Each player's count of cards, which the board and every hand show, or null in a lobby and on a screen of scores. */
function positionOf(message, { users }) {
  const text = textsOf(message.components).join('\n');
  const reader = users.find(({ id }) => id === message.ownerId)?.name;
  const order = text.split('\n').find((line) => line.includes(' › ')) ?? '';
  const seats = [...(reader ? order.matchAll(ON_A_HAND) : text.matchAll(ON_A_BOARD))];
  const counts = seats.map(([, name, cards = 1]) => `${name === 'You' ? reader : name} ${cards}`);
  if (counts.length === users.length) return counts.sort().join();
  if (
    controlsLike(message, /^(leave|start|scores|rematch):|:next$/).length > 0 ||
    /went out|emptied \w+ hand/.test(text)
  )
    return null;
  throw new Error(`The benchmark cannot read this screen: ${text}`);
}

/** Times each tap until its table's hands, and its board, show the position after it or a later one. */
export class Lag {
  handTimes = [];
  boardTimes = [];
  #shown = new Map();
  #waiting = new Map();

  constructor(crowd) {
    crowd.on('tap', (table, ownerId, control) => {
      // Going on from a round's scores changes nobody else's screen.
      if (control.endsWith(':next')) return;
      const behind = new Set([null, ...table.users.map(({ id }) => id)]);
      const tap = { ownerId, control, startMs: performance.now(), positions: new Set(), behind };
      this.#waiting.set(table, [...(this.#waiting.get(table) ?? []), tap]);
    });
    crowd.on('message', (table, message) => this.#see(table, message));
  }

  /** How many taps have messages that are still behind. */
  get backlog() {
    return [...this.#waiting.values()].flat().length;
  }

  /** Starts the count afresh, and returns the times so far. */
  take() {
    return { hands: this.handTimes.splice(0), boards: this.boardTimes.splice(0) };
  }

  #see(table, message) {
    // A mention is neither a hand nor the board.
    if (message.content) return;
    const shown = this.#shown.get(table) ?? new Map();
    this.#shown.set(table, shown.set(message.ownerId, positionOf(message, table)));
    const taps = this.#waiting.get(table) ?? [];
    for (const tap of taps) this.#check(tap, message, shown);
    this.#waiting.set(
      table,
      taps.filter(({ behind }) => behind.size > 0),
    );
  }

  #check(tap, message, shown) {
    const { behind, positions, startMs } = tap;
    const isOld = () => controlsLike(message, /^move:/).some(({ custom_id }) => custom_id === tap.control);
    if (message.ownerId === tap.ownerId && !isOld()) positions.add(shown.get(tap.ownerId));
    if (positions.size === 0) return;
    const handsBehind = () => behind.size - (behind.has(null) ? 1 : 0);
    for (const [ownerId, position] of shown) {
      if ((position !== null && !positions.has(position)) || !behind.delete(ownerId)) continue;
      if (ownerId === null) this.boardTimes.push(performance.now() - startMs);
      else if (handsBehind() === 0) this.handTimes.push(performance.now() - startMs);
    }
  }
}
