import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/clock.js';
import { strikeFromBoards } from '../../src/play/server/boards.js';
import { setTimeZone } from '../../src/play/server/day.js';
import { changeSettings } from '../../src/play/server/settings.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { buttonFor, DOOM, loseWith, runOf, safeDeck, startRun, walkToTheEnd } from '../support/runs.js';

async function withAna(options) {
  const club = await openClub(options);
  return { club, ana: club.player('Ana') };
}

/** Taps again, 250 ms later, on a button of the screen that has just appeared. */
async function slip(player, message, label) {
  await player.club.wait(250);
  await player.useAtOnce(
    controlsOf(message).find((button) => button.label.startsWith(label)),
    message,
  );
}

describe('a double tap', () => {
  it('does not flee from a fight that was never seen, and a later tap does', async () => {
    const { club, ana } = await withAna();
    await startRun(ana, ['10C', '9C', '7C', 'KS']);
    for (let card = 0; card < 3; card++) await ana.tap('Draw');
    const fight = await ana.tap('Draw');
    await slip(ana, fight, 'Flee');
    expect(runOf(club, fight).trail).toMatchObject({ phase: { kind: 'combat' }, stats: { vida: 22 } });
    const ending = await ana.tap('Flee');
    await slip(ana, ending, 'Play again');
    expect(ana.messages.map(textOf)).toEqual([expect.stringContaining('You fell')]);
  });

  it('does not walk past how the coin fell', async () => {
    const { club, ana } = await withAna();
    await startRun(ana, ['KD']);
    await ana.tap('Draw');
    const fell = await ana.tap('Flip a coin');
    await slip(ana, fell, 'Draw');
    expect(runOf(club, fell).trail.drawn).toBe(1);
  });

  it.each([
    ['is ignored after a plain Draw too', '2D', {}, 'Draw'],
    ['counts with BEAT_MS at 0', '2S', { beatMs: 0 }, 'Flee'],
  ])('%s', async (_, card, options, label) => {
    const { club, ana } = await withAna(options);
    await startRun(ana, [card, '3D']);
    const drawn = await ana.tap('Draw');
    await slip(ana, drawn, label);
    expect(runOf(club, drawn).trail.passed).toHaveLength(1);
  });

  it('is ignored after any move at the Crossroads', async () => {
    const { club, ana } = await withAna();
    const first = await startRun(ana, ['2D', '3D', '4D'], 'trail:crossroads');
    const second = await ana.use(buttonFor(first, '2D'), first);
    await slip(ana, second, 'Go · +20 Relics');
    expect(runOf(club, second).trail.drawn).toBe(1);
  });
});

describe('a screen says what is so', () => {
  it('gives the same cost on a button as after it, and offers no choice where there is one', async () => {
    const { ana } = await withAna();
    await startRun(ana, ['KC', '10C', '7C', 'KS']);
    await ana.tap('Walk on');
    const fight = await ana.tap('Walk on');
    expect(labelsOf(fight).slice(0, 2)).toEqual(['Attack · needs 4 Fuerza', 'Flee · −19 Vida']);
    expect(textOf(fight)).not.toContain('Either choice');
    expect(textOf(await ana.tap('Flee'))).toContain('You fled: −19 Vida**');
  });

  it('stakes no more Vida on the Bargain than the player has', async () => {
    const { ana } = await withAna();
    await startRun(ana, ['KC', '10C', '7C', 'KD']);
    await ana.tap('Walk on');
    expect(textOf(await ana.tap('Walk on'))).toMatch(/your last \*\*19 Vida\*\*.*fatal/);
  });

  it('calls no score of 0 a personal best, and says when no choices could have saved a run', async () => {
    const { ana } = await withAna();
    const ending = textOf(await loseWith(ana, []));
    expect(ending).toContain('No choices could have saved this run');
    expect(ending).not.toMatch(/personal best/i);
  });

  it('does not call a run hopeless that a choice lost', async () => {
    const { ana } = await withAna();
    const rest = safeDeck([]).filter((id) => !['10C', '9C', '7C', 'KS', 'X2'].includes(id));
    await startRun(ana, ['10C', '9C', '7C', 'KS', 'X2', ...rest]);
    await ana.tap('Walk on');
    expect(textOf(await ana.tap('Flee'))).toMatch(/^(?![^]*No choices)[^]*You fell/);
  });

  it('says that nobody has survived, where all have died', async () => {
    const { ana } = await withAna();
    await loseWith(ana, ['JD']);
    await ana.run('/sendero leaderboard');
    expect(textOf(await ana.tap('Survivors only'))).toContain('No survivors here yet');
  });

  it('asks an old Abandon question again if the run has moved on, and withdraws it once the run is over', async () => {
    const { club, ana } = await withAna();
    const first = await startRun(ana, ['JD', ...DOOM]);
    await ana.run('/sendero abandon');
    await ana.tap('Draw');
    const question = await ana.tap('Abandon');
    expect(textOf(question)).toContain('card 1 with 50 Relics');
    await walkToTheEnd(ana, club.discord.current(first));
    const second = await ana.run('/sendero start');
    expect(textOf(await ana.tap('Abandon', question))).toMatch(/already over[^]*the run that you have now/);
    expect(runOf(club, second).status).toBe('playing');
  });

  it('leaves a public run as it is, on Play again from an old private ending', async () => {
    const { club, ana } = await withAna();
    const ending = await walkToTheEnd(ana, await startRun(ana, DOOM, 'private:true'));
    const open = await ana.run('/sendero start');
    expect(textOf(await ana.tap('Play again', ending))).toContain('already have a run in progress');
    expect(club.player('Beto').messages).toEqual([open]);
    expect((await ana.tap('Continue that run')).ownerId).toBeFalsy();
  });

  it('keeps a run begun before midnight off Today, in a server and in a DM', async () => {
    const { club, ana } = await withAna();
    for (const player of [ana, ana.in(club.discord.addDm(ana.user))]) {
      await startRun(player, ['QD', ...DOOM]);
      await club.wait(24 * HOUR_MS);
      await walkToTheEnd(player, await player.run('/sendero start'));
      await loseWith(player, ['JD']);
      await player.run('/sendero leaderboard');
      expect(textOf(await player.tap('Today')).match(/\d+(?= Relics)/g)).toContain('50');
      expect(textOf(player.messages.at(-1))).not.toContain('100 Relics');
    }
  });

  it('takes a new name in mid-run, and keeps it on the board', async () => {
    const { club, ana } = await withAna();
    const message = await startRun(ana, ['JD', ...DOOM]);
    ana.user.name = 'Anita';
    expect(textOf(await walkToTheEnd(ana, message))).toContain('Anita');
    expect(textOf(await club.player('Beto').run('/sendero leaderboard'))).toContain('Anita');
  });
});

describe('in a server', () => {
  const set = (club, change) => club.bot.change(({ store }) => changeSettings(store, club.guild.id, change));

  it('is private by default if the server says so, unless the player asks otherwise', async () => {
    const { club, ana } = await withAna();
    set(club, { senderoPrivate: true });
    expect((await ana.run('/sendero start')).ownerId).toBe(ana.id);
    expect((await club.player('Beto').run('/sendero start private:false')).ownerId).toBeFalsy();
  });

  it('points to the game channels from every way of starting a run', async () => {
    const { club, ana } = await withAna();
    const ending = await loseWith(ana, ['JD']);
    const games = club.discord.addChannel(club.guild);
    set(club, { channelIds: [games.id] });
    const answers = [await ana.tap('Play again'), await ana.run('/sendero start'), await ana.run('/sendero daily')];
    for (const answer of answers) expect(textOf(answer)).toContain(`<#${games.id}>`);
    expect(club.discord.current(ending)).toEqual(ending);
    expect(labelsOf(await ana.in(games).run('/sendero start'))).toContain('Draw');
  });

  it('shrinks the last public ending to one line on Play again', async () => {
    const { club, ana } = await withAna();
    const ending = await loseWith(ana, ['JD']);
    await ana.tap('Play again');
    await club.wait(2000);
    const line = club.discord.current(ending);
    expect(textOf(line)).toBe('Ana · 🕯️ fell at card 5 · **50 Relics**');
    expect([labelsOf(line), line.attachments]).toEqual([[], []]);
    expect(club.log.text().match(/A run \w+/g)).toEqual(['A run began', 'A run ended', 'A run began']);
  });

  it('shares a private ending, a board and stats, in the server’s language and with no ping', async () => {
    const { club, ana } = await withAna();
    const beto = club.player('Beto');
    set(club, { language: 'es' });
    await walkToTheEnd(ana, await startRun(ana, ['JD', ...DOOM], 'private:true'));
    await ana.tap('Share');
    await ana.tap('Share', await ana.run('/sendero leaderboard'));
    await beto.tap('Share', await beto.run('/sendero stats player:Ana'));
    const shared = club.player('Cruz').messages;
    expect(shared.map(textOf)).toEqual([
      expect.stringMatching(/Ana[^]*Resultado: 50 Reliquias/),
      expect.stringMatching(/🥇 Ana · \*\*50 Reliquias\*\*$/),
      expect.stringMatching(/### Ana[^]*Viajes: \*\*1/),
    ]);
    expect([shared.flatMap(labelsOf), club.discord.pings]).toEqual([[], []]);
  });

  it.each(['Pacific/Kiritimati', 'America/Denver'])('gives no second first run on a change to %s', async (zone) => {
    const { club, ana } = await withAna();
    await loseWith(ana, ['2D']);
    club.bot.change((context) => setTimeZone(context, club.guild.id, zone));
    await club.wait(13 * HOUR_MS);
    await loseWith(ana, ['QD']);
    await ana.run('/sendero leaderboard');
    expect(textOf(await ana.tap('Today'))).toContain('**Ana** · **10 Relics');
  });

  it('strikes a player and begins a season, keeping stats, and another server’s boards', async () => {
    const { club, ana } = await withAna();
    const [beto, abroad] = [club.player('Beto'), ana.in(club.discord.addChannel(club.discord.addGuild()))];
    for (const player of [ana, beto, abroad]) await loseWith(player, ['QD']);
    const names = () =>
      club.store.names
        .ranked(club.guild.id)
        .slice(0, 9)
        .map(({ name }) => name);
    club.bot.change((context) => strikeFromBoards(context, club.guild.id, beto.id));
    expect(names()).toEqual(['Ana']);
    club.store.servers.beginSeason(club.guild.id);
    expect(names()).toEqual([]);
    expect(textOf(await loseWith(ana, ['JD']))).toMatch(/Personal best: \*\*100[^]*\*\*1\*\* of 1/);
    await ana.run('/sendero leaderboard');
    expect(textOf(await ana.tap('Today'))).toContain('No run counts for today');
    expect(textOf(await beto.run('/sendero stats'))).toContain('Best Relics: **100');
    expect(textOf(await abroad.run('/sendero leaderboard'))).toContain('100 Relics');
  });
});
