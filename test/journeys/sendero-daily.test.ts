import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { bestWay } from '../../src/games/sendero/best.js';
import { makeMoveText, replaySendero } from '../../src/games/sendero/record.js';
import { recordOfRun } from '../../src/play/sendero/review.js';
import { loadRun } from '../../src/play/sendero/run.js';
import { topTens } from '../../src/play/server/boards.js';
import { setTimeZone } from '../../src/play/server/day.js';
import { textOf as wordsIn } from '../../src/text.js';
import { senderoTopTens } from '../../src/views/sendero/daily-board.js';
import { openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { buttonFor, cross, DOOM, runOf, setDailyDeck, startRun } from '../support/runs.js';
import { VirtualClock } from '../support/virtual-clock.js';

const daily = (player) => player.run('/sendero daily');
/** With `SHORT` on top of the deck, `DOOM` loses at once, with or without the 100 Relics that wait beside it. */
const SHORT = ['QD', ...DOOM];
const finish = async (player, moves = DOOM) => cross(player, await daily(player), moves);

async function walkToday(player) {
  setDailyDeck(player, SHORT);
  return textOf(await finish(player));
}

function bestMoves(club, message) {
  const { trail, roll } = runOf(club, message);
  return bestWay(trail.deck, roll).map((step) => (step.card === 'KD' ? 'KD:coin' : makeMoveText(step)));
}

async function dailyBoard(player, tab) {
  if (labelsOf(await player.run('/sendero leaderboard')).includes('Daily trail')) await player.tap('Daily trail');
  return textOf(await player.tap(tab));
}

describe('the Crossroads', () => {
  it('gives a whole button to an effect that changes all three figures', async () => {
    const ana = (await openClub()).player('Ana');
    const fork = await cross(ana, await startRun(ana, ['QD', 'X1', '2C'], 'trail:crossroads'), ['QD']);
    expect(buttonFor(fork, 'X1').label).toBe('−25 Vida, +5 Fuerza, −50 Relics');
    expect(buttonFor(fork, '2C').label).toBe('Go · −6 Vida');
  });

  it('shows both cards with what each would do now, marks what is fatal, and names nothing to come', async () => {
    const ana = (await openClub()).player('Ana');
    const first = await startRun(ana, ['10H', 'KC', 'QC', '10C', 'KS', 'KD', 'JD'], 'trail:crossroads');
    expect(labelsOf(first)).toEqual(['Cards left', 'Go · no effect now', 'Go · −30 Vida, −10 Fuerza', 'Rules']);
    expect(textOf(first)).toMatch(/own variant[^]*Santuario.*\n.*The card says: \+30 Vida/);
    const fight = await cross(ana, first, ['KC', 'QC', '10C']);
    expect(fileOf(fight)).toEqual({ kind: 'fork', left: '10H', right: 'KS' });
    expect(textOf(fight)).toMatch(/Blizzard in the Pass · \*\*−30 Vida\*\*\n\*.+\*/);
    expect(buttonFor(fight, 'KS:attack').disabled).toBe(true);
    expect(buttonFor(fight, 'KS:flee')).toMatchObject({ label: 'Flee · −10 Vida', emoji: { name: '☠️' } });
    expect(JSON.stringify(fight.components)).not.toMatch(/KD|Bargain/);
    const bargain = await cross(ana, fight, ['10H']);
    expect(textOf(bargain)).toContain('+200 Relics or −40 Vida ☠️');
    expect(labelsOf(bargain).filter((label) => /coin|die/.test(label))).toEqual(['Flip a coin']);
    expect(textOf(await ana.tap('Cards left'))).toMatch(/48 cards not yet seen.*\n.* A 2 3 4 5 6 7 8 9 J Q K\n/);
    expect(fileOf(await ana.tap('Picture')).left).toBe('KD');
  });

  it('does not quote a fatal card in full, since it cannot take more Vida than there is', async () => {
    const ana = (await openClub()).player('Ana');
    const first = await startRun(ana, ['JD', 'KC', 'QC', '10C', 'JC'], 'trail:crossroads');
    const fork = await cross(ana, first, ['KC', 'QC', '10C']);
    expect(buttonFor(fork, 'JC')).toMatchObject({ label: 'Go · −10 Vida', emoji: { name: '☠️' } });
    expect(textOf(fork)).not.toContain('The card says');
  });

  it('says once that a Joker must be met, and at the end what it took', async () => {
    const ana = (await openClub()).player('Ana');
    const first = await startRun(ana, ['QD', 'JD', 'X2', '2D', ...DOOM], 'trail:crossroads');
    expect(textOf(first)).toContain('Ronald Roybal');
    const screens = [first];
    for (const card of ['QD', 'JD', 'X2', ...DOOM]) screens.push(await cross(ana, screens.at(-1), [card]));
    expect(screens.flatMap((screen, index) => (textOf(screen).includes('must meet it') ? index : []))).toEqual([1]);
    expect(textOf(screens.at(-1))).toContain('The Portal took **150 Relics** at card 3.');
  });

  it('takes the place of an ordinary run, and has stats of its own and no leaderboard', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/sendero start');
    expect(textOf(await ana.run('/sendero start trail:crossroads'))).toContain('already have a run in progress');
    await ana.run('/sendero abandon');
    await ana.tap('Abandon');
    await cross(ana, await startRun(ana, SHORT, 'trail:crossroads'), SHORT);
    expect(replaySendero(fileOf(await ana.tap('Record'))).result).toMatchObject({ status: 'defeat', relics: 100 });
    expect(textOf(await ana.tap('Review'))).toContain('in hindsight');
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('No finished runs');
    expect(textOf(await ana.run('/sendero stats'))).toMatch(/rulebook.*\nRuns: \*\*1.*\n.*Crossroads[^]*\*\*100/);
    expect(runOf(club, await ana.tap('Play again')).kind).toBe('crossroads');
  });
});

describe('the daily trail', () => {
  it('is one private deck for a server, through a restart, beside another run, and with no second try', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const other = await ana.run('/sendero start');
    const [first, second] = [await daily(ana), await daily(beto)];
    expect(runOf(club, second)).toMatchObject({ trail: runOf(club, first).trail, roll: runOf(club, first).roll });
    expect(club.player('Cruz').messages).toEqual([other]);

    const moves = bestMoves(club, first);
    const midway = await cross(ana, first, moves.slice(0, 20));
    await club.restart();
    const ending = textOf(await cross(ana, midway, moves.slice(20)));
    const { relics } = runOf(club, first).trail.stats;
    expect(relics).toBeGreaterThanOrEqual(300);
    expect(ending).toMatch(
      new RegExp(`Score: ${relics}[^]*A perfect run[^]*\\*\\*1\\*\\* of 1[^]*1 day[^]*<t:1768521600:R>`),
    );
    expect(textOf(await daily(ana))).toBe(ending);
    expect(runOf(club, other).status).toBe('playing');
    expect(textOf(await beto.run('/sendero abandon'))).toContain('cannot be abandoned');
  });

  it('is the board that the leaderboard opens on, once someone has walked it', async () => {
    const ana = (await openClub()).player('Ana');
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('All time');
    await walkToday(ana);
    expect(textOf(await ana.run('/sendero leaderboard'))).toMatch(/Daily trail[^]*Ana/);
  });

  it('has another deck in another server, and one for all DMs, which have no board', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const [anaAlone, betoAlone] = [ana, beto].map((player) => player.in(club.discord.addDm(player.user)));
    setDailyDeck(anaAlone, SHORT);
    const decks = [];
    for (const player of [ana, ana.in(club.discord.addChannel(club.discord.addGuild())), anaAlone, betoAlone]) {
      decks.push(runOf(club, await daily(player)).trail.deck.join());
    }
    expect(decks.map((deck) => decks.indexOf(deck))).toEqual([0, 1, 2, 2]);
    const ending = await finish(anaAlone);
    expect(textOf(ending)).toMatch(/^(?![^]*Today’s place)[^]*Streak/);
    expect(labelsOf(ending)).not.toContain('Leaderboard');
  });

  it.each([
    [2, /Tails\. The Devil wins/, /rolled 2\. The Devil wins/],
    [5, /Heads\. You win/, /rolled 5\. You win/],
  ])('gives coin and die the same luck, where the die falls %d', async (roll, coin, die) => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    setDailyDeck(ana, ['KD'], roll);
    expect(textOf(await finish(ana, ['KD:coin']))).toMatch(coin);
    // The die has no button here, but one that was posted before still works.
    const fork = await daily(beto);
    const button = buttonFor(fork, 'KD:coin');
    button.custom_id = button.custom_id.replace('coin', 'die');
    expect(textOf(await beto.use(button, fork))).toMatch(die);
  });

  it('ranks survivors first, then by cards reached, and ties share a place', async () => {
    const club = await openClub();
    const [ana, beto, cruz, dora] = ['Ana', 'Beto', 'Cruz', 'Dora'].map((name) => club.player(name));
    setDailyDeck(ana, SHORT);
    await finish(ana);
    await finish(beto, SHORT);
    expect(textOf(await finish(cruz, SHORT))).toContain('Today’s place: **1** of 3');
    club.store.names.set(club.guild.id, dora.id, 'Dora');
    const today = { scope: club.guild.id, day: Math.floor(club.clock.now() / DAY_MS) };
    club.store.dailies.addScore(today, dora.id, { survived: 1, relics: 5, cards: 54 }, club.clock.now());
    expect(textOf(await ana.tap('Leaderboard'))).toMatch(
      /🥇 Dora.*\n🥈 Beto.*\n.*\n🥈 Cruz.*\n.*\n\*\*4\.\*\* \*\*Ana/,
    );
    await club.wait(DAY_MS);
    expect(await dailyBoard(ana, 'Today')).toContain('Nobody is on today’s board');
    expect(await dailyBoard(ana, 'Yesterday')).toContain('🥇 Dora');
  });

  it('shows no card in public, in a record or as a review, until an hour after the day', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const start = await daily(ana);
    const { id, trail } = runOf(club, start);
    const ending = await cross(ana, start, bestMoves(club, start));
    const card = await ana.tap('Share');
    expect(textOf(card)).toMatch(/^El Sendero del Norte · Jan 15\n(🟩){9}\n.*100% of the best.* 1 day$/u);
    expect([card.attachments, beto.messages]).toEqual([[], [card]]);
    expect(runOf(club, await beto.tap('Walk today’s trail')).trail.deck).toEqual(trail.deck);

    await club.wait(Date.UTC(2026, 0, 16, 0, 59) - club.clock.now());
    expect(labelsOf(ending)).toEqual(['Share', 'Leaderboard']);
    expect(textOf(ending)).toContain('review comes with your next daily trail');
    await dailyBoard(ana, 'Yesterday');
    expect(textOf(await ana.tap('Review'))).toContain('unlocks when it closes');
    expect(() => club.bot.change((context) => recordOfRun(context, loadRun(club.store, id)))).toThrow('trail-open');

    await club.wait(MINUTE_MS);
    await daily(ana);
    expect(textOf(await ana.tap('Review last trail'))).toMatch(/Jan 15[^]*A perfect run/);
    expect(fileOf(await ana.tap('Record')).deck).toEqual(trail.deck);
  });

  it('turns at the server’s midnight, also on the day of 23 hours', async () => {
    const club = await openClub({ clock: new VirtualClock(Date.UTC(2026, 2, 7, 18)) });
    const ana = club.player('Ana');
    club.bot.change((context) => setTimeZone(context, club.guild.id, 'America/Denver'));
    const until = (...time) => club.wait(Date.UTC(2026, 2, ...time) - club.clock.now());
    expect(await walkToday(ana)).toContain(`<t:${Date.UTC(2026, 2, 8, 7) / 1000}:R>`);
    await until(8, 7);
    expect(await walkToday(ana)).toMatch(new RegExp(`Mar 8[^]*2 days[^]*<t:${Date.UTC(2026, 2, 9, 6) / 1000}:R>`));
    await until(9, 5, 59);
    expect(textOf(await daily(ana))).toContain('Score');
    await until(9, 6);
    expect(textOf(await daily(ana))).toMatch(/Mar 9[^]*Meet either card/);
  });

  it('is not reopened by a change of zone, a new season or a clock that is set back', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await walkToday(ana);
    const boards = club.bot.change((context) => senderoTopTens(topTens(context, club.guild.id), wordsIn('en')));
    expect(boards).toEqual([expect.stringMatching(/Today.*\n🥇 Ana/), expect.stringMatching(/Streaks.*\n🥇 Ana/)]);
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      club.bot.change((context) => setTimeZone(context, club.guild.id, zone));
      expect(textOf(await daily(ana))).toContain('Score');
    }
    club.store.servers.beginSeason(club.guild.id);
    club.clock.step(-HOUR_MS);
    expect(textOf(await daily(ana))).toMatch(/Score[^]*Streak: \*\*1 day/);
    expect(await dailyBoard(ana, 'Streaks')).toContain('No streaks yet');
  });

  it('counts a run that ends within the hour after its day, even after the next, and none that is later', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    setDailyDeck(ana, SHORT);
    const [inTime, late] = [await daily(ana), await daily(beto)];
    await club.wait(12.5 * HOUR_MS);
    setDailyDeck(ana, SHORT);
    expect(labelsOf(await daily(ana))).toContain('Finish yesterday’s');
    expect(textOf(await finish(ana))).toContain('1 day');
    expect(textOf(await cross(ana, inTime, DOOM))).toMatch(/yesterday’s board[^]*2 days[^]*next trail is open/);
    await club.wait(HOUR_MS / 2);
    const closed = await cross(beto, late, ['QD']);
    expect(textOf(closed)).toContain('no longer counts');
    expect(textOf(await cross(beto, closed, DOOM))).toContain('counts for no board or streak');
    expect(await dailyBoard(ana, 'Yesterday')).not.toContain('Beto');
    expect(textOf(await finish(beto))).toContain('1 day');
    expect(await dailyBoard(ana, 'Streaks')).toMatch(/Ana\*\* · \*\*2 days\*\* 🔥\n🥈 Beto · \*\*1 day/);
  });

  it('breaks a streak on a day that is left unfinished, keeps the longest, and prunes what was left', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    for (const days of ['1 day', '2 days']) {
      expect(await walkToday(ana)).toContain(days);
      await club.wait(DAY_MS);
    }
    await daily(ana);
    await club.wait(DAY_MS);
    expect(textOf(await ana.run('/sendero stats'))).toContain('Streak: **0 days** · Longest: **2**');
    expect(await walkToday(ana)).toContain('1 day');
    expect(await dailyBoard(ana, 'Streaks')).toContain('**2 days**\n');
    await club.restart(31 * DAY_MS);
    await club.wait(2 * MINUTE_MS);
    expect(club.store.runs.countInProgress()).toBe(0);
    expect(club.db.prepare('SELECT * FROM daily_decks').all()).toEqual([]);
  });

  it.each([
    ['three days', -1, 73, '2 days'],
    ['most of a day', 2, 15, '2 days'],
    ['the end of a day', 21, 24.5, '2 days'],
    ['a morning', 2, 9, '1 day'],
  ])('after downtime for %s, from hour %d to %d, makes the next walk a streak of %s', async (_, from, to, days) => {
    const club = await openClub();
    const ana = club.player('Ana');
    await walkToday(ana);
    await club.wait(Date.UTC(2026, 0, 16) + from * HOUR_MS - club.clock.now());
    await club.restart((to - from) * HOUR_MS);
    await club.wait(Math.max(0, 25 - to) * HOUR_MS);
    expect((await dailyBoard(ana, 'Streaks')).includes('** 🔥')).toBe(days === '2 days');
    expect(await walkToday(ana)).toContain(`Streak: **${days}`);
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      club.bot.change((context) => setTimeZone(context, club.guild.id, zone));
      expect(textOf(await ana.run('/sendero stats'))).toContain(`Streak: **${days}`);
    }
  });

  it('keeps a streak through a day in which Discord had the server out of reach', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await walkToday(ana);
    club.discord.setGuildStatus(club.guild, 'outage');
    await club.wait(2 * DAY_MS);
    club.discord.setGuildStatus(club.guild, 'joined');
    await club.settle();
    expect(await walkToday(ana)).toContain('Streak: **2 days');
  });

  it('keeps a streak through a day that a change of zone cut short, and not through the next', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await walkToday(ana);
    await finish(beto);
    await club.wait(21 * HOUR_MS);
    club.bot.change((context) => setTimeZone(context, club.guild.id, 'Pacific/Kiritimati'));
    await club.wait(2 * HOUR_MS);
    expect(await walkToday(ana)).toContain('Streak: **2 days');
    await club.wait(DAY_MS);
    expect(await walkToday(beto)).toContain('Streak: **1 day');
  });

  it('stays open and secret until it could be played for an hour after its day', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    setDailyDeck(ana, SHORT);
    const [inTime, late] = [await daily(ana), await daily(beto)];
    await club.wait(12 * HOUR_MS + 20 * MINUTE_MS);
    await club.restart(5 * HOUR_MS);
    await club.wait(35 * MINUTE_MS);
    const ending = await cross(ana, inTime, DOOM);
    expect(textOf(ending)).toContain('yesterday’s board');
    await dailyBoard(ana, 'Yesterday');
    expect(textOf(await ana.tap('Review'))).toContain('unlocks when it closes');
    await club.wait(30 * MINUTE_MS);
    expect(textOf(await cross(beto, late, DOOM))).toContain('counts for no board or streak');
  });

  it('opens its own day’s board from an ending, however many days later', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    setDailyDeck(ana, SHORT);
    const ending = await finish(ana);
    for (let days = 1; days <= 2; days++) {
      await club.wait(DAY_MS);
      expect(textOf(await ana.tap('Leaderboard', ending))).toMatch(/Jan 15[^]*🥇 \*\*Ana/);
    }
  });

  it('offers the last trail as soon as it is finished, though the next has been begun', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    setDailyDeck(ana, SHORT);
    const yesterday = await daily(ana);
    await club.wait(DAY_MS);
    const today = await daily(ana);
    expect(labelsOf(today)).not.toContain('Review last trail');
    await cross(ana, yesterday, DOOM);
    await club.wait(MINUTE_MS);
    expect(labelsOf(ana.messages.find(({ id }) => id === today.id))).toContain('Review last trail');
  });

  it('still offers the last trail to someone who walked the next in the hour after midnight', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await walkToday(ana);
    await club.wait(12 * HOUR_MS + MINUTE_MS);
    await walkToday(ana);
    await club.wait(HOUR_MS);
    expect(textOf(await ana.tap('Review last trail', await daily(ana)))).toContain('Jan 15');
  });

  it('is erased by /viajero forget, from every server, and leaves the deck to the others', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await walkToday(ana);
    await walkToday(ana.in(club.discord.addChannel(club.discord.addGuild())));
    const question = await ana.run('/viajero forget');
    await ana.tap(labelsOf(question)[0], question);
    for (const table of ['runs', 'daily_scores', 'streaks']) {
      expect(club.db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
    }
    expect(textOf(await finish(beto))).toContain('**1** of 1');
  });

  it('is played from the text in a channel without Attach Files', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    club.discord.setBotPermissions(club.channel, without('AttachFiles'));
    setDailyDeck(ana, SHORT);
    expect(textOf(await daily(ana))).toMatch(/Calavera de Oro[^]*Skinwalker Trap/);
    const ending = await finish(ana);
    expect(ending.attachments).toEqual([]);
    expect(textOf(ending)).toMatch(/Vida 0[^]*Score: 0/);
  });

  it('speaks Spanish', async () => {
    const lola = (await openClub()).player('Lola', { locale: 'es-419' });
    setDailyDeck(lola, SHORT);
    expect(textOf(await daily(lola))).toMatch(/Sendero diario, 15 ene[^]*Elige una carta/);
    expect(textOf(await finish(lola))).toMatch(/Tu puesto de hoy[^]*Racha: \*\*1 día/);
    expect(textOf(await lola.tap('Compartir'))).toContain('Cayó en la carta 4 de 54');
  });
});
