import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { replayOnePath } from '../../src/games/onepath/replay.js';
import { legalMoves } from '../../src/games/onepath/round.js';
import { bestWay } from '../../src/games/sendero/best.js';
import { makeMoveText } from '../../src/games/sendero/record.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { reviewGame } from '../../src/workers/game-reviewer.js';
import { reviewRun } from '../../src/workers/run-reviewer.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { cross, runOf, safeDeck, setDailyDeck } from '../support/runs.js';
import { playToTheEnd, seatPlayers } from '../support/tables.js';

/** With the Bargain lost, its best score is 250: the King of Hearts, kept until after the Portal, and these two. */
const DECK = safeDeck(['QD', 'JD']);
const movesOf = (way) => way.map((step) => (step.card === 'KD' ? 'KD:coin' : makeMoveText(step)));
const BEST = bestWay(DECK, 2);
const daily = (player) => player.run('/sendero daily');

/** Walks today's trail in the best way. One who `slips` meets the King of Hearts just before the Portal. */
async function survive(player, slips = false) {
  const moves = movesOf(BEST);
  const slipping = [...moves.slice(0, moves.indexOf('X2')), 'KH', 'X2', 'QD', 'JD'];
  return cross(player, await daily(player), slips ? slipping : moves);
}

/** Takes the most harmful move until the run ends. */
async function fall(player) {
  let message = await daily(player);
  const cardsOf = () => runOf(player.club, message).trail.fork;
  while (controlsOf(message).some(({ custom_id }) => custom_id.startsWith('trail:'))) {
    const card = cardsOf().find((id) => !id.endsWith('H')) ?? cardsOf()[0];
    message = await cross(player, message, [card === 'KD' ? 'KD:coin' : card.endsWith('S') ? `${card}:flee` : card]);
  }
}

async function board(player, tab) {
  await player.run('/sendero leaderboard');
  if (player.with('Daily trail')) await player.tap('Daily trail');
  return player.tap(tab);
}

/** A job that waits until the test lets it go. */
function held(work) {
  const waiting = [];
  const job = (input) => new Promise((resolve) => waiting.push((fails) => resolve(fails ? null : work(input))));
  return Object.assign(job, { waiting });
}

describe('a run’s review', () => {
  it('celebrates a perfect run, and gives another its share, its row and its turning point', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    setDailyDeck(ana, DECK, 2);
    expect(textOf(await survive(ana))).toMatch(/(🟩){9}\n.*A perfect run/u);
    const ending = textOf(await survive(beto, true));
    expect(ending).toMatch(/(🟩){8}🟨\n\*\*60% of the best\*\*\n.*card 51: meeting .*Portal was worth \*\*100 Relics/u);
    expect(ending).not.toContain('250');
  });

  it('shows each costly choice as it was offered, under a picture of the best in reach', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    setDailyDeck(ana, DECK, 2);
    await survive(ana, true);
    await club.wait(DAY_MS);
    const review = await ana.tap('Review', await board(ana, 'Yesterday'));
    expect(review.ownerId).toBe(ana.id);
    expect(textOf(review)).toMatch(
      /Card 51\*\* cost \*\*100 Relics.*\n-# ❤️ \d+ .*\n❌ .*Patron Saint: .*\+100 Relics\n✅ .*Portal.*\n-# Best to keep K♥ until after .*Portal/,
    );
    expect(fileOf(review).bestInReach).toEqual([...Array(51).fill(250), ...Array(4).fill(150)]);
  });

  it('never holds up the last tap, is made once, and outlives a restart and a failed worker', async () => {
    const job = held(reviewRun);
    const club = await openClub({ reviewRun: job });
    const ana = club.player('Ana');
    setDailyDeck(ana, DECK, 2);
    const ending = await survive(ana, true);
    expect(textOf(ending)).toMatch(/Score: 150[^]*Looking back/);
    expect(textOf(await ana.tap('Share'))).toContain('not ready yet');
    await club.restart();
    job.waiting[1](true);
    await club.wait(MINUTE_MS / 2);
    expect(job.waiting).toHaveLength(2);
    await club.wait(MINUTE_MS);
    job.waiting[2]();
    await club.wait(1000);
    expect(textOf(club.discord.current(ending))).toContain('60% of the best');
    await club.wait(DAY_MS);
    await club.restart();
    const review = await ana.tap('Review', await board(ana, 'Yesterday'));
    expect(textOf(review)).toContain('60% of the best, which was 250');
    expect(job.waiting).toHaveLength(3);
  });

  it('is tried again soon after a failed worker, though the clock is set back', async () => {
    const job = held(reviewRun);
    const club = await openClub({ reviewRun: job });
    const ana = club.player('Ana');
    setDailyDeck(ana, DECK, 2);
    await survive(ana, true);
    job.waiting[0](true);
    await club.settle();
    club.clock.step(-DAY_MS);
    await club.wait(2 * MINUTE_MS);
    expect(job.waiting).toHaveLength(2);
  });

  it('keeps nothing for a player who is forgotten while it is being made', async () => {
    const job = held(reviewRun);
    const club = await openClub({ reviewRun: job });
    const ana = club.player('Ana');
    setDailyDeck(ana, DECK, 2);
    await survive(ana);
    await ana.tap(labelsOf(await ana.run('/viajero forget'))[0]);
    job.waiting[0]();
    await club.settle();
    for (const table of ['runs', 'daily_scores', 'weekly_scores'])
      expect(club.db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
  });
});

describe('the daily trail in public', () => {
  it('shares a row as plain text, and shows a share but no Relics, in stats either, until it closes', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    setDailyDeck(ana, DECK, 2);
    await survive(ana, true);
    const shared = await ana.tap('Share');
    expect(shared.content).toBe('El Sendero del Norte · Jan 15\n🟩🟩🟩🟩🟩🟩🟩🟩🟨\nAna · 60% of the best · 🔥 1 day');
    const seen = async () => {
      const boards = [];
      for (const tab of ['Today', 'Yesterday', 'Week']) boards.push(textOf(await board(beto, tab)));
      return [...boards, textOf(await beto.run(`/sendero stats player:${ana.id}`))].join('\n');
    };
    expect(await seen()).toMatch(/^(?![^]*(150|Relics))[^]*Ana · \*\*60%\*\*\n-# (🟩){8}🟨/u);
    await club.wait(12.5 * HOUR_MS);
    expect(await seen()).not.toMatch(/150|Relics/);
    await club.wait(HOUR_MS);
    expect(await seen()).toContain('Best Relics: **150**');
  });

  it('adds up shares from Monday, with nothing for a fall or a day missed', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name));
    await club.wait(2 * DAY_MS);
    setDailyDeck(ana, DECK, 2);
    await survive(ana, true);
    await survive(beto);
    await club.wait(DAY_MS);
    setDailyDeck(ana, DECK, 2);
    await survive(ana, true);
    await club.wait(DAY_MS / 4);
    await fall(cruz);
    const week = textOf(await board(cruz, 'Week'));
    expect(week).toMatch(/week of Jan 12\n🥇 Ana · \*\*120\*\* from 2 days\n🥈 Beto · \*\*100\*\* from 1 day\n(?!🥉)/);
    await club.wait(DAY_MS / 4);
    expect(textOf(await board(cruz, 'Week'))).toMatch(/week of Jan 19\nNobody/);
  });
});

describe('a review of One Path Ends', () => {
  it('is private to each player, shows progress, is made once, and is erased by forget', async () => {
    const job = held(reviewGame);
    const club = await openClub({ reviewGame: job });
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1 rules:brisk' });
    await playToTheEnd(club, [ana, beto]);
    const finale = ana.with('Rematch');
    const progress = await ana.tap('Review', finale);
    expect(textOf(progress)).toContain('Looking back');
    job.waiting[0]();
    await club.settle();
    const review = club.discord.current(progress);
    expect(review.ownerId).toBe(ana.id);
    expect(textOf(review)).toMatch(
      /about \*\*\d+ points\*\*\nCall Card: .*\n❌ You: .*\n✅ Hard: .*\n-# Your \d+ cards/,
    );
    await club.restart();
    expect(textOf(await ana.tap('Review', finale))).toBe(textOf(review));
    expect(job.waiting).toHaveLength(1);
    expect(textOf(await club.player('Eva').tap('Review', finale))).toContain('for someone who played');

    await beto.tap('Review', finale);
    for (const player of [ana, beto]) await player.tap(labelsOf(await player.run('/viajero forget'))[0]);
    job.waiting[1]();
    await club.settle();
    expect(club.db.prepare('SELECT * FROM table_reviews').all()).toEqual([]);
  });

  it('edits no answer that Discord refused, and is kept for the next tap', async () => {
    const job = held(reviewGame);
    const club = await openClub({ reviewGame: job });
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1 rules:brisk' });
    await playToTheEnd(club, [ana, beto]);
    const locked = { kind: 'refused', status: 403, code: 160005, why: 'Thread is locked' };
    club.intercept = (request, land) => (request.route.startsWith('/interactions') ? locked : land());
    await ana.tap('Review', ana.with('Rematch'));
    club.intercept = null;
    job.waiting[0]();
    await club.settle();
    expect(club.discord.mistakes).toEqual([]);
    expect(textOf(await ana.tap('Review', ana.with('Rematch')))).toContain('Hard:');
  });

  it('does not judge the moves that the clock made, and says so when nothing stands out', async () => {
    const asked = [];
    const club = await openClub({ reviewGame: async (game) => (asked.push(game), reviewGame(game)) });
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1 rules:brisk pace:quick' });
    await playToTheEnd(club, [beto]);
    expect(textOf(await ana.tap('Review', ana.with('Rematch')))).toContain('Nothing stands out');
    const [{ record, seat }] = asked;
    const judged = replayOnePath(record).rounds[0].moves.filter(
      ({ before }, move) =>
        before.phase.seat === seat &&
        legalMoves(replayOnePath(record).rules, before, before.hands[seat]).length > 1 &&
        !record.rounds[0].notOwn.includes(move),
    );
    expect(judged).toEqual([]);
  });
});
