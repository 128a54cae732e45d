import { expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { ScriptedPlayers } from '../../src/playground/scripted.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';

async function openNight() {
  const club = await openClub({ beatMs: 500 });
  const organiser = club.player('Ana').holds('ManageEvents');
  await organiser.run('/onepath night rounds:1 pace:slow');
  const script = () => {
    const scripted = new ScriptedPlayers(club.discord);
    onTestFinished(() => scripted.stop());
    return scripted;
  };
  return { club, organiser, script };
}

test('scripted players join a night and play it to a champion, through a restart of the playground', async () => {
  const { club, organiser, script } = await openNight();
  const first = script();
  for (const count of [3, 4]) first.join(club.channel, count, 'en-US');
  await club.settle();
  await organiser.tap('Start');
  await club.wait(5000);
  first.stop();
  script().start();
  const title = /is the champion|share the title/;
  // At the slow pace no turn runs out, so every move is theirs.
  for (let minutes = 0; minutes < 15 && !organiser.sees(title); minutes++) await club.wait(MINUTE_MS);
  expect(textOf(organiser.sees(title))).toContain('7 players');
  expect(club.discord.threadsOf(club.channel)).toHaveLength(3);
});

test('there are 48 of them at most', async () => {
  const { club, script } = await openNight();
  const scripted = script();
  const join = (count) => () => scripted.join(club.channel, count, 'en-US');
  for (const count of [0, 1.5, 49]) expect(join(count)).toThrow('from 1 to 48');
  join(48)();
  expect(join(1)).toThrow('Every scripted player has joined');
  await club.settle();
});
