import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { textOf } from '../support/player.js';
import { eventually } from '../support/process.js';
import { drawnBy, installation, nextMover, openTable, pageOf, play, step } from './support.js';

const never = new Promise(() => {});
const isAnswer = ({ path }) => path.includes('/callback');
const deadlineOn = (message) => Number(/<t:(\d+):R>/.exec(textOf(message))[1]);

/** The row of `moves` that a button asks for. Two make no move: an Abaddon's first tap, and Next round. */
function rowFor({ custom_id, options }) {
  const [, revision, move] = /^move:\d+:(\d+):(.*)$/.exec(custom_id);
  return options || /^(abaddon-\d+|next)$/.test(move) ? [] : [`${Number(revision) + 1} ${move}`];
}

async function midGame() {
  const site = await installation();
  const bot = await site.start();
  const players = [site.player('Ana'), site.player('Ben')];
  await openTable(players, 'Add hard', 'rounds:1');
  const tapped = await play(players, 2);
  let mover = await nextMover(players);
  while (rowFor(mover.moves[0]).length === 0) {
    tapped.push(...(await play(players, 1)));
    mover = await nextMover(players);
  }
  const rows = () => site.stored("SELECT revision || ' ' || move FROM moves ORDER BY revision");
  return { ...site, bot, players, tapped, mover, hand: mover.hand, move: mover.moves[0], rows };
}

test('SIGKILL between a move and its answer loses nothing, and the game is played to its end', async () => {
  const { bot, discord, server, players, tapped, mover, hand, move, rows, start, stored } = await midGame();
  await new Promise((resolve) => {
    server.intercept = (request) => {
      if (isAnswer(request)) resolve();
      return never;
    };
    discord.press(mover.user, hand, move.custom_id);
  });
  expect(await bot.stop('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });
  const saved = rows();
  expect(saved).toEqual(expect.arrayContaining([...tapped, move].flatMap(rowFor)));
  const board = textOf(mover.with('My hand'));

  server.intercept = null;
  const killedAtMs = Date.now();
  await start();
  await eventually(() => {
    expect(mover.moves).not.toContainEqual(move);
    expect(textOf(mover.with('My hand'))).not.toBe(board);
    expect(deadlineOn(mover.with('My hand'))).toBeGreaterThan(killedAtMs / 1000 + 58);
  });
  // The player saw no answer, and so taps the same button again.
  await mover.use(move, hand);
  tapped.push(move, ...(await play(players)));

  expect(players[0].sees('Final standings')).toBeDefined();
  expect(stored('SELECT status FROM tables')).toEqual(['ended']);
  expect(rows().slice(0, saved.length)).toEqual(saved);
  const played = rows();
  expect(tapped.flatMap(rowFor).filter((row) => !played.includes(row))).toEqual([]);
  // Only by trying the last tap's token can the bot learn that its answer never landed.
  expect(discord.mistakes.splice(0).filter(({ kind }) => kind !== 'not-yet-answered')).toEqual([]);
});

test('SIGTERM waits for an answer that is under way, and leaves one whole file', async () => {
  const { bot, discord, server, mover, hand, move, rows, path } = await midGame();
  let printedMeanwhile;
  server.intercept = async (request, proceed) => {
    if (!isAnswer(request)) return proceed();
    void bot.stop();
    await bot.printed(/Stopping/);
    // Long enough for a bot that did not wait to have gone.
    await pause(700);
    printedMeanwhile = bot.output.stdout;
    return proceed();
  };
  const tap = discord.press(mover.user, hand, move.custom_id);
  await eventually(() => expect(discord.fate(tap)).toBe('answered'));
  expect(printedMeanwhile).not.toContain('Stopped.');
  expect(await bot.exited).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Stopped.') });
  expect(discord.current(hand)).not.toEqual(hand);
  expect(existsSync(`${path}-wal`)).toBe(false);
  expect(rows()).toEqual(expect.arrayContaining(rowFor(move)));
});

test('SIGTERM ends the process though Discord has stopped answering', async () => {
  const { start, server, discord, player, stored } = await installation();
  const bot = await start();
  const ana = player('Ana');
  await new Promise((resolve) => {
    server.intercept = () => resolve() ?? never;
    discord.command(ana.user, ana.channel, '/sendero start');
  });
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(stored('SELECT status FROM runs')).toEqual(['playing']);
});

function lockDatabase(path) {
  const other = new Database(path).exec('BEGIN IMMEDIATE');
  return () => other.close();
}

function fillDisk(_path, pid) {
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  return () => limitFiles('unlimited');
}

test.each([
  { fault: 'a locked database', spoil: lockDatabase },
  ...(process.platform === 'linux' ? [{ fault: 'a disk that takes no more', spoil: fillDisk }] : []),
])('$fault refuses the move with an apology, and the same tap works afterwards', async ({ spoil }) => {
  const { start, run, player, path } = await installation();
  const bot = await start({ HEALTH_PORT: '0' });
  const ana = player('Ana');
  await ana.run('/sendero start');
  const mend = spoil(path, bot.pid);
  expect(textOf(await step(ana))).toContain('I could not save that');
  expect(drawnBy(ana)).toBe(0);
  const ready = await pageOf(bot, '/ready');
  expect(ready).toMatchObject({ status: 503, reasons: [expect.stringMatching(/^Moves cannot be saved/)] });
  expect(await pageOf(bot, '/health')).toMatchObject({ status: 200 });
  expect((await run(['doctor'], { HEALTH_PORT: ready.port })).stdout).toMatch(
    /^FAIL +Bot .*\n +Moves cannot be saved/m,
  );
  await bot.printed(/Moves cannot be saved/);
  mend();
  await eventually(async () => expect(await pageOf(bot, '/ready')).toMatchObject({ status: 200 }));
  await step(ana);
  await eventually(() => expect(drawnBy(ana)).toBe(1));
  expect(await bot.stop()).toMatchObject({ code: 0 });
});

test('answers that are all refused are named by the log, /ready and doctor, until ten in a row are taken', async () => {
  const { start, run, player, server, discord, stored } = await installation();
  const bot = await start({ HEALTH_PORT: '0' });
  const ana = player('Ana');
  const refusal = { status: 404, headers: {}, body: { code: 10062, message: 'Unknown interaction' } };
  server.intercept = (request, proceed) => (isAnswer(request) ? refusal : proceed());
  for (let taps = 0; taps < 5; taps++) discord.command(ana.user, ana.channel, '/viajero about');
  await bot.printed(/keep failing.*Unknown interaction/);
  expect(await pageOf(bot, '/ready')).toMatchObject({ status: 503, reasons: [expect.stringMatching(/keep failing/)] });
  await eventually(() => expect(stored("SELECT value FROM meta WHERE key = 'status'")[0]).toMatch(/keep failing/));
  expect((await run(['doctor'])).stdout).toMatch(/^FAIL +Bot .*\n +Answers to taps keep failing/m);
  server.intercept = null;
  for (let taps = 0; taps < 10; taps++) await ana.run('/viajero about');
  await eventually(async () => expect(await pageOf(bot, '/ready')).toMatchObject({ status: 200 }));
});

test('so is one answer in three, which doctor finds between two that work', async () => {
  const { start, run, player, server, discord, stored } = await installation();
  const bot = await start({ HEALTH_PORT: '0' });
  const ana = player('Ana');
  const refusal = { status: 404, headers: {}, body: { code: 10062, message: 'Unknown interaction' } };
  let answers = 0;
  server.intercept = (request, proceed) => (isAnswer(request) && ++answers % 3 === 0 ? refusal : proceed());
  for (let taps = 1; taps <= 14; taps++) {
    discord.command(ana.user, ana.channel, '/viajero about');
    await eventually(() => expect(answers).toBe(taps));
  }
  await bot.printed(/keep failing/);
  await eventually(() => expect(stored("SELECT value FROM meta WHERE key = 'status'")[0]).toMatch(/keep failing/));
  expect(await run(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +Bot .*\n +Answers to taps keep failing/m),
  });
  expect(await pageOf(bot, '/ready')).toMatchObject({ status: 503 });
});
