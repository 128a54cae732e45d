import { expect, test } from 'vitest';
import { openClub } from '../support/club.js';

test('while the painter is too busy the same words are not sent again, and the picture follows when it can', async () => {
  let busy = true;
  const club = await openClub({ paint: async () => (busy ? null : Buffer.from('picture')) });
  const run = await club.player('Ana').run('/sendero start');
  const { requests } = club.discord.counts;
  await club.wait(5000);
  expect(run.attachments).toEqual([]);
  expect(club.discord.counts.requests).toBe(requests);
  busy = false;
  await club.wait(10_000);
  expect(club.discord.current(run).attachments).toHaveLength(1);
  expect(club.discord.counts.requests).toBe(requests + 1);
});
