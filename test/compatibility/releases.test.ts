import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { replayOnePath } from '../../src/games/onepath/replay.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { fileOf, Player, textOf } from '../support/player.js';
import { tempFolder } from '../support/process.js';
import { runOf } from '../support/runs.js';
import { playUntil, tableOf } from '../support/tables.js';
import { VirtualClock } from '../support/virtual-clock.js';
import { stepOf, writeRelease } from './write.js';

// The files in releases/ never change. `RELEASE=1.1.0 npx vitest run test/compatibility` adds a new release's.
const RELEASES = fileURLToPath(new URL('releases', import.meta.url));
const released = readdirSync(RELEASES).flatMap((name) => name.match(/^(.*)\.db$/)?.[1] ?? []);

/** The buttons that every release left on these tables, each of which must be found and answered. */
const OLD_BUTTONS = {
  'table paused': ['resume', 'hand'],
  'table naming a suit': ['move', 'hand'],
  'table resurrecting': ['move', 'hand'],
  'table on a second card': ['move', 'hand'],
  'table with a leaver and a latecomer': ['move', 'resume', 'hand'],
  'table in a DM': ['move', 'hand'],
  'table solo': ['move'],
  'Game night': ['move', 'hand'],
  'table with house rules and a deck': ['move', 'hand'],
  'table playing': ['move', 'hand'],
  'table in its lobby': ['start', 'resume'],
};

async function open(stem) {
  const { nowMs, shown } = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
  const databasePath = join(tempFolder(), 'viajero.db');
  copyFileSync(`${stem}.db`, databasePath);
  const stored = new Database(databasePath);
  const tokens = stored.serialize().includes('interaction-token');
  stored.close();
  const clock = new VirtualClock(nowMs + 10 * MINUTE_MS);
  const club = await openClub({ databasePath, clock, standIn: { saved: JSON.stringify(shown) } });
  return {
    club,
    tokens,
    rooms: shown.channels.filter(({ name, messages }) => messages.length > 0 && !name.startsWith('night')),
  };
}

/** Those who have a private screen in the channel, or ran a command there. */
function playersIn(club, { id, messages }) {
  const userIds = new Set(messages.flatMap(({ ownerId, origin }) => ownerId ?? origin?.userId ?? []));
  return [...userIds].map((userId) => new Player(club, club.discord.user(userId), club.discord.channel(id)));
}

async function finishRun(club, room) {
  const [player] = playersIn(club, room);
  const [old] = room.messages;
  let message = await player.use(stepOf(old) ?? controlsOf(old)[0], old);
  while (stepOf(message)) message = await player.use(stepOf(message), message);
  expect(runOf(club, message).status, room.name).toMatch(/victory|defeat/);
}

async function finishTable(club, room, buttons) {
  const players = playersIn(club, room);
  const buttonIds = room.messages.flatMap(controlsOf).map(({ custom_id }) => custom_id);
  const id = Math.max(...buttonIds.map((buttonId) => Number(buttonId.split(':')[1])));
  const tapped = [];
  const tapOld = async (action) => {
    for (const old of room.messages) {
      const button = controlsOf(old).find(({ custom_id }) => custom_id.startsWith(`${action}:${id}:`));
      if (!button) continue;
      const answer = await (players.find((player) => player.id === old.ownerId) ?? players[0]).use(button, old);
      expect(textOf(answer), `${room.name}: ${button.custom_id}`).not.toContain('I do not know that button');
      tapped.push(action);
    }
  };
  const before = tableOf(club, id);
  await tapOld('move');
  if (buttonIds.some((buttonId) => buttonId.startsWith(`move:${id}:${before.revision}:`))) {
    expect(tableOf(club, id).play, room.name).not.toEqual(before.play);
  }
  if (!before.play) await tapOld('start');
  await tapOld('resume');
  for (const action of before.ending ? ['table-record', 'finale-more'] : ['hand']) await tapOld(action);
  expect(tapped, room.name).not.toEqual([]);
  expect(tapped, room.name).toEqual(expect.arrayContaining(buttons?.[room.name] ?? []));
  // A backup holds no tokens, so a hand stands still until its owner asks for it.
  for (const player of players) if (!tableOf(club, id).ending) await player.run('/onepath hand');
  const finale = () =>
    players[0].messages.findLast((message) =>
      RegExp(`(finale-more|table-record):${id}:`).test(JSON.stringify(message)),
    );
  await playUntil(club, players, () => tableOf(club, id).ending && finale());

  const { ending, play } = tableOf(club, id);
  const page = controlsOf(finale()).some(({ label }) => label === 'Record')
    ? finale()
    : await players[0].tap('More', finale());
  const { result } = replayOnePath(fileOf(await players[0].tap('Record', page)));
  expect(['played-out', 'deserted'], room.name).toContain(ending.reason);
  expect(result, room.name).toMatchObject({ status: 'finished', totals: play.game.totals });
}

async function playOut(stem, buttons) {
  const { club, tokens, rooms } = await open(stem);
  const [reader] = playersIn(
    club,
    rooms.find(({ name }) => name === 'run won'),
  );
  expect(textOf(await reader.run('/sendero leaderboard'))).toMatch(/100 Relics.*survived\n.*50 Relics/);
  expect(textOf(await reader.run('/onepath leaderboard'))).toMatch(/🥇 P\d.* · \*\*1[01][1-9]\d\*\* · \d game/);
  // The newest first, since they have the shortest clocks.
  for (const room of rooms.toReversed())
    await (room.name.startsWith('run') ? finishRun : finishTable)(club, room, buttons);
  await club.wait(MINUTE_MS);
  expect(club.bot.health().open).toMatchObject({ night: 0, table: 0 });
  return { tokens, games: rooms.length, errors: club.log.lines.filter((line) => JSON.parse(line).level >= 50) };
}

describe('a database with a game in every phase', () => {
  const whole = { tokens: false, errors: [] };

  it.each(released)(
    'from release %s plays to the end from its old buttons',
    async (release) => {
      const buttons = { ...OLD_BUTTONS, 'table ended': [/^1\.[01]\./.test(release) ? 'table-record' : 'finale-more'] };
      expect(await playOut(join(RELEASES, release), buttons)).toEqual({
        ...whole,
        games: release === '1.0.0' ? 17 : 22,
      });
    },
    240_000,
  );

  it('from this checkout does too', async () => {
    const stem = process.env.RELEASE ? join(RELEASES, process.env.RELEASE) : join(tempFolder(), 'next');
    await writeRelease(stem);
    expect(await playOut(stem)).toEqual({ ...whole, games: 22 });
  }, 240_000);
});
