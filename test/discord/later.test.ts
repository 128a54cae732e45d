import { expect, onTestFinished, test } from 'vitest';
import { later, replace, reply } from '../../src/discord/incoming/interaction.js';
import { BUTTONS } from '../../src/handlers/index.js';
import { Refusal } from '../../src/play/refusal.js';
import { notice } from '../../src/views/notice.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';

/** Taps a menu of the rules, whose handler has been swapped for one that waits for `ms`. */
async function tapAndWait(ms, finish, progress = null) {
  const real = BUTTONS['sendero-page'];
  onTestFinished(() => void Object.assign(BUTTONS, { 'sendero-page': real }));
  const work = () => new Promise((resolve) => club.clock.after(ms, () => resolve('Ready')));
  Object.assign(BUTTONS, { 'sendero-page': () => later(work(), finish, progress) });
  const club = await openClub();
  const ana = club.player('Ana');
  const rules = await ana.run('/sendero rules');
  const requests = [];
  club.intercept = (request, proceed) => {
    requests.push(`${request.method} ${request.route.split('/')[1]}`);
    return proceed();
  };
  await club.wait(1000);
  const button = /"(sendero-page:[^"]*)"/.exec(JSON.stringify(rules.components))[1];
  if (JSON.stringify(rules.components).includes('"options"')) club.discord.pick(ana.user, rules, button, 'summary');
  else club.discord.press(ana.user, rules, button);
  await club.wait(2000);
  return { club, ana, requests };
}

test('quick work is the answer itself', async () => {
  const { ana, requests } = await tapAndWait(100, (_, value) => replace(notice(value)));
  expect(ana.messages.map(textOf)).toEqual(['Ready']);
  expect(requests).toEqual(['POST interactions']);
});

test('slow work is acknowledged in time, and follows in an edit', async () => {
  const { club, ana, requests } = await tapAndWait(9000, (_, value) => replace(notice(value)));
  expect(requests).toEqual(['POST interactions']);
  await club.wait(7000);
  expect(requests).toEqual(['POST interactions', 'PATCH webhooks']);
  expect(ana.messages.map(textOf)).toEqual(['Ready']);
});

test('the result, with a binary file, takes the place of the progress screen', async () => {
  const data = Uint8Array.of(0, 255, 200);
  const finish = (_, value) => reply({ ...notice(value), file: { name: 'cards.pdf', data } });
  const { club, ana } = await tapAndWait(9000, finish, notice('Working'));
  const { id } = ana.sees('Working');
  await club.wait(7000);
  expect(ana.sees('Ready').id).toBe(id);
  expect([...ana.sees('Ready').attachments[0].data]).toEqual([...data]);
});

test('so does a refusal', async () => {
  const finish = () => {
    throw new Refusal('game-gone');
  };
  const { club, ana } = await tapAndWait(9000, finish, notice('Working'));
  await club.wait(7000);
  expect(ana.messages).toHaveLength(2);
  expect(ana.sees('Working')).toBeUndefined();
});
