import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { cross, DOOM, setDailyDeck } from '../support/runs.js';
import { dailyPostsIn, waitUntil, walkTheBestWay } from '../support/schedule.js';

/** The club's clock starts on Thursday 15 January 2026, after nine. */
async function withPost(options) {
  const club = await openClub(options);
  const admin = club.player('Admin').holds('ManageGuild');
  await admin.tap('Daily post here', await admin.run('/viajero play'));
  return { club, admin, posts: (channel = club.channel) => dailyPostsIn(club, channel) };
}

async function fall(player) {
  await cross(player, await player.run('/sendero daily'), DOOM);
}

async function statusOf(admin) {
  await admin.run('/viajero settings');
  return textOf(await admin.tap('Daily post'));
}

describe('the daily post', () => {
  test('comes at once and then daily at nine, pings nobody, spoils nothing, and opens the trail', async () => {
    const { club, admin, posts } = await withPost({ client: true });
    expect(posts().map(labelsOf)).toEqual([['Walk today’s trail']]);
    expect(fileOf(posts()[0])).toMatchObject({ kind: 'scene', card: null });
    expect(labelsOf(await admin.run('/viajero play'))).not.toContain('Daily post here');
    expect((await club.player('Ana').tap('Walk today’s trail')).ownerId).not.toBeNull();
    await club.stop();
    await waitUntil(club, '2026-01-16T08:00Z');
    await club.start();
    // Yesterday's trail stays open for its hour after the bot is back.
    await club.wait(59 * MINUTE_MS);
    expect(posts()).toHaveLength(1);
    await club.wait(2 * MINUTE_MS);
    expect(posts()).toHaveLength(2);
    expect(club.discord.pings).toEqual([]);
  });

  test('shows who has walked within a minute, though the clock is then set back', async () => {
    const { club, posts } = await withPost();
    const ana = club.player('Ana');
    setDailyDeck(ana, DOOM);
    await fall(ana);
    expect(textOf(posts()[0])).not.toContain('Ana');
    club.clock.step(-2 * HOUR_MS);
    await club.wait(2 * MINUTE_MS);
    expect(textOf(posts()[0])).toContain('Ana');
  });

  test('loses a streak that rested on days which a clock set back no longer excuses', async () => {
    const { club, posts } = await withPost();
    const ana = club.player('Ana');
    setDailyDeck(ana, DOOM);
    await fall(ana);
    await club.wait(5 * MINUTE_MS);
    club.clock.step(4 * DAY_MS);
    await club.wait(3 * HOUR_MS);
    expect(textOf(posts().at(-1))).toMatch(/Jan 19\n.*streak/);
    club.clock.step(-5 * DAY_MS);
    await club.wait(2 * HOUR_MS);
    expect(textOf(posts().at(-1))).not.toContain('streak');
  });

  test('shows who has walked in at most one edit a minute, and loses a name that is forgotten', async () => {
    const { club, posts } = await withPost();
    const [ana, beto, cruz] = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name));
    const editedAtMs = [];
    const { id } = posts()[0];
    club.discord.events.on('message', (message) => message.id === id && editedAtMs.push(club.clock.now()));
    setDailyDeck(ana, ['QD', ...DOOM]);
    await club.wait(5 * MINUTE_MS);
    for (const player of [ana, beto, cruz]) await fall(player);
    await club.wait(2 * MINUTE_MS);
    expect(textOf(posts()[0])).toMatch(/streak: \*\*1 day[^]*3 have walked[^]*Ana[^]*(🟥|⬜)⬛[^]*Cruz/);
    expect(textOf(posts()[0])).not.toMatch(/Relics|Blizzard/);
    expect(editedAtMs).toHaveLength(2);
    expect(editedAtMs[1] - editedAtMs[0]).toBeGreaterThanOrEqual(MINUTE_MS);
    await beto.tap('Forget me', await beto.run('/viajero forget'));
    await club.wait(MINUTE_MS);
    expect(textOf(posts()[0])).not.toContain('Beto');
  });

  test('gives yesterday’s top five, and on a Monday the week’s winner', async () => {
    const { club, posts } = await withPost();
    await waitUntil(club, '2026-01-17T12:00Z');
    await walkTheBestWay(club.player('Ana'));
    await waitUntil(club, '2026-01-18T12:00Z');
    const players = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6'].map((name) => club.player(name));
    setDailyDeck(players[0], ['QD', ...DOOM]);
    for (const player of players) await fall(player);
    await waitUntil(club, '2026-01-19T09:01Z');
    const [sunday, monday] = posts().slice(-2).map(textOf);
    expect(sunday).not.toContain('winner');
    expect(monday).toMatch(/week’s winner: \*\*Ana[^]*streak: \*\*2 days[^]*Yesterday[^]*P5/);
    expect(monday).not.toContain('P6');
  });

  test('keeps the admin’s hour in the server’s zone, and waits for yesterday’s trail to close', async () => {
    const { club, admin, posts } = await withPost();
    await admin.pick('post-hour', '0');
    await admin.tap('Server');
    await admin.pick('set-region', 'northAmerica');
    await admin.pick('set-zone', 'America/Denver');
    await waitUntil(club, '2026-01-16T07:59Z');
    expect(posts()).toHaveLength(1);
    await waitUntil(club, '2026-01-16T08:01Z');
    expect(posts()).toHaveLength(2);
  });

  test('pings a role that may be mentioned, once a day, and refuses one that may not', async () => {
    const { club, admin, posts } = await withPost();
    const [open, closed] = [true, false].map((mentionable) => club.discord.addRole(club.guild, 'Role', mentionable));
    expect(textOf(await admin.pick('post-role', closed))).toMatch(/mention/i);
    await admin.pick('post-role', open);
    await waitUntil(club, '2026-01-16T10:00Z');
    await walkTheBestWay(club.player('Ana'));
    await club.wait(HOUR_MS);
    expect(posts()[1].content).toContain('Ana');
    expect(fileOf(posts()[1]).kind).toBe('scene');
    expect(club.discord.pings.map(({ target }) => target)).toEqual([`&${open.id}`]);
  });

  test('is never doubled by starting it again or moving it, and after downtime only today’s comes', async () => {
    const { club, admin, posts } = await withPost();
    await admin.tap('Stop');
    await admin.tap('Daily post here');
    expect(posts()).toHaveLength(1);
    const other = club.discord.addChannel(club.guild);
    await admin.pick('post-channel', other);
    await club.wait(MINUTE_MS);
    expect([posts().length, posts(other).length]).toEqual([0, 1]);
    await club.restart(3 * DAY_MS);
    await club.wait(2 * HOUR_MS);
    expect(posts(other).map((post) => /Jan \d+/.exec(textOf(post))[0])).toEqual(['Jan 15', 'Jan 18']);
  });

  test('falls silent after a week in which nobody has walked, until someone does', async () => {
    const { club, admin, posts } = await withPost();
    await waitUntil(club, '2026-01-25T12:00Z');
    expect(posts()).toHaveLength(8);
    expect(await statusOf(admin)).toContain('Nobody has walked for a week');
    await walkTheBestWay(club.player('Ana'));
    await club.wait(MINUTE_MS);
    expect(textOf(posts()[8])).toMatch(/Jan 25[^]*Ana/);
  });

  test('stops when its permission is taken, says why, and goes on when it is started again', async () => {
    const { club, admin, posts } = await withPost();
    const allowed = club.channel.botPermissions;
    club.channel.botPermissions = String(1 << 10);
    await waitUntil(club, '2026-01-16T10:00Z');
    expect(await statusOf(admin)).toContain('I may not view or post');
    await admin.pick('post-channel', club.channel);
    await club.wait(MINUTE_MS);
    expect(await statusOf(admin)).toContain('I may not view or post');
    club.channel.botPermissions = allowed;
    await admin.tap('Daily post here');
    await club.wait(MINUTE_MS);
    expect(posts()).toHaveLength(2);
    club.discord.mistakes.length = 0;
  });

  test('stops when its channel is deleted, and takes no thread and no member without Manage Server', async () => {
    const { club, admin } = await withPost();
    const other = club.discord.addChannel(club.guild);
    await admin.pick('post-channel', other);
    club.discord.deleteChannel(other);
    await club.settle();
    expect(await statusOf(admin)).toContain('its channel was deleted');
    const inThread = admin.in(club.discord.addThread(club.channel));
    expect(textOf(await inThread.tap('Daily post here', await inThread.run('/viajero play')))).toContain(
      'not a thread',
    );
    expect(textOf(await admin.holds().tap('Daily post here'))).toContain('Manage Server');
  });
});
