import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { systemClock } from '../../src/clock.js';
import { packagePath } from '../../src/files.js';
import { serveStandIn } from '../../src/playground/stand-in/server.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { Player } from './player.js';

/** The built `viajero`. */
export const VIAJERO = [process.execPath, packagePath('dist/src/cli/main.js')];

/** Waits, in real time, until the check stops throwing. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** An empty folder that goes when the test ends. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'viajero-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A stand-in on loopback with one server and channel, and the settings that point Viajero at it. `player` gives
 * someone whose taps wait, in real time, for their answers.
 */
export async function liveStandIn(options = {}) {
  const discord = new StandIn({ clock: systemClock, ...options });
  const server = await serveStandIn(discord);
  onTestFinished(() => server.close());
  const guild = discord.addGuild();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: server.apiUrl, BEAT_MS: '0' };
  const account = { token: discord.token, api: server.apiUrl };
  const channel = discord.addChannel(guild);
  const settle = () =>
    eventually(() => expect([...discord.state.interactions.values()].at(-1).answeredMs).not.toBeNull());
  // With BEAT_MS at 0, no tap is ever too soon.
  const bot = { guards: { leftMs: () => 0 } };
  const player = (name, where = channel) => new Player({ discord, settle, bot }, discord.addUser({ name }), where);
  return { discord, server, guild, channel, env, account, player };
}

/** Runs the built `viajero` in a process of its own, which sees none of this one's settings and ends with the test. */
export function spawnViajero(args, { env = {}, cwd = tempFolder(), command = VIAJERO } = {}) {
  if (env.DISCORD_TOKEN && !env.DISCORD_API_URL) throw new Error('A token needs the address of a stand-in');
  const [file, ...rest] = command;
  const child = spawn(file, [...rest, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  /** The first match in standard output, as soon as there is one. */
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        if (!pattern.test(output.stdout)) return;
        child.stdout.off('data', look);
        resolve(pattern.exec(output.stdout));
      };
      child.stdout.on('data', look);
      look();
      void exited.then(() =>
        reject(new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)),
      );
    });
  return { child, pid: child.pid, cwd, output, exited, stop, printed };
}

/** Runs `viajero` to its end: `{code, signal, stdout, stderr}`. */
export const runViajero = (args, options) => spawnViajero(args, options).exited;

/** `viajero start`, once it is serving. The same `cwd` gives the same database. */
export async function startViajero(options) {
  const bot = spawnViajero(['start'], options);
  await bot.printed(/Viajero is ready/);
  return bot;
}
