import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { controlsOf } from '../dist/src/playground/stand-in/interactions.js';
import { pick, seededRandom } from '../dist/src/random.js';

const NAMES = ['Ana', 'Bruno', 'Carmen', 'Diego'];
const TABLES_PER_SERVER = 10;
const RETRY_MS = 1000;

export const controlsLike = (message, pattern) =>
  controlsOf(message).filter(({ custom_id, disabled }) => !disabled && pattern.test(custom_id));

/** The controls that take a game forward. */
export const movesOf = (message) => controlsLike(message, /^(move:(?!.*:back$)|trail:|again:)/);

/** Players who know only what their screens show. Each table, or run of Sendero, has a channel to itself. */
export class Crowd extends EventEmitter {
  /** The players who have something to tap, longest first, each with their table and the message. */
  offers = new Map();
  tables = new Map();
  /** The last button that each player tapped. */
  #tapped = new Map();
  random = seededRandom('crowd');
  #guild = null;

  /** With `oldBoards`, each board is edited through the channel, as it is once a game is 15 minutes old. */
  constructor(hall, { oldBoards = false } = {}) {
    super();
    this.hall = hall;
    this.oldBoards = oldBoards;
    hall.discord.events.on('message', (message, change) => {
      const table = this.tables.get(message.channelId);
      if (table && change !== 'deleted') this.#see(table, message);
    });
  }

  /** Opens `count` tables and starts their games. */
  async open(count, { humans = 4, computers = [], command = '/onepath join limit:1000', atOnce = 8 } = {}) {
    const { discord } = this.hall;
    const tables = Array.from({ length: count }, () => {
      if (this.tables.size % TABLES_PER_SERVER === 0) this.#guild = discord.addGuild();
      const table = { channel: discord.addChannel(this.#guild), humans, computers, command };
      this.tables.set(table.channel.id, table);
      return table;
    });
    const queue = tables.values();
    const opener = async () => {
      for (const table of queue) await this.start(table);
    };
    await Promise.all(Array.from({ length: atOnce }, opener));
    return tables;
  }

  async start(table) {
    const { hall } = this;
    const { channel, computers, command } = table;
    // New players for each game, since one may open only so many in a minute.
    table.users = NAMES.slice(0, table.humans).map((name) => hall.discord.addUser({ name }));
    const [host, ...guests] = table.users;
    const { answer: lobby } = await hall.command(host, channel, command);
    const [start] = controlsLike(lobby, /^start:/);
    if (!start) return;
    for (const guest of guests) await hall.command(guest, channel, command);
    for (const level of computers) {
      const adds = RegExp(`^add-computer:.*${level}`);
      const [more] = controlsLike(lobby, /^table-settings:/);
      const page = controlsLike(lobby, adds).length > 0 ? lobby : (await hall.use(host, lobby, more)).answer;
      await hall.use(host, page, controlsLike(page, adds)[0]);
    }
    // The bot posts a deleted board again through the channel, and no token reaches that one.
    if (this.oldBoards) hall.discord.deleteMessage(lobby);
    await hall.use(host, lobby, start);
  }

  /** Makes a random move for a player who has one: by default, the one who has waited longest. */
  async tap(userId = this.offers.keys().next().value) {
    const { table, message } = this.offers.get(userId);
    const control = pick(movesOf(message), this.random);
    this.offers.delete(userId);
    this.#tapped.set(userId, control.custom_id);
    this.emit('tap', table, userId, control.custom_id);
    const result = await this.hall.use({ id: userId }, message, control);
    // The guard against double taps has ignored it, or the screen is still to follow.
    if (result.answer === message) setTimeout(() => this.#offerAgain(userId, table, message), RETRY_MS).unref();
    return result;
  }

  #offerAgain(userId, table, message) {
    if (this.hall.discord.current(message) !== message) return;
    this.#tapped.delete(userId);
    this.#see(table, message);
  }

  /** Taps at the given rate, however slow the answers are. Returns each tap's time to its answer. */
  async play(perSecond, seconds) {
    const tap = () => (this.offers.size > 0 ? this.tap() : null);
    return (await arrivals(perSecond, seconds, tap)).flatMap((result) => result?.ms ?? []);
  }

  #see(table, message) {
    const userId = message.ownerId ?? table.users[0].id;
    const moves = movesOf(message);
    if (moves.length > 0 && !moves.some(({ custom_id }) => custom_id === this.#tapped.get(userId))) {
      const isNew = !this.offers.has(userId);
      this.offers.set(userId, { table, message });
      if (isNew) this.emit('offer', userId);
    } else if (this.offers.get(userId)?.message.id === message.id) this.offers.delete(userId);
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
