import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { controlsOf } from '../dist/src/playground/stand-in/interactions.js';
import { pick, seededRandom } from '../dist/src/random.js';

const NAMES = ['Ana', 'Bruno', 'Carmen', 'Diego'];
const TABLES_PER_SERVER = 10;
const OPENED_AT_ONCE = 8;

export const controlsLike = (message, pattern) =>
  controlsOf(message).filter(({ custom_id, disabled }) => !disabled && pattern.test(custom_id));

/** The controls that take a game forward. */
export const movesOf = (message) => controlsLike(message, /^(move:(?!.*:back$)|trail:|again:)/);

/** Players who know only what their screens show. Each table, or run of Sendero, has a channel to itself. */
export class Crowd extends EventEmitter {
  /** The tables that wait for a tap, longest first, each with the message to tap. */
  offers = new Map();
  tables = new Map();
  random = seededRandom('crowd');
  #guild = null;

  constructor(hall) {
    super();
    this.hall = hall;
    hall.discord.events.on('message', (message, change) => {
      const table = this.tables.get(message.channelId);
      if (table && change !== 'deleted') this.#see(table, message);
    });
  }

  /** Opens `count` tables and starts their games. */
  async open(count, { humans = 4, computers = [], command = '/onepath join limit:1000' } = {}) {
    const { discord } = this.hall;
    const tables = Array.from({ length: count }, () => {
      if (this.tables.size % TABLES_PER_SERVER === 0) this.#guild = discord.addGuild();
      const users = NAMES.slice(0, humans).map((name) => discord.addUser({ name }));
      const table = { channel: discord.addChannel(this.#guild), users, computers, command, tapped: null };
      this.tables.set(table.channel.id, table);
      return table;
    });
    const queue = tables.values();
    const opener = async () => {
      for (const table of queue) await this.start(table);
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));
    return tables;
  }

  async start({ channel, users: [host, ...guests], computers, command }) {
    const { hall } = this;
    const { answer: lobby } = await hall.command(host, channel, command);
    const [start] = controlsLike(lobby, /^start:/);
    if (!start) return;
    for (const guest of guests) await hall.command(guest, channel, command);
    for (const level of computers)
      await hall.use(host, lobby, controlsLike(lobby, RegExp(`^add-computer:.*${level}`))[0]);
    await hall.use(host, lobby, start);
  }

  /** Makes a random move at a table that waits for one: by default, the one that has waited longest. */
  tap(table = this.offers.keys().next().value) {
    const message = this.offers.get(table);
    this.offers.delete(table);
    const control = pick(movesOf(message), this.random);
    table.tapped = control.custom_id;
    this.emit('tap', table, message);
    return this.hall.use(message.ownerId ? { id: message.ownerId } : table.users[0], message, control);
  }

  /** Taps at the given rate, however slow the answers are. Returns each tap's time to its answer. */
  async play(perSecond, seconds) {
    const tap = () => (this.offers.size > 0 ? this.tap() : null);
    return (await arrivals(perSecond, seconds, tap)).flatMap((result) => result?.ms ?? []);
  }

  #see(table, message) {
    const moves = movesOf(message);
    if (moves.length > 0 && !moves.some(({ custom_id }) => custom_id === table.tapped)) this.offers.set(table, message);
    else if (this.offers.get(table)?.id === message.id) this.offers.delete(table);
    this.emit('message', table, message);
  }
}

/** Calls `act` at random moments, as players who know nothing of each other would. Every call has the same moments. */
export async function arrivals(perSecond, seconds, act) {
  const random = seededRandom('arrivals');
  const moments = Array.from({ length: Math.round(perSecond * seconds) }, () => random() * seconds * 1000);
  const startMs = performance.now();
  const results = [];
  for (const atMs of moments.sort((a, b) => a - b)) {
    const waitMs = startMs + atMs - performance.now();
    if (waitMs > 0) await pause(waitMs);
    const result = Promise.resolve(act());
    // A failure is reported below, once the rest have been made.
    result.catch(() => {});
    results.push(result);
  }
  return Promise.all(results);
}
