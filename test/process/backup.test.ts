import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/files.js';
import { textOf } from '../support/player.js';
import { eventually, tempFolder } from '../support/process.js';
import { drawnBy, installation, refusalIn, step } from './support.js';

test('a backup of a running bot is restored, and Discord shows the games as they then were', async () => {
  const { start, run, player, discord, guild, stored } = await installation();
  const bot = await start();
  const [ana, ben] = [player('Ana'), player('Ben', discord.addChannel(guild))];
  await ana.run('/sendero start');
  await eventually(() => expect(stored('SELECT behind FROM messages')).toEqual([0]));
  expect(await run(['backup', 'saved/one.db'])).toMatchObject({ code: 0, stderr: '' });
  expect(refusalIn(await run(['backup', 'saved/one.db']))).toMatch(/already exists/);
  await step(ana);
  const lostLobby = await ben.run('/onepath join').then(() => ben.with('Join'));
  await eventually(() => expect(drawnBy(ana)).toBe(1));
  expect(refusalIn(await run(['restore', 'saved/one.db']))).toMatch(/^Another Viajero is serving/);
  await bot.stop('SIGKILL');

  expect(await run(['restore', 'saved/one.db'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/replaced/) });
  await start();
  await eventually(() => expect(drawnBy(ana)).toBe(0));
  await step(ana);
  await eventually(() => expect(drawnBy(ana)).toBe(1));
  await ben.run('/onepath join');
  expect(textOf(await ana.in(ben.channel).tap('Join', lostLobby))).toContain('That game is gone');
});

/** A copy of the built package with one more migration. */
function nextRelease() {
  const folder = tempFolder();
  for (const name of ['dist', 'locales', 'migrations', 'package.json']) {
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  }
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'migrations', '999-next.sql'), 'CREATE TABLE novelty (id INTEGER PRIMARY KEY)');
  return [process.execPath, join(folder, 'dist/src/cli/main.js')];
}

test('an upgrade backs up first and keeps the games, and that backup undoes it', async () => {
  const { start, run, player, path } = await installation();
  const ana = player('Ana');
  const old = await start();
  await ana.run('/sendero start');
  await old.stop();

  const upgraded = await start({}, nextRelease());
  const [, backup] = await upgraded.printed(/after saving it as ([^"]+)/);
  expect(readdirSync(dirname(path)).filter((name) => name.includes('version-'))).toHaveLength(1);
  await step(ana);
  await eventually(() => expect(drawnBy(ana)).toBe(1));
  await upgraded.stop();

  expect(refusalIn(await run(['start']))).toMatch(/written by a newer release/);
  expect(await run(['restore', backup])).toMatchObject({ code: 0 });
  await start();
  await eventually(() => expect(drawnBy(ana)).toBe(0));
});

test('with only a token, backups are made, outlast a missing database, and bring back nobody who was erased', async () => {
  const { start, run, player, path, stored } = await installation();
  const folder = join(dirname(path), 'backups');
  const [ana, ben] = [player('Anastasia'), player('Benedicto')];
  let bot = await start();
  const [, todays] = await bot.printed(/daily backup as ([^"]+)/);
  expect(dirname(todays)).toBe(folder);
  for (const each of [ana, ben]) await each.run('/sendero start');
  const good = join(folder, 'viajero-2020-01-01.db');
  await run(['backup', good]);
  await ana.run('/viajero forget');
  await ana.tap('Forget me');
  await bot.stop('SIGKILL');
  expect(readFileSync(join(folder, 'viajero-erased.txt'), 'utf8')).toMatch(/^\n\S+Z \w{32} \w{32}$/);

  rmSync(todays);
  for (const name of readdirSync(dirname(path))) if (name !== 'backups') rmSync(join(dirname(path), name));
  expect((await run(['doctor'])).stdout).toMatch(/^FAIL +Backups .*is missing/m);
  bot = await start({ BACKUP_KEEP: '1' });
  await bot.printed(/"level":50.*is missing.*viajero restore .*2020-01-01[^]*daily backup as/);
  await bot.stop();
  expect((await run(['restore', good])).stdout).toContain('now are again: 1');
  expect(stored('SELECT name FROM names')).toEqual(['Benedicto']);
  expect(readFileSync(path).includes(ana.id)).toBe(false);

  // What she does after her erasure is hers to keep.
  bot = await start({ BACKUP_DIR: 'off' });
  await ana.run('/sendero start');
  await bot.stop();
  await run(['backup', 'later.db']);
  await run(['restore', 'later.db']);
  expect(stored('SELECT name FROM names ORDER BY name')).toEqual(['Anastasia', 'Benedicto']);
});
