import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { reading } from '../../src/store/backup.js';
import { OUR_EMOJIS } from '../../src/views/emojis.js';
import { textOf } from '../support/player.js';
import { eventually, liveStandIn, runViajero, startViajero, tempFolder } from '../support/process.js';

/** A folder to run `viajero` in, and a stand-in for it to log in to. Each call can add settings of its own. */
export async function installation(standIn) {
  const live = await liveStandIn(standIn);
  // As after a first start, which spares each test the painting of them.
  for (const { name } of OUR_EMOJIS) {
    const id = live.discord.nextId();
    live.discord.state.emojis.set(id, { id, name, contentType: 'image/png', data: new Uint8Array() });
  }
  const cwd = tempFolder();
  const path = join(cwd, 'data', 'viajero.db');
  const options = (env, command) => ({ cwd, env: { ...live.env, ...env }, command });
  onTestFinished(() => expect(live.discord.mistakes).toEqual([]));
  return {
    ...live,
    cwd,
    path,
    options,
    start: (env, command) => startViajero(options(env, command)),
    run: (args, env, command) => runViajero(args, options(env, command)),
    stored: (sql) => reading(path, (db) => db.prepare(sql).pluck().all()),
  };
}

/** The one line with which a process gave up. There must be no stack trace anywhere. */
export function refusalIn({ code, stdout, stderr }) {
  expect(stderr).toMatch(/^.*\.\n$/);
  expect(stdout).not.toMatch(/\bat .*:\d+:\d+/);
  expect(code).toBe(1);
  return stderr;
}

/** What a bot that was started with HEALTH_PORT serves at a path, as JSON with the status added. */
export async function pageOf(bot, path) {
  const [url] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+\/health/);
  const response = await fetch(new URL(path, url));
  const text = await response.text();
  const isJson = response.headers.get('content-type') === 'application/json';
  return { status: response.status, port: new URL(url).port, ...(isJson ? JSON.parse(text) : { text }) };
}

/** A table of these players and one computer, by taps alone, so the first lead falls by lot. */
export async function openTable([host, ...guests], computer, options = '') {
  await host.run(`/onepath join ${options}`);
  for (const guest of guests) await guest.tap('Join');
  const lobby = host.with('Start');
  if (!host.with(computer)) await host.tap('More');
  await host.tap(computer);
  await host.tap('Start', lobby);
}

/** Waits for a player to have a choice on screen, and returns them, or null once the game is over. */
export const nextMover = (players) =>
  eventually(() => {
    if (players[0].with('Rematch')) return null;
    const mover = players.find(({ moves }) => moves.length > 0);
    if (!mover) throw new Error(`Nobody can move:\n${players[0].messages.map(textOf).join('\n---\n')}`);
    return mover;
  });

/** Everyone takes the first move that their hand offers, for so many taps or to the end. Returns what was tapped. */
export async function play(players, taps = Infinity) {
  const tapped = [];
  while (tapped.length < taps) {
    const mover = await nextMover(players);
    if (!mover) break;
    tapped.push(mover.moves[0]);
    await mover.use(mover.moves[0]);
  }
  return tapped;
}

/** How many cards of Sendero a player's screen says that they have drawn. The first screen gives no count. */
export const drawnBy = (player) => Number(/(\d+) of 54/.exec(textOf(player.sees('El Sendero')))?.[1] ?? 0);

/** Taps the first button of a run, which always moves it on. */
export function step(player) {
  const run = player.sees('El Sendero');
  return player.use(controlsOf(run)[0], run);
}
