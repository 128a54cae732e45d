import { describe, expect, it, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { readFailure } from '../../src/discord/rest/http.js';
import { OUR_EMOJIS } from '../../src/views/emojis.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { arrange, LONG_GAME, startTable } from '../support/tables.js';
import {
  FATES,
  isAnswer,
  isEdit,
  meddle,
  movesMade,
  openGame,
  playCard,
  takeMistakes,
  timeLeftMs,
  turnsShown,
} from './support.js';

const logged = (club, pattern) => club.log.lines.filter((line) => JSON.parse(line).level >= 30 && pattern.test(line));

/** A game whose board has outlived its tokens, so that it is edited through the channel. */
async function openOldGame(options) {
  const game = await openGame({ options: 'pace:slow', ...options });
  await game.club.wait(20 * MINUTE_MS);
  return game;
}

async function openTables(club, count) {
  const tables = [];
  for (let id = 1; id <= count; id++) {
    const channel = club.discord.addChannel(club.guild);
    const players = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name).in(channel));
    await startTable(players, { options: 'pace:slow' });
    await arrange(club, { ...LONG_GAME, id });
    await club.wait(200);
    tables.push(players);
  }
  return tables;
}

describe('a budget that runs short', () => {
  it('makes boards merge their edits and wait, while taps and hands stay prompt', async () => {
    const club = await openClub({ standIn: { rateLimits: true } });
    const { discord } = club;
    const tables = await openTables(club, 50);
    await club.wait(20 * MINUTE_MS);
    for (const player of tables.flat()) await player.run('/onepath hand');
    const edits = meddle(club, (request) => isEdit(request) && request.asBot);

    for (const seat of [0, 1]) for (const players of tables) await players[seat].use(players[seat].moves[0]);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(tables.filter(([, , cruz]) => cruz.moves.length === 0)).toEqual([]);
    expect(tables.filter(([ana]) => turnsShown(ana)[0] === 'Cruz')).toEqual([]);

    await club.wait(5 * SECOND_MS);
    expect(tables.map(([ana]) => turnsShown(ana)[0])).toEqual(tables.map(() => 'Cruz'));
    expect(edits.length).toBeLessThan(2 * tables.length);
    expect(discord.setbacks).toEqual([]);
  });
});

describe('a picture that stays', () => {
  it('is listed by its id and name, and not uploaded again', async () => {
    const { club, ana, beto } = await openGame();
    const [{ id, filename }] = beto.hand.attachments;
    const sent = [];
    meddle(club, (request) => request.route.includes('/webhooks') && sent.push(request) < 0);
    await playCard(ana);
    expect(sent.map(({ body, files }) => [body.attachments, files])).toContainEqual([[{ id, filename }], []]);
    expect(beto.hand.attachments.map((file) => file.id)).toEqual([id]);
  });

  it.for(['an edit', 'an answer'])('is uploaded afresh from then on, once %s is refused for it', async (first) => {
    const { club, discord, players, beto } = await openGame();
    discord.uploadsOnly = true;
    if (first === 'an answer') await beto.tap('Refresh');
    await playCard(players[0]);
    const refusals = discord.setbacks.length;
    for (const player of players.slice(1)) await playCard(player);
    expect(refusals).toBeGreaterThan(0);
    expect(discord.setbacks).toHaveLength(refusals);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(players.map(({ hand }) => hand.attachments.length)).toEqual([1, 1, 1]);
    expect(logged(club, /would not keep a picture/)).toHaveLength(1);
  });
});

it('an emoji that has been deleted gives way to Unicode ones, in the same answer', async () => {
  const { club, discord, ana, beto } = await openGame();
  for (const { name } of OUR_EMOJIS) club.bot.ids.emojis.set(name, '900000000000000009');
  await playCard(ana);
  expect(takeMistakes(club).length).toBeGreaterThan(0);
  expect(discord.counts.answered).toBe(discord.counts.interactions);
  expect(textOf(beto.hand)).toMatch(/Your turn[^]*💀 Grenth/);
  expect(logged(club, /emojis has been deleted/)).toHaveLength(1);
});

it('a ping is a plain message with a row of buttons, so that its notification has words', async () => {
  const { club, ana } = await openGame();
  await club.wait(30 * SECOND_MS);
  const reminder = ana.sees(`<@${ana.id}>`);
  expect([reminder.flags, reminder.components.map(({ type }) => type)]).toEqual([0, [1]]);
  expect(reminder.content).toContain('your turn');
});

describe('a 401', () => {
  it.for([false, true])('on one channel request is logged, and got over (discord.js: %s)', async (client) => {
    const { club, discord, ana } = await openOldGame({ client });
    discord.unauthorized = 1;
    await playCard(ana);
    await club.wait(5 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(logged(club, /token/)).toHaveLength(2);
  });

  it('on every request is given up on within minutes, after few requests', async () => {
    const { club, discord, ana } = await openOldGame();
    const refused = vi.fn<() => void>();
    void club.bot.tokenRefused.then(refused);
    discord.unauthorized = 1000;
    await playCard(ana);
    await club.wait(3 * MINUTE_MS);
    expect(refused).toHaveBeenCalled();
    expect(1000 - discord.unauthorized).toBeLessThan(25);
  });
});

it('a channel that refuses the bot is not asked again because other channels change', async () => {
  const { club, discord, ana, place } = await openOldGame();
  const elsewhere = [discord.addChannel(club.guild), discord.addChannel(discord.addGuild())];
  const threads = elsewhere.map((channel) => discord.addThread(channel));
  discord.setBotPermissions(place, []);
  const slowly = (land) => new Promise((resolve) => club.clock.after(500, () => resolve(land())));
  const asked = meddle(club, ({ asBot }) => asBot, slowly);
  await playCard(ana);
  for (let events = 0; events < 60; events++) {
    discord.setThread(threads[events % 2], { archived: events % 4 < 2 });
    await club.wait(400);
  }
  // The board's edit, the old reminder's deletion and the new one's post leave together.
  expect(asked.length).toBeLessThanOrEqual(3);
});

it.for([429, 'json'])(
  'an address that is blocked (%s) for a stated time makes all wait, and is logged once',
  async (form) => {
    const { club, discord, ana, beto } = await openGame();
    discord.blockAddress(HOUR_MS, form);
    await playCard(ana);
    const { requests } = discord.counts;
    await beto.run('/onepath hand');
    await club.wait(9 * MINUTE_MS);
    expect(discord.counts.requests).toBe(requests);
    expect(logged(club, /blocked this machine/)).toHaveLength(1);
    expect(club.bot.problems.stoppingPlay).not.toEqual([]);
    await club.wait(51 * MINUTE_MS + 10 * SECOND_MS);
    expect(club.bot.problems.stoppingPlay).toEqual([]);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(movesMade(club)).toHaveLength(1);
    expect(timeLeftMs(club)).toBeGreaterThan(45 * SECOND_MS);
  },
);

it.for([403, 40333])(
  'a block (%s) of no stated time stops the clocks, is tried sparingly, and is soon seen to end',
  async (form) => {
    const { club, discord, ana } = await openGame();
    discord.blockAddress(4 * MINUTE_MS, form);
    await playCard(ana);
    const { requests } = discord.counts;
    await club.wait(4 * MINUTE_MS - SECOND_MS);
    expect(discord.counts.requests - requests).toBeLessThan(10);
    expect(club.bot.problems.stoppingPlay).toEqual([expect.stringContaining('firewall')]);
    await club.wait(MINUTE_MS);
    expect(club.bot.problems.stoppingPlay).toEqual([]);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(movesMade(club)).toHaveLength(1);
  },
);

it('one stray page from the firewall stops nothing, and its tap is still answered', async () => {
  const { club, discord, ana } = await openGame();
  meddle(club, isAnswer, () => readFailure(403, null, null), 1);
  await playCard(ana);
  await club.wait(SECOND_MS);
  expect(discord.counts.answered).toBe(discord.counts.interactions);
  expect(turnsShown(ana)).toEqual(['Beto']);
  expect(logged(club, /firewall/)).toEqual([]);
});

describe('faults that come and go', () => {
  const tooLate = () => ({ kind: 'refused', status: 404, code: 10_062, why: 'Unknown interaction' });

  it('are said once and summed up, if every answer fails, and cleared when ten have worked', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    meddle(club, isAnswer, tooLate);
    for (let taps = 0; taps < 20; taps++) await ana.run('/viajero help');
    expect(club.bot.problems.stoppingPlay).toEqual([expect.stringContaining('Unknown interaction')]);
    expect(logged(club, /keep failing/)).toHaveLength(1);
    club.intercept = null;
    for (let taps = 0; taps < 10; taps++) await ana.run('/viajero help');
    expect(club.bot.problems.stoppingPlay).toEqual([]);
    expect(logged(club, /answered again.*16 more times/)).toHaveLength(1);
  });

  it.for([
    [3, 1],
    [12, 0],
  ])('are judged by their rate: one answer in %i fails', async ([every, problems]) => {
    const club = await openClub();
    const ana = club.player('Ana');
    let answers = 0;
    meddle(club, (request) => isAnswer(request) && ++answers % every === 0, tooLate);
    const raised = new Set();
    for (let taps = 0; taps < 60; taps++) {
      await ana.run('/viajero help');
      if (taps >= 12) raised.add(club.bot.problems.stoppingPlay.length);
    }
    expect([...raised]).toEqual([problems]);
    expect(logged(club, /keep failing/)).toHaveLength(problems);
    expect(club.bot.health().answerMs).toMatchObject({ count: 60 - 60 / every, failed: 60 / every });
    await club.wait(5 * MINUTE_MS);
    expect(club.bot.problems.stoppingPlay).toEqual([]);
  });

  it('include edits, though every tap is answered', async () => {
    const { club, ana } = await openGame();
    meddle(club, isEdit, FATES.error);
    await playCard(ana);
    await club.wait(50 * SECOND_MS);
    expect(club.bot.problems.stoppingPlay).toEqual([expect.stringContaining('Updates to messages')]);
    expect(logged(club, /keep failing/)).toHaveLength(1);
  });

  it('are counted from 0, and a request that was held back is not one of them', async () => {
    const { club, ana } = await openGame();
    const none = { unknown: 0, 'timed-out': 0, limited: 0, 'address-blocked': 0 };
    expect(club.bot.health().discordErrors).toEqual(none);
    meddle(club, isEdit, () => ({ kind: 'limited', retryAfterMs: 50, foreseen: true }), 2);
    await playCard(ana);
    expect(club.bot.health().discordErrors).toEqual(none);
  });
});

it('a flood of invalid requests is cut off far below Discord’s 10,000, and taps are still answered', async () => {
  const { club, ana } = await openOldGame();
  club.bot.change(({ store }) => {
    const [board] = store.messages.of('table:1');
    for (let copies = 0; copies < 400; copies++) store.messages.add(board, String(10n ** 18n + BigInt(copies)));
  });
  const sent = meddle(
    club,
    ({ asBot }) => asBot,
    () => ({ kind: 'limited', retryAfterMs: 100 }),
  );
  await club.wait(2 * MINUTE_MS);
  expect(sent.length).toBeGreaterThanOrEqual(2000);
  expect(sent.length).toBeLessThan(2100);
  expect(textOf(await ana.run('/viajero about'))).toContain('Ronald Roybal');
  expect(logged(club, /turned down 2000 requests/)).toHaveLength(1);
});

it('a command in a thread reads none of its tables unless it needs one', async () => {
  const { club, ana } = await openGame({ inThread: true });
  const read = vi.spyOn(club.store.tables, 'get');
  await ana.run('/viajero help');
  expect(read).not.toHaveBeenCalled();
});
