import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { replaySendero } from '../../src/games/sendero/record.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { DOOM, loseWith, runOf, startRun, surviveWith, walkToTheEnd } from '../support/runs.js';

describe('a Sendero run through discord.js', () => {
  it('goes from the command, through a restart, to the leaderboard, in one message', async () => {
    const club = await openClub({ client: true });
    const ana = club.player('Ana');
    const first = await ana.run('/sendero start');
    expect(textOf(first)).toMatch(/Vida 100[^]*Fuerza 10[^]*Relics 0/);
    const drawn = await ana.tap('Draw');
    expect(textOf(drawn)).toMatch(/\b1 (of|\/) 54/);
    const { deck } = runOf(club, drawn).trail;

    await club.restart();
    const end = await walkToTheEnd(ana, drawn);
    const { trail } = runOf(club, end);
    expect(trail.deck).toEqual(deck);
    expect(ana.messages.map(({ id }) => id)).toEqual([first.id]);
    expect(textOf(end)).toContain(`Score: ${trail.stats.relics} Relic`);
    expect(textOf(end)).toMatch(/personal best[^]*\*\*1\*\* of 1/);
    expect(fileOf(end)).toMatchObject({ kind: 'ending', trail: { length: trail.passed.length } });

    const record = fileOf(await ana.tap('Record'));
    expect(replaySendero(record).result).toMatchObject({ status: trail.phase.kind, ...trail.stats });
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain(`**Ana** · **${trail.stats.relics} Relic`);
    expect(labelsOf(await ana.tap('Play again'))).toContain('Draw');
    expect(club.discord.pings).toEqual([]);
  });
});

describe('the run’s screen', () => {
  it('lists each card that Walk on passed, with its effect, and stops at the spade', async () => {
    const ana = (await openClub()).player('Ana');
    await startRun(ana, ['4D', '5C', '2H', '7S']);
    const fight = await ana.tap('Walk on');
    expect(textOf(fight)).toMatch(/4♦.*\+20 Relics\n.*5♣.*−15 Vida\n.*2♥.*\+6 Vida/);
    expect(textOf(fight)).toContain('HP 35 · DMG 14');
    expect(labelsOf(fight)).toEqual([
      expect.stringMatching(/^Attack.*−3 Vida, −3 Fuerza/),
      expect.stringMatching(/^Flee.*−14 Vida, −2 Fuerza/),
      'Rules',
    ]);
  });

  it('stops Walk on at each face card and Joker, and teaches only at the trailhead', async () => {
    const ana = (await openClub()).player('Ana');
    expect(textOf(await startRun(ana, ['4D', 'JH', '2C', 'X1', 'QC']))).toMatch(/takes one card[^]*Ronald Roybal/);
    for (const card of ['JH', 'X1', 'QC']) {
      const screen = await ana.tap('Walk on');
      expect(fileOf(screen).card).toBe(card);
      expect(textOf(screen)).not.toContain('takes one card');
    }
  });

  it('marks a fatal choice, and disables an attack beyond the player’s Fuerza', async () => {
    const ana = (await openClub()).player('Ana');
    await startRun(ana, ['KC', '10C', '9C', 'KS']);
    await ana.tap('Walk on');
    const fight = await ana.tap('Walk on');
    const [attack, flee] = controlsOf(fight);
    expect(attack.disabled).toBe(true);
    expect(flee.emoji.name).toBe('☠️');
    expect(textOf(fight)).toMatch(/needs 4 Fuerza, and you have 0[^]*Flee.*fatal/);
  });

  it.each([
    ['Flip a coin', /Heads|Tails/],
    ['Roll the die', /You rolled [1-6]/],
  ])('gives the Bargain’s stakes, and what came up after %s', async (label, fell) => {
    const club = await openClub();
    const ana = club.player('Ana');
    await startRun(ana, ['KD']);
    expect(textOf(await ana.tap('Draw'))).toMatch(/200 Relics[^]*40 Vida/);
    const after = await ana.tap(label);
    expect(textOf(after)).toMatch(fell);
    expect(fileOf(after).fell).toBe(runOf(club, after).trail.passed[0].choice);
  });

  it('tells the same story when it is brought back, and retires the old message', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/sendero start');
    const before = await ana.tap('Draw');
    await club.wait(60 * DAY_MS);
    const after = await ana.run('/sendero start');
    expect(textOf(after)).toBe(textOf(before));
    expect(ana.messages).toEqual([after]);
  });

  it('names no card that is still to come', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await startRun(ana, ['4D', 'QS']);
    const shown = await ana.tap('Draw');
    expect(fileOf(shown).card).toBe('4D');
    expect(JSON.stringify([shown.components, fileOf(shown)])).not.toMatch(/QS|Q♠/);
  });
});

describe('whose run it is', () => {
  it('tells a stranger in private, and changes nothing', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const message = await ana.run('/sendero start');
    const answer = await beto.tap('Draw');
    expect(answer.ownerId).toBe(beto.id);
    expect(textOf(answer)).toContain('someone else’s');
    expect(runOf(club, message).trail.drawn).toBe(0);
  });

  it('keeps a private run, and the one after it, from everyone else', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await walkToTheEnd(ana, await startRun(ana, DOOM, 'private:true'));
    await ana.tap('Play again');
    expect(ana.messages).toHaveLength(2);
    expect(beto.messages).toEqual([]);
  });

  it('gives a player one run in each server, and one in their DM', async () => {
    const club = await openClub();
    const { discord } = club;
    const ana = club.player('Ana');
    const channels = [club.channel, discord.addChannel(club.guild), discord.addChannel(discord.addGuild())];
    const ids = [];
    for (const channel of [...channels, discord.addDm(ana.user)]) {
      ids.push(runOf(club, await ana.in(channel).run('/sendero start')).id);
    }
    expect(ids).toEqual([1, 1, 2, 3]);
  });

  it('asks before abandoning', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const message = await ana.run('/sendero start');
    await ana.run('/sendero abandon');
    await ana.tap('Cancel');
    expect(runOf(club, message).status).toBe('playing');
    await ana.run('/sendero abandon');
    await ana.tap('Abandon');
    expect(labelsOf(club.discord.current(message))).toEqual(['Play again']);
    expect(textOf(await ana.run('/sendero abandon'))).toContain('no run in progress');
  });
});

describe('the Sendero leaderboard', () => {
  const names = (message) =>
    [...textOf(message).matchAll(/^\S+ \**(\w+)\** · \*\*\d+ Relic/gm)].map(([, name]) => name);

  it('ranks by best score, then survivor, then earlier, and can show survivors only', async () => {
    const club = await openClub();
    const [ana, beto, cruz, dora] = ['Ana', 'Beto', 'Cruz', 'Dora'].map((name) => club.player(name));
    for (const finish of [() => loseWith(beto, ['JD']), () => loseWith(ana, ['JD']), () => surviveWith(cruz, ['JD'])]) {
      await finish();
      await club.wait(1000);
    }
    await loseWith(dora, ['QD']);
    expect(textOf(await loseWith(dora, ['AD']))).toContain('Personal best: **100**');
    expect(names(await ana.run('/sendero leaderboard'))).toEqual(['Dora', 'Cruz', 'Beto', 'Ana']);
    expect(names(await ana.tap('Survivors only'))).toEqual(['Cruz']);
  });

  it('counts only the day’s first run for today, and lets runs age off the week', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const scoreIn = async (period) => {
      await ana.run('/sendero leaderboard');
      return textOf(await ana.tap(period)).match(/Ana\** · \*\*(\d+)/)?.[1];
    };
    await loseWith(ana, ['2D']);
    await loseWith(ana, ['QD']);
    await beto.run('/sendero start');
    await beto.run('/sendero abandon');
    await beto.tap('Abandon');
    await loseWith(beto, ['QD']);
    expect([await scoreIn('Today'), await scoreIn('Last 7 days')]).toEqual(['10', '100']);
    expect(names(await ana.tap('Today'))).toEqual(['Ana']);

    await club.wait(3 * DAY_MS);
    expect(await scoreIn('Today')).toBeUndefined();
    await loseWith(ana, ['JD']);
    await club.wait(5 * DAY_MS);
    expect([await scoreIn('Last 7 days'), await scoreIn('All time')]).toEqual(['50', '100']);
  });

  it('pages, shares a place between equals, shows the caller’s own place on every page, and pings nobody', async () => {
    const club = await openClub();
    const players = Array.from({ length: 12 }, (_, index) => club.player(index === 0 ? '@everyone' : `P${index}`));
    for (const player of players) await loseWith(player, [player === players.at(-1) ? 'AD' : '2D']);
    const last = players.at(-1);
    const first = await last.run('/sendero leaderboard');
    expect(textOf(first)).toMatch(/\\@everyone[^]*Page 1 of 2[^]*Your place: \*\*12\*\*/);
    expect(textOf(await last.tap('Next'))).toMatch(/🥇 P10 .*\n\*\*12\.\*\* \*\*P11/);
    expect(club.discord.pings).toEqual([]);
  });

  it('shows the player’s own best runs in a DM, and keeps them off the server’s board', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const alone = ana.in(club.discord.addDm(ana.user));
    await loseWith(alone, ['JD']);
    await loseWith(alone, ['QD']);
    expect(textOf(await alone.run('/sendero leaderboard'))).toMatch(/Your best runs[^]*100 Relics[^]*50 Relics/);
    expect(names(await ana.run('/sendero leaderboard'))).toEqual([]);
  });
});

describe('/sendero stats', () => {
  it('counts an abandoned run as not survived, and names what most often ended a run', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await loseWith(ana, ['QD']);
    await loseWith(ana, ['6D']);
    await surviveWith(ana, ['JD']);
    await ana.run('/sendero start');
    await ana.run('/sendero abandon');
    await ana.tap('Abandon');
    const stats = textOf(await beto.run('/sendero stats player:Ana'));
    expect(stats).toMatch(
      /Runs: \*\*4[^]*\*\*1\*\* \(25%\)[^]*Best Relics: \*\*100[^]*Mean Relics: \*\*60[^]*10♣.*2 times/,
    );
    expect(textOf(await beto.run('/sendero stats'))).toContain('No finished runs');
  });
});
