import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { systemClock } from '../dist/src/clock.js';

const BUILD = new URL('../dist/', import.meta.url);
const PROBE = new URL('probe.mjs', import.meta.url).href;
const GIVE_UP_MS = 4000;
const PINO_WARN = 40;

/**
 * Runs `work` with a stand-in on loopback and a folder for a bot's database. Fails if the bot made a mistake. Each build
 * meets the stand-in that it was written against.
 */
export async function withHall({ folder, profile, build = BUILD, delayMs = 0, ...options }, work) {
  const { StandIn } = await import(new URL('src/playground/stand-in/stand-in.js', build));
  const { serveStandIn } = await import(new URL('src/playground/stand-in/server.js', build));
  const discord = new StandIn({ clock: systemClock, historyLimit: 40, ...options });
  const server = await serveStandIn(discord);
  // Half on the way there, and half on the way back.
  if (delayMs > 0) server.intercept = async (_, proceed) => pause(delayMs / 2, await pause(delayMs / 2).then(proceed));
  const hall = new Hall(discord, server, mkdtempSync(join(folder, 'bot-')), profile, build);
  try {
    const result = await work(hall);
    const [mistake] = options.overloads ? [] : discord.mistakes;
    if (mistake) throw new Error(`The stand-in refused a request: ${JSON.stringify(mistake)}`);
    return result;
  } finally {
    await hall.stop();
    await server.close();
  }
}

class Hall {
  #waiting = new Map();
  #bot = null;

  constructor(discord, server, folder, profile, build) {
    Object.assign(this, { discord, server, folder, profile, build, databasePath: join(folder, 'viajero.db') });
    discord.events.on('answer', ({ id }) => this.#waiting.get(id)?.());
  }

  /** Starts a bot in its own process, by default `viajero start`, and waits until it is ready. */
  async start({ file = new URL('src/cli/main.js', this.build), env = {} } = {}) {
    const { discord, server, folder, databasePath, profile } = this;
    this.#bot = fork(new URL(file, import.meta.url), ['start'], {
      cwd: folder,
      env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: server.apiUrl, DATABASE_PATH: databasePath, ...env },
      execArgv: ['--import', PROBE, ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [])],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    await new Promise((resolve, reject) => {
      this.#bot.once('exit', (code) => reject(new Error(`The bot exited with code ${code}`)));
      createInterface(this.#bot.stdout).on('line', (line) => {
        if (line.includes('is ready')) resolve();
        else if (Number(/"level":(\d+)/.exec(line)?.[1]) >= PINO_WARN || /"level":"(warn|error|fatal)"/.test(line))
          console.error(line);
      });
    });
  }

  /** Waits until the bot has uploaded its emojis, which it does once in its life. */
  async emojisUploaded() {
    for (let count = -1; count !== this.discord.counts.requests; await pause(1500))
      count = this.discord.counts.requests;
  }

  async stop() {
    const bot = this.#bot;
    this.#bot = null;
    if (bot?.kill()) await once(bot, 'exit');
  }

  /** One question at a time. */
  async ask(ask, details = {}) {
    this.#bot.send({ ask, ...details });
    const [reply] = await once(this.#bot, 'message', { signal: AbortSignal.timeout(60_000) });
    return reply;
  }

  /** Calls `act`, which taps or runs a command, and waits until the stand-in has accepted the answer. */
  timed(act) {
    const startMs = performance.now();
    const interaction = act();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error('An interaction missed its 3 seconds: the load is past what this machine can take')),
        GIVE_UP_MS,
      );
      this.#waiting.set(interaction.id, () => {
        clearTimeout(timer);
        this.#waiting.delete(interaction.id);
        const answer = this.discord.current({ id: interaction.originalId, channelId: interaction.channelId });
        resolve({ ms: performance.now() - startMs, answer });
      });
    });
  }

  command(user, channel, line) {
    return this.timed(() => this.discord.command(user, channel, line));
  }

  /** Presses a button, or picks the first option of a menu. */
  use(user, message, { custom_id: id, options }) {
    const { discord } = this;
    return this.timed(() =>
      options ? discord.pick(user, message, id, options[0].value) : discord.press(user, message, id),
    );
  }

  /** How many moves of One Path Ends the bot has committed. */
  storedMoves() {
    const db = new Database(this.databasePath, { readonly: true });
    const count = db.prepare('SELECT count(*) FROM moves').pluck().get();
    db.close();
    return count;
  }

  /** Changes the running bot's database, as its own clock would in time. */
  write(sql) {
    new Database(this.databasePath).exec(sql).close();
  }

  /** Runs `work`, and adds to its result how much of a core the bot, its main thread and this process each took. */
  async metered(work) {
    const before = await this.ask('usage');
    const own = process.cpuUsage();
    const result = await work();
    const after = await this.ask('usage');
    const { user, system } = process.cpuUsage(own);
    const activeMs = after.active - before.active;
    const wallMs = activeMs + after.idle - before.idle;
    const shares = [(after.cpuMs - before.cpuMs) / wallMs, activeMs / wallMs, (user + system) / 1000 / wallMs];
    const [bot, main, standIn] = shares.map((share) => `${Math.round(share * 100)}%`);
    return {
      ...result,
      cpuMs: after.cpuMs - before.cpuMs,
      load: `the bot took ${bot} of a core (main thread busy ${main}), the stand-in ${standIn}`,
    };
  }
}
