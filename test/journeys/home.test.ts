import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { loadTable } from '../../src/play/onepath/storage.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, movesOf, textOf } from '../support/player.js';

const trailMove = (screen) =>
  controlsOf(screen).find(({ custom_id, disabled }) => custom_id.startsWith('trail:') && !disabled);

/** A server that has yet to add the bot, and a member who watches its system channel. */
function newServer(club, { system = true, ...details } = {}) {
  const guild = club.discord.addGuild({ status: 'removed', ...details });
  const channel = club.discord.addChannel(guild);
  if (system) guild.systemChannelId = channel.id;
  const set = async (status) => {
    club.discord.setGuildStatus(guild, status);
    // The stand-in dates a server by a clock that never jumps, and the bot by the wall's.
    if (status === 'joined') guild.joinedMs = club.clock.now();
    await club.settle();
  };
  return { channel, set, member: club.player('Ana').in(channel) };
}

describe('the greeting', () => {
  test('is one illustrated message with one button, pings nobody, and comes once whatever happens', async () => {
    const club = await openClub({ client: true });
    const { member, set } = newServer(club);
    await set('joined');
    expect(member.messages.map(labelsOf)).toEqual([['Play']]);
    expect(fileOf(member.messages[0]).kind).toBe('welcome');
    await club.restart(MINUTE_MS);
    for (const status of ['outage', 'joined', 'removed', 'joined']) await set(status);
    expect(member.messages).toHaveLength(1);
    expect(club.discord.pings).toEqual([]);
    const home = await member.tap('Play');
    expect(home.ownerId).toBe(member.id);
    expect(labelsOf(home)).toEqual(['Today’s trail', 'Quick game', 'Open a table', 'Leaderboards', 'More']);
  });

  test.for([
    { when: 'an hour before a restart', agoMs: HOUR_MS, greetings: 1 },
    { when: 'days before a restart', agoMs: 3 * DAY_MS, greetings: 0 },
  ])('for a server that added the bot $when: $greetings', async ({ agoMs, greetings }) => {
    const club = await openClub();
    const { member, set } = newServer(club);
    await club.stop();
    await club.wait(MINUTE_MS);
    await set('joined');
    await club.restart(agoMs);
    await club.wait(MINUTE_MS);
    expect(member.messages).toHaveLength(greetings);
  });

  test('never goes to a server that had the bot before this database did', async () => {
    const club = await openClub();
    const { member, set } = newServer(club);
    await club.stop();
    await set('joined');
    club.databasePath += '.new';
    await club.restart(MINUTE_MS);
    await club.restart(MINUTE_MS);
    expect(member.messages).toEqual([]);
  });

  test('is not tried without a system channel, or where the bot may not post', async () => {
    const club = await openClub();
    const [none, closed] = [newServer(club, { system: false }), newServer(club)];
    closed.channel.botPermissions = String(1 << 10);
    const { requests } = club.discord.counts;
    await none.set('joined');
    await closed.set('joined');
    expect(club.discord.counts.requests).toBe(requests);
  });

  test('speaks a Community server’s language', async () => {
    const club = await openClub();
    const { member, set } = newServer(club, { locale: 'es-ES', community: true });
    await set('joined');
    expect(member.messages.map(labelsOf)).toEqual([['Jugar']]);
  });
});

describe('the home screen', () => {
  test('offers what waits, and a solo game first, which it never replaces', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const before = await ana.run('/viajero play');
    await ana.run('/onepath solo rounds:5');
    await ana.run('/sendero start');
    await club.restart();
    const home = await ana.run('/viajero play');
    expect(labelsOf(home).slice(0, 3)).toEqual(['Go', 'Continue', 'Today’s trail']);
    expect(textOf(await ana.tap('Go', home))).toContain('The Northern Trail');
    await ana.tap('Quick game', before);
    expect(textOf(await ana.tap('Continue', home))).toMatch(/1 of 5|1\/5/);
    expect(club.store.tables.countOpen()).toBe(1);
  });

  test('names the table where it is the player’s turn, and the night that they have entered', async () => {
    const club = await openClub();
    const [ana, ben] = [club.player('Ana').holds('ManageEvents'), club.player('Ben')];
    await ana.run('/viajero play');
    await ana.tap('Open a table');
    await ben.tap('Join');
    await ana.tap('Start');
    const [mover, other] = ana.moves.length > 0 ? [ana, ben] : [ben, ana];
    expect(textOf(await other.run('/viajero play'))).not.toContain('Your turn');
    expect(textOf(await mover.run('/viajero play'))).toContain('Your turn at **Coyote**');
    expect(movesOf(await mover.tap('Go'))).not.toEqual([]);
    await other.tap('Join', await ana.run('/onepath night'));
    expect(textOf(await other.run('/viajero play'))).toContain(`Your game night in <#${club.channel.id}>`);
  });

  test('counts today’s walkers and the streak, also in a DM', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const inDm = ana.in(club.discord.addDm(ana.user));
    for (const player of [ana, inDm]) {
      let screen = await player.tap('Today’s trail', await player.run('/viajero play'));
      for (let move; (move = trailMove(screen)); screen = club.discord.current(screen)) await player.use(move, screen);
    }
    expect(textOf(await ana.run('/viajero play'))).toContain('1 has walked today · 🔥 1');
    expect(textOf(await inDm.run('/viajero play'))).toContain('🔥 1');
  });

  test('keeps to the server’s game channels, and shows the settings only to whoever may change them', async () => {
    const club = await openClub();
    const [admin, ana] = [club.player('Admin').holds('ManageGuild'), club.player('Ana')];
    const games = club.discord.addChannel(club.guild);
    await admin.tap('Settings', await admin.run('/viajero play'));
    await admin.pick('set-channels', games);
    const home = await ana.run('/viajero play');
    expect(labelsOf(home)).not.toContain('Settings');
    for (const label of ['Today’s trail', 'Quick game', 'Open a table'])
      expect(textOf(await ana.tap(label, home))).toContain(`games start in <#${games.id}>`);
  });

  test('is reached from the help, and every button under More leads somewhere of its own', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.tap('Play', await ana.run('/viajero help'));
    await ana.tap('More');
    const more = ana.with('Back');
    const screens = [];
    for (const button of controlsOf(more).filter(({ label }) => label !== 'Back'))
      screens.push(textOf(await ana.use(button, more)));
    expect(new Set(screens).size).toBe(controlsOf(more).length - 1);
    expect(screens.join()).not.toMatch(/do not know|went wrong/);
    await ana.tap('Back', more);
    expect(labelsOf(club.discord.current(more))).toContain('Open a table');
  });
});

describe('the quick game', () => {
  async function playQuickGame(club, player) {
    let screen = await player.tap('Quick game', await player.run('/viajero play'));
    const opening = textOf(screen);
    const told = [];
    let taps = 0;
    for (; !labelsOf(screen).includes('Play again'); screen = club.discord.current(screen)) {
      const move = movesOf(screen).find(({ custom_id }) => !custom_id.endsWith(':back'));
      if (move) taps += 1;
      told.push(textOf(screen));
      await (move ? player.use(move, screen) : club.wait(1500));
    }
    return { opening, told, taps, finale: screen };
  }

  test('is labelled as ours, states its goal, and ends in a median of at most 15 taps', async () => {
    const club = await openClub();
    const games = [];
    for (let game = 0; game < 21; game++) games.push(await playQuickGame(club, club.player(`P${game}`)));
    expect(games.map(({ taps }) => taps).sort((a, b) => a - b)[10]).toBeLessThanOrEqual(15);
    const runsOfForcedTurns = games.flatMap(({ told }) => told).filter((hand) => /You drew [^·]+, /.test(hand));
    expect(runsOfForcedTurns).not.toEqual([]);
    expect(runsOfForcedTurns.filter((hand) => hand.split('You drew').length > 2)).toEqual([]);
    expect(games[0].opening).toContain('Our short version');
    expect(games[0].opening).toMatch(/first to empty/);
  });

  test.for([
    { label: 'Harder', level: 'normal', end: { rounds: 1 }, handSize: 5 },
    { label: 'Full game', level: 'easy', end: { rounds: 3 }, handSize: 6 },
  ])('offers $label at its finale', async ({ label, level, end, handSize }) => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.tap(label, (await playQuickGame(club, ana)).finale);
    const { players, settings } = loadTable(club.store, 2);
    expect(players.flatMap((player) => player.level ?? [])).toEqual([level, level]);
    expect(settings).toMatchObject({ end, rules: { house: { handSize } } });
  });
});
