import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openGame } from '../faults/support.js';
import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';
import { changeTable } from '../support/tables.js';

const screens = (player) => player.messages.map((message) => [message.id, textOf(message), labelsOf(message)]);

/** Taps every button of the message in turn, as the second tap of two, and says what came of that. */
async function slipOn(player, message) {
  const before = screens(player);
  const buttons = controlsOf(message).filter(({ label, disabled }) => label && !disabled);
  for (const button of buttons) await player.useAtOnce(button, message);
  const { answered, interactions } = player.club.discord.counts;
  return {
    tapped: buttons.length > 0,
    changed: !isDeepStrictEqual(screens(player), before),
    unanswered: interactions - answered,
  };
}

const IGNORED = { tapped: true, changed: false, unanswered: 0 };

test.each(['My hand', 'More', 'Lock'])('what %s brings up ignores the second tap of two', async (label) => {
  const { ana } = await openGame();
  expect(await slipOn(ana, await ana.tap(label))).toEqual(IGNORED);
});

test('so does the hand that Start deals on a new message', async () => {
  const club = await openClub();
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  const lobby = await ana.run('/onepath join');
  await beto.tap('Join');
  changeTable(club, 1, (table) => (table.lot = 0));
  const hand = await ana.tap('Start', lobby);
  expect(ana.moves).not.toEqual([]);
  expect(await slipOn(ana, hand)).toEqual(IGNORED);
});

test('so does a run that is brought back', async () => {
  const club = await openClub();
  const ana = club.player('Ana');
  await ana.run('/sendero start');
  await ana.run('/sendero start trail:crossroads');
  expect(await slipOn(ana, await ana.tap('Continue that run'))).toEqual(IGNORED);
});

test('so does the run that Play again starts', async () => {
  const ana = (await openClub()).player('Ana');
  await loseWith(ana, []);
  expect(await slipOn(ana, await ana.tap('Play again'))).toEqual(IGNORED);
});

test('so does the daily trail that a shared message opens in private', async () => {
  const ana = (await openClub()).player('Ana').holds('ManageGuild');
  await ana.tap('Daily post here', await ana.run('/viajero play'));
  expect(await slipOn(ana, await ana.tap('Walk today’s trail'))).toEqual(IGNORED);
});

test('only that player is ignored, and only for half a second', async () => {
  const { club, ana, beto } = await openGame();
  const board = await ana.tap('Lock');
  const buttonOf = (start) => controlsOf(board).find(({ label }) => label?.startsWith(start));
  const { id } = beto.hand;
  await beto.useAtOnce(buttonOf('My hand'), board);
  expect(beto.hand.id).not.toBe(id);
  await club.wait(499);
  await ana.useAtOnce(buttonOf('Unlock'), board);
  expect(ana.with('Unlock')).toBeDefined();
  await club.wait(1);
  await ana.useAtOnce(buttonOf('Unlock'), board);
  expect(ana.with('Unlock')).toBeUndefined();
});
