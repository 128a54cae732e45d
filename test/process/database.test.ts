import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { textOf } from '../support/player.js';
import { eventually, spawnViajero } from '../support/process.js';
import { drawnBy, installation, refusalIn, step } from './support.js';

test('a database that is deleted under the bot is put back, and the game goes on after a restart', async () => {
  const { start, player, path } = await installation();
  const bot = await start();
  const ana = player('Ana');
  await ana.run('/sendero start');
  await step(ana);
  rmSync(dirname(path), { recursive: true });
  const ended = await bot.exited;
  expect(refusalIn(ended)).toMatch(/was deleted while the bot ran\. Every game was copied out and put back/);
  expect(ended.stdout).toMatch(/"level":50.*has been deleted under the running bot/);
  await start();
  await ana.run('/sendero start');
  expect(drawnBy(ana)).toBe(1);
});

test("another application's database is refused before logging in, unless it is handed over", async () => {
  const { start, run, player, path, discord, stored, options } = await installation();
  const first = await start();
  const ana = player('Ana');
  await ana.run('/onepath join');
  await first.stop();
  const owner = () => stored("SELECT value FROM meta WHERE key = 'application-id'");
  expect(owner()).toEqual([APPLICATION_ID]);
  new Database(path).exec("UPDATE meta SET value = '42' WHERE key = 'application-id'").close();

  expect(refusalIn(await run(['start']))).toMatch(/belongs to application 42.*--take-over/);
  expect((await run(['doctor'])).stdout).toMatch(/^FAIL +Application .*belongs to application 42/m);
  expect([discord.gateway.identifies, owner(), stored('SELECT status FROM tables')]).toEqual([1, ['42'], ['lobby']]);

  // The new bot cannot edit the old one's messages, and to the stand-in they are the same bot.
  const lobby = ana.with('Join');
  discord.deleteMessage(lobby);
  await spawnViajero(['start', '--take-over'], options()).printed(/now belongs to Viajero[^]*is ready/);
  await eventually(() => expect(ana.with('Join').id).not.toBe(lobby.id));
  expect(owner()).toEqual([APPLICATION_ID]);
});

test('forget erases a player, through a running bot or by itself, and names the backups', async () => {
  const { start, run, player, path, cwd, stored } = await installation();
  const [ana, ben] = [player('Anastasia'), player('Benedicto')];
  expect(refusalIn(await run(['forget', ana.user.id]))).toMatch(/^There is no database/);
  const bot = await start({ BACKUP_DIR: 'backups' });
  await bot.printed(/Saved the daily backup/);
  expect(readdirSync(join(cwd, 'backups'))).toEqual([expect.stringMatching(/^viajero-[\d-]+\.db$/)]);
  for (const each of [ana, ben]) await each.run('/sendero start');
  await ana.run('/onepath join');
  await ben.run('/onepath join');
  const holds = ({ user }) =>
    readdirSync(dirname(path)).some((name) => {
      const bytes = readFileSync(join(dirname(path), name));
      return bytes.includes(user.id) || bytes.includes(user.name);
    });

  const erased = await run(['forget', `<@${ana.user.id}>`]);
  expect(erased).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/^Erased[^]*\/backups\n/) });
  await eventually(() => expect([holds(ana), holds(ben)]).toEqual([false, true]));
  await eventually(() => expect(textOf(ben.with('Join'))).not.toContain('Anastasia'));
  expect((await bot.stop()).stdout).not.toContain(ana.user.id);

  expect(await run(['forget', ben.user.id])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Erased/) });
  expect([holds(ben), stored('SELECT id FROM runs')]).toEqual([false, []]);
  expect((await run(['forget', ben.user.id])).stdout).toContain('holds no game or score');
  expect(await run(['forget', 'Ben'])).toMatchObject({ code: 1, stderr: expect.stringContaining('17 to 20 digits') });
});
