import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { textOf as wordsIn } from '../../src/text.js';
import { boardsPage, parseRange, seasonPosts } from '../../src/views/server/boards.js';
import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { cross, DOOM, loseWith, setDailyDeck } from '../support/runs.js';
import { goOut, startTable } from '../support/tables.js';

async function fillBoards() {
  const club = await openClub();
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  await loseWith(ana, ['KD']);
  await loseWith(beto, ['JD']);
  await startTable([ana, beto], { options: 'rounds:1' });
  await goOut(club, ana, [['dwayna-9']]);
  const admin = club.player('Admin').holds('ManageGuild');
  await admin.run('/viajero settings');
  await admin.tap('Boards');
  return { club, admin, ana, beto };
}

/** What both games answer to a command. */
async function bothGames(player, command) {
  return [textOf(await player.run(`/sendero ${command}`)), textOf(await player.run(`/onepath ${command}`))];
}

const seasonsSeenBy = (player) => player.messages.map(textOf).filter((text) => text.includes('The season is over'));

describe('striking a player', () => {
  it('asks first, then takes them off this server’s boards and leaves their stats', async () => {
    const { club, admin, ana, beto } = await fillBoards();
    const away = ana.in(club.discord.addChannel(club.discord.addGuild()));
    await loseWith(away, ['JD']);
    await admin.pick('strike-pick', 'Ana');
    await admin.tap('Cancel');
    for (const board of await bothGames(beto, 'leaderboard')) expect(board).toContain('Ana');

    const question = await admin.pick('strike-pick', 'Ana');
    expect(textOf(await admin.tap('Strike'))).toContain('**Ana** is off the boards');
    expect(textOf(await admin.tap('Strike', question))).toContain('on none of');
    for (const board of await bothGames(beto, 'leaderboard')) expect(board).toMatch(/^(?![^]*Ana)[^]*🥇 \*\*Beto/);
    expect((await bothGames(ana, 'stats'))[1]).toContain('1 game');
    expect(textOf(await away.run('/sendero leaderboard'))).toContain('Ana');
  });

  it.each([
    [25, 1],
    [26, 2],
    [625, 2],
    [3000, 3],
  ])('reaches each of %i players, members or not, within %i picks', (count, most) => {
    const players = Array.from({ length: count }, (_, index) => ({ userId: String(index), name: `P${index}` }));
    const reach = (range, picks) => {
      const { id, options } = boardsPage(players, range, '', wordsIn('en')).body.find((block) => block.options);
      expect(options.length <= 25 && picks <= most).toBe(true);
      return options.flatMap(({ value }) =>
        id.startsWith('strike-pick') ? value : reach(parseRange(value), picks + 1),
      );
    };
    expect(reach(null, 1)).toEqual(players.map(({ userId }) => userId));
  });
});

describe('a new season', () => {
  it('asks first, posts the final boards once without a ping, empties them, and keeps the stats', async () => {
    const { club, admin, ana } = await fillBoards();
    const [runStats] = await bothGames(ana, 'stats');
    const pings = club.discord.pings.length;
    const question = await admin.tap('New season');
    expect(seasonsSeenBy(ana)).toEqual([]);
    expect(textOf(await admin.tap('Start the season'))).toContain('A new season has begun');
    await admin.tap('Start the season', question);
    await club.wait(5000);

    expect(seasonsSeenBy(ana)).toEqual([
      expect.stringMatching(/Sendero[^]*Ana[^]*Beto[^]*One Path Ends[^]*Ana[^]*Beto/),
    ]);
    expect(club.discord.pings).toHaveLength(pings);
    for (const board of await bothGames(ana, 'leaderboard')) expect(board).not.toMatch(/Ana|Beto/);
    expect(await bothGames(ana, 'stats')).toEqual([
      expect.stringContaining(runStats),
      expect.stringContaining('1 game'),
    ]);
  });

  it('posts every board that it empties, and an old question ends no later season', async () => {
    const { club, admin, ana, beto } = await fillBoards();
    setDailyDeck(ana, ['QD', ...DOOM]);
    await cross(ana, await ana.run('/sendero daily'), DOOM);
    await club.wait(DAY_MS);
    await loseWith(beto, ['2D']);
    const question = await admin.tap('New season');
    await admin.tap('Start the season');
    await loseWith(ana, ['3D']);
    expect(textOf(await admin.tap('Start the season', question))).toContain('already ended');
    await club.wait(5000);
    expect(seasonsSeenBy(ana)).toEqual([
      expect.stringMatching(/7 days\*\*\n🥇 Ana[^]*Today\*\*\n🥇 Beto[^]*Yesterday\*\*\n🥇 Ana/),
    ]);
    expect(textOf(await ana.run('/sendero leaderboard'))).toMatch(/^(?![^]*Beto)[^]*🥇 \*\*Ana/);
  });

  it('is refused to an admin whose permission goes while the question is open', async () => {
    const { admin, ana } = await fillBoards();
    await admin.tap('New season');
    expect(textOf(await admin.holds().tap('Start the season'))).toContain('Manage Server');
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('Beto');
    expect(textOf(await admin.holds('ManageGuild').tap('Start the season'))).toContain('A new season has begun');
  });

  it('still posts them after a crash', async () => {
    const { club, admin, ana } = await fillBoards();
    await admin.tap('New season');
    club.intercept = () => new Promise(() => {});
    await admin.tap('Start the season');
    club.intercept = null;
    await club.restart(120_000);
    await club.wait(120_000);
    expect(seasonsSeenBy(ana)).toEqual([expect.stringContaining('Beto')]);
  });

  it('changes nothing where it could not post them', async () => {
    const { club, admin, ana } = await fillBoards();
    club.discord.setBotPermissions(club.channel, ['ViewChannel']);
    await admin.tap('New season');
    expect(textOf(await admin.tap('Start the season'))).toContain('Send Messages');
    for (const board of await bothGames(ana, 'leaderboard')) expect(board).toContain('Beto');
  });

  it('splits boards that one message cannot hold', () => {
    const boards = ['a', 'b', 'c', 'd', 'e'].map((letter) => letter.repeat(1100));
    const posts = seasonPosts(boards, wordsIn('es'));
    expect(posts.map((post) => boards.filter((board) => post.includes(board)).length)).toEqual([2, 2, 1]);
  });
});

it('a new season is refused in a private thread where its boards could not be posted', async () => {
  const { club, admin, ana } = await fillBoards();
  const inside = admin.in(club.discord.addThread(club.channel, 'staff', { isPrivate: true }));
  await inside.run('/viajero settings');
  await inside.tap('Boards');
  const question = await inside.tap('New season');
  expect(textOf(await inside.tap(labelsOf(question)[0], question))).toContain('private thread');
  expect(textOf(await ana.run('/sendero leaderboard'))).toContain('Beto');
});
