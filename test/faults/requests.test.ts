import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { TURN_MS } from '../../src/play/onepath/table.js';
import { changeSettings } from '../../src/play/server/settings.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { arrange, goOut, keepSeats, LONG_GAME, startTable, tableOf } from '../support/tables.js';
import {
  boardsSeenBy,
  FATES,
  isAnswer,
  isEdit,
  isForBoard,
  isPost,
  meddle,
  movesMade,
  openGame,
  playCard,
  takeMistakes,
  timeLeftMs,
  turnsShown,
} from './support.js';

const isBoardEdit = (request) => isEdit(request) && isForBoard(request);
const shared = ({ messages }) => messages.filter(({ ownerId }) => !ownerId);
const OTHERS = [['lyssa-2'], ['lyssa-3']];

describe('slow edits', () => {
  it('hold up no answer, and are merged', async () => {
    const { club, discord, players, ana } = await openGame();
    const edits = meddle(club, isBoardEdit, FATES.late(club, 5 * SECOND_MS));
    for (const player of [...players, ana]) await playCard(player);
    expect(movesMade(club)).toHaveLength(4);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    await club.wait(11 * SECOND_MS);
    expect(edits).toHaveLength(2);
    expect(turnsShown(ana)).toEqual(['Beto']);
  });

  it('do not land on a page that was to take the place of a solo hand', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    await arrange(club, { hands: LONG_GAME.hands.slice(0, tableOf(club).players.length), seat: 0 });
    meddle(club, isEdit, FATES.late(club, 5 * SECOND_MS), 1);
    await arrange(club, { hands: LONG_GAME.hands.slice(0, tableOf(club).players.length), seat: 1 });
    const page = await ana.tap('More');
    await club.wait(MINUTE_MS);
    expect(textOf(club.discord.current(page))).toBe(textOf(page));
    await ana.tap('My hand');
    expect(ana.messages).toEqual([ana.hand]);
  });

  it('are put right if they land on a hand that was out of reach and is tapped again, even with no picture', async () => {
    const { club, ana, beto } = await openGame({ options: 'pace:slow', paint: async () => null });
    meddle(
      club,
      (request) => isEdit(request) && JSON.stringify(request.body).includes('"move:'),
      FATES.late(club, 20 * SECOND_MS),
      1,
    );
    await playCard(ana);
    club.clock.step(HOUR_MS);
    await club.wait(12 * SECOND_MS);
    const hand = await beto.tap('Refresh');
    await club.wait(3 * MINUTE_MS);
    expect(textOf(club.discord.current(hand))).toBe(textOf(hand));
  });

  it('are not overtaken by the answer to a tap on the same message', async () => {
    const { club, discord, ana, beto } = await openGame();
    meddle(club, isEdit, FATES.late(club, 5 * SECOND_MS), 2);
    await playCard(ana);
    const before = beto.hand;
    await beto.tap('Refresh');
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(beto.hand).toBe(before);
    await club.wait(5 * SECOND_MS);
    expect(textOf(beto.hand)).toContain('Your turn');
  });

  it('are given up on if they hang, and sent again', async () => {
    const { club, ana } = await openGame();
    meddle(club, isBoardEdit, FATES.hang, 1);
    await playCard(ana);
    expect(turnsShown(ana)).toEqual(['Ana']);
    await club.wait(11 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Beto']);
  });

  it('are made after the restart, if the bot is killed during one', async () => {
    const { club, ana, beto } = await openGame();
    meddle(club, isEdit, FATES.hang);
    await playCard(ana);
    expect(turnsShown(ana)).toEqual(['Ana']);
    club.intercept = null;
    await club.restart();
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(textOf(beto.hand)).toContain('Your turn');
  });

  it('are put right if one lands after it was given up on', async () => {
    const { club, ana, beto } = await openGame({ options: 'pace:slow' });
    meddle(club, isBoardEdit, FATES.late(club, 25 * SECOND_MS), 1);
    await playCard(ana);
    await playCard(beto);
    await club.wait(15 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
    await club.wait(11 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Beto']);
    await club.wait(15 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });
});

describe('a 429', () => {
  it('is waited out, however the game moves meanwhile', async () => {
    const { club, ana, beto } = await openGame();
    const edits = meddle(club, isBoardEdit, FATES.limited(8 * SECOND_MS), 1);
    await playCard(ana);
    await playCard(beto);
    await club.wait(9 * SECOND_MS);
    expect(edits.map((atMs) => atMs - edits[0])).toEqual([0, 8 * SECOND_MS]);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });

  it('of minutes on making a thread leaves the table to play in its channel at once', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    club.bot.change(({ store }) => changeSettings(store, club.guild.id, { threads: 'always' }));
    const threads = meddle(club, ({ route }) => route.endsWith('/threads'), FATES.limited(280 * SECOND_MS));
    await startTable([ana, beto]);
    await club.wait(SECOND_MS);
    expect(threads).toHaveLength(1);
    expect(turnsShown(ana)).toEqual(['Ana']);
  });

  it('does not strand a message that is tapped during the wait', async () => {
    const { club, ana, beto } = await openGame();
    meddle(club, isBoardEdit, FATES.limited(8 * SECOND_MS), 1);
    await playCard(ana);
    await ana.tap('Lock');
    await playCard(beto);
    await club.wait(9 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });
});

describe('a 5xx', () => {
  it('on an answer is tried again within the three seconds', async () => {
    const { club, discord, ana } = await openGame();
    meddle(club, isAnswer, FATES.error, 2);
    await playCard(ana);
    await club.wait(SECOND_MS);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(movesMade(club)).toHaveLength(1);
  });

  it('that goes on is given up on within hours, and again at the next change', async () => {
    const { club, ana, beto } = await openGame({ options: 'pace:slow' });
    const edits = meddle(club, isBoardEdit, FATES.error);
    await playCard(ana);
    await club.wait(6 * HOUR_MS);
    expect(edits.length).toBeGreaterThanOrEqual(21);
    expect(edits.length).toBeLessThanOrEqual(24);
    meddle(club, isBoardEdit, FATES.error, 1);
    await playCard(beto);
    await club.wait(10 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });
});

describe('a hand that Discord does not take', () => {
  it.for([
    ['error', FATES.error],
    ['hang', FATES.hang],
    ['limit', FATES.limited(3 * SECOND_MS)],
  ])('has its whole turn once it arrives (%s)', async ([, fate]) => {
    const { club, ana, beto } = await openGame({ options: 'pace:quick' });
    meddle(club, isEdit, fate);
    await playCard(ana);
    await club.wait(40 * SECOND_MS);
    club.intercept = null;
    for (let waits = 0; waits < 150 && beto.moves.length === 0; waits++) await club.wait(100);
    expect(movesMade(club)).toHaveLength(1);
    expect(timeLeftMs(club)).toBeGreaterThanOrEqual(TURN_MS.quick - 100);
    await club.wait(TURN_MS.quick);
    expect(movesMade(club).length).toBeGreaterThan(1);
  });

  it('holds up the table for two minutes at most', async () => {
    const { club, ana } = await openGame({ options: 'pace:quick' });
    meddle(club, isEdit, FATES.error);
    await playCard(ana);
    await club.wait(2 * MINUTE_MS);
    expect(movesMade(club)).toHaveLength(1);
    await club.wait(TURN_MS.quick + 2 * SECOND_MS);
    expect(movesMade(club).length).toBeGreaterThan(1);
  });

  it('gains no time if it shows the turn already', async () => {
    const { club, ana, beto } = await openGame();
    await playCard(ana);
    const leftMs = timeLeftMs(club);
    meddle(club, isEdit, FATES.error);
    await club.player('Dora').tap('Join');
    await club.wait(20 * SECOND_MS);
    expect([beto.moves.length > 0, timeLeftMs(club)]).toEqual([true, leftMs - 20 * SECOND_MS]);
  });
});

describe('a lost answer', () => {
  it('to a move leaves it made once, and the hand shows it without another tap', async () => {
    const { club, ana } = await openGame();
    const old = ana.hand;
    const [move] = ana.moves;
    meddle(club, isAnswer, FATES.hang, 1);
    await ana.use(move);
    await club.wait(4 * SECOND_MS);
    expect(textOf(ana.hand)).toContain('Beto to play');
    await ana.use(move, old);
    expect(movesMade(club)).toHaveLength(1);
    expect(takeMistakes(club).filter((kind) => kind !== 'not-yet-answered')).toEqual([]);
  });

  it.for(['hang', 'lostReply'])('to the first join (%s) leaves one lobby', async (fate) => {
    const club = await openClub();
    const ana = club.player('Ana');
    meddle(club, isAnswer, FATES[fate], 1);
    await ana.run('/onepath join');
    await club.wait(MINUTE_MS);
    takeMistakes(club);
    expect(boardsSeenBy(ana)).toHaveLength(1);
  });

  it.for(['hang', 'lostReply'])('to Start (%s) deals once, and shows every screen', async (fate) => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    keepSeats(club);
    meddle(club, isAnswer, FATES[fate], 1);
    await ana.tap('Start', boardsSeenBy(ana)[0]);
    await club.wait(5 * SECOND_MS);
    takeMistakes(club);
    expect(tableOf(club).revision).toBe(1);
    expect(turnsShown(ana)).toEqual(['Ana']);
    // Only an answer can post a hand, so she must ask again for one that never came.
    if (fate === 'hang') await ana.tap('My hand');
    expect(ana.moves.length).toBeGreaterThan(0);
    expect(textOf(beto.hand)).toContain('Round 1');
  });

  it('to many taps in a row does not cost the hand its working token', async () => {
    const { club, ana, beto } = await openGame();
    meddle(club, isAnswer, FATES.hang, 5);
    for (let taps = 0; taps < 5; taps++) await beto.tap('Refresh');
    await club.wait(4 * SECOND_MS);
    await playCard(ana);
    takeMistakes(club);
    expect(textOf(beto.hand)).toContain('Your turn');
  });
});

describe('a post that Discord stores without saying so', () => {
  it.for([
    ['at once, by its nonce', 1],
    ['by a search, once the nonce is too old', Infinity],
  ])('leaves one finale, which is found %s', async ([, times]) => {
    const { club, ana } = await openGame({ options: 'rounds:1' });
    meddle(club, isPost, FATES.lostReply, times);
    await goOut(club, ana, OTHERS);
    await club.wait(times === 1 ? SECOND_MS : 3 * MINUTE_MS);
    expect(shared(ana)).toEqual([ana.with('Rematch')]);
  });

  it('leaves one reminder, which goes when the player moves', async () => {
    const { club, discord, ana } = await openGame();
    meddle(club, isPost, FATES.lostReply);
    await club.wait(35 * SECOND_MS);
    expect(discord.pings.map(({ target }) => target)).toEqual([ana.id]);
    await playCard(ana);
    expect(ana.sees(`<@${ana.id}>`)).toBeUndefined();
  });

  it('leaves one finale, though the bot is killed before it can look', async () => {
    const { club, ana } = await openGame({ options: 'rounds:1' });
    meddle(club, isPost, (land) => land() && FATES.hang());
    await goOut(club, ana, OTHERS);
    club.intercept = null;
    await club.restart(MINUTE_MS);
    await club.wait(MINUTE_MS);
    expect(shared(ana)).toEqual([ana.with('Rematch')]);
  });

  it('leaves one finale even if it lands after the bot has given up on it', async () => {
    const { club, ana } = await openGame({ options: 'rounds:1' });
    meddle(club, isPost, FATES.late(club, 30 * SECOND_MS), 1);
    await goOut(club, ana, OTHERS);
    await club.wait(2 * MINUTE_MS);
    expect(shared(ana)).toEqual([ana.with('Rematch')]);
  });
});

describe('an expired token', () => {
  it('is not used: the board is edited through the channel, and the hand is left', async () => {
    const { club, discord, ana, beto } = await openGame({ options: 'pace:slow' });
    await club.wait(20 * MINUTE_MS);
    await playCard(ana);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(beto.moves).toEqual([]);
    expect(discord.setbacks).toEqual([]);
  });

  it('that Discord refuses early is tried once, and then the channel is used', async () => {
    const { club, discord, ana, beto } = await openGame({ options: 'pace:slow' });
    discord.state.interactions.clear();
    await playCard(ana);
    await beto.tap('My hand');
    await playCard(beto);
    await club.wait(HOUR_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
    const refused = discord.setbacks.map(({ kind, path }) => `${kind} ${/token-\d+/.exec(path)?.[0]}`);
    expect(refused.length).toBeGreaterThan(0);
    expect(refused).toEqual([...new Set(refused)]);
  });
});

it('does not repeat a request that Discord refuses for a reason it does not know', async () => {
  const { club, ana } = await openGame({ options: 'pace:slow' });
  const blocked = () => ({ kind: 'refused', status: 400, code: 200_000, why: 'Blocked by AutoMod' });
  const edits = meddle(club, isBoardEdit, blocked);
  await playCard(ana);
  await club.wait(SECOND_MS);
  const tries = edits.length;
  await club.wait(DAY_MS / 4);
  expect(tries).toBeLessThanOrEqual(3);
  expect(edits).toHaveLength(tries);
});

describe('a bot too busy for its edits', () => {
  async function busyGame() {
    let busy = null;
    const game = await openGame({ giveWay: async () => busy });
    let relax;
    busy = new Promise((resolve) => (relax = resolve));
    return { ...game, relax };
  }

  it('answers taps first, and merges the edits', async () => {
    const { club, discord, ana, beto, relax } = await busyGame();
    const edits = meddle(club, isBoardEdit, (land) => land());
    await playCard(ana);
    await beto.tap('Refresh');
    await playCard(beto);
    expect(movesMade(club)).toHaveLength(2);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(edits).toHaveLength(0);
    relax();
    await club.wait(SECOND_MS);
    expect(edits).toHaveLength(1);
  });

  it('times out nobody whose hand is still in line', async () => {
    const { club, ana, beto, relax } = await busyGame();
    await playCard(ana);
    await club.wait(TURN_MS.normal + 10 * SECOND_MS);
    relax();
    await club.wait(SECOND_MS);
    expect(movesMade(club)).toHaveLength(1);
    expect(textOf(beto.hand)).toContain('Your turn');
  });
});

it('does not call a hand unseen by others, when its player is erased while it is on its way', async () => {
  const { club, ana } = await openGame();
  await ana.run('/viajero forget');
  await club.wait(SECOND_MS);
  meddle(club, isAnswer, FATES.late(club, SECOND_MS), 1);
  await ana.run('/onepath hand');
  await ana.tap('Forget me');
  await club.wait(5 * SECOND_MS);
  expect(takeMistakes(club)).toEqual([]);
  expect(ana.hand).toBeUndefined();
});
