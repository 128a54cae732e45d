import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { Bot } from '../../src/discord/bot.js';
import { BUTTONS, HOSTED } from '../../src/handlers/index.js';
import { serveStandIn } from '../../src/playground/stand-in/server.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { serve } from '../../src/running/serve.js';
import { openStore } from '../../src/store/open.js';
import * as games from '../../src/workers/game-reviewer.js';
import * as runs from '../../src/workers/run-reviewer.js';
import { connect, deliver, registerCommands } from './direct.js';
import { fileJobs } from './files.js';
import { memoryLog } from './logs.js';
import { Player } from './player.js';
import { tempFolder } from './process.js';
import { VirtualClock } from './virtual-clock.js';

export const BEAT_MS = 1500;

/** A picture's description stands for its bytes, so that a test can read what it shows. */
const describe = async (picture) => Buffer.from(JSON.stringify(picture));

/**
 * The bot and a stand-in with one server, on a clock that the test moves. With `client`, they talk through discord.js
 * on loopback; otherwise directly, where `intercept` can make requests hang or fail. The test fails if the stand-in
 * refuses anything that is the bot's fault.
 */
export async function openClub({ client = false, locale = 'en-US', databasePath, ...options } = {}) {
  const clock = options.clock ?? new VirtualClock();
  const discord = new StandIn({ clock: { ...clock, now: clock.elapsed }, ...options.standIn });
  discord.userInstalls = options.userInstalls ?? false;
  const guild = [...discord.state.guilds.values()][0] ?? discord.addGuild({ locale });
  const club = new Club({ clock, discord, guild, channel: discord.addChannel(guild) }, options);
  club.decksPath = options.decksPath;
  club.databasePath = databasePath ?? join(tempFolder(), 'viajero.db');
  if (client) club.server = await serveStandIn(discord);
  else registerCommands(discord);
  onTestFinished(async () => {
    await club.stop();
    await club.server?.close();
    expect(discord.mistakes).toEqual([]);
    expect(club.log.lines.filter((line) => /RangeError|TypeError|ReferenceError/.test(line))).toEqual([]);
  });
  await club.start();
  return club;
}

class Club {
  log = memoryLog();
  intercept = null;
  #seeds = 0;
  #parts;
  #stop = null;

  constructor(world, { seed = 'club', beatMs = BEAT_MS, paint = describe, think = async () => null, ...given }) {
    Object.assign(this, world);
    const newSeed = () => `${seed}-${this.#seeds++}`;
    const { reviewRun = async (run) => runs.reviewRun(run), reviewGame = async (game) => games.reviewGame(game) } =
      given;
    this.#parts = {
      clock: this.clock,
      giveWay: given.giveWay ?? (async () => {}),
      logger: this.log.logger,
      beatMs,
      newSeed,
      paint,
      jobs: { think, reviewRun, reviewGame },
    };
  }

  player(name, details = {}) {
    return new Player(this, this.discord.addUser({ name, ...details }), this.channel);
  }

  async start() {
    await (this.server ? this.#startClient() : this.#startDirect());
    await this.settle();
  }

  /** Directly, this is a crash: nothing under way is finished. */
  async stop() {
    await this.#stop?.();
    this.#stop = null;
  }

  async restart(downMs = 0) {
    await this.stop();
    await this.clock.advance(downMs);
    await this.start();
  }

  /** Lets everything happen that takes no time. */
  settle() {
    return this.wait(0);
  }

  wait(ms) {
    return this.clock.advance(ms, this.server ? () => this.#drain() : nextTurn);
  }

  async #startClient() {
    const { discord, server, databasePath } = this;
    const settings = {
      decksPath: this.decksPath,
      token: discord.token,
      apiUrl: server.apiUrl,
      databasePath,
      beatMs: this.#parts.beatMs,
    };
    const { bot, store, stop } = await serve({ ...this.#parts, settings, freeLogins: true });
    Object.assign(this, { bot, store });
    const receive = bot.receive.bind(bot);
    bot.receive = (packet) => (packet.t === 'ECHO' ? this.echoed() : receive(packet));
    this.#stop = stop;
  }

  /** The gateway keeps its order, so once an echo has reached the bot, so has all before it. */
  async #drain() {
    if (!this.#stop) return;
    await new Promise((resolve) => {
      this.echoed = resolve;
      this.discord.events.emit('dispatch', { type: 'ECHO', guildId: null, data: {} });
    });
    await this.bot.idle();
  }

  #startDirect() {
    const { discord } = this;
    const { store, db, close } = openStore(this.databasePath);
    // No test cuts the power, so none need wait for the disk.
    db.pragma('synchronous = OFF');
    let alive = true;
    const never = new Promise(() => {});
    const clock = {
      now: this.clock.now,
      elapsed: this.clock.elapsed,
      after: (ms, callback) => this.clock.after(ms, () => alive && callback()),
    };
    const http = async (request, signal) => {
      await Promise.resolve();
      if (!alive) return never;
      const proceed = () => deliver(discord, request);
      const timedOut = new Promise((resolve) => signal.addEventListener('abort', () => resolve({ kind: 'unknown' })));
      const reply = await Promise.race([this.intercept ? this.intercept(request, proceed) : proceed(), timedOut]);
      return alive ? reply : never;
    };
    const bot = new Bot({
      ...this.#parts,
      clock,
      store,
      http,
      commands: COMMANDS,
      buttons: BUTTONS,
      hosted: HOSTED,
      jobs: { ...fileJobs(discord), ...this.#parts.jobs },
    });
    Object.assign(this, { bot, store, db, disconnect: connect(discord, bot) });
    this.#stop = async () => {
      this.disconnect();
      alive = false;
      await nextTurn();
      close();
    };
  }
}
