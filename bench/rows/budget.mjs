import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../dist/src/clock.js';
import { Crowd } from '../crowd.mjs';
import { counted, rounded, verdict } from '../figures.mjs';
import { withHall } from '../hall.mjs';

const MOST_PER_MOVE = 0.2;
/** How long a game is followed, and the least and most that its players think. */
const GAMES = [
  {
    name: 'Brisk',
    pace: 'normal',
    forMs: 70 * MINUTE_MS,
    thinkMs: [4 * SECOND_MS, 12 * SECOND_MS],
    stepMs: 2 * SECOND_MS,
  },
  {
    name: 'Leisurely',
    pace: 'normal',
    forMs: 90 * MINUTE_MS,
    thinkMs: [15 * SECOND_MS, 50 * SECOND_MS],
    stepMs: 2 * SECOND_MS,
  },
  { name: 'Slow', pace: 'slow', forMs: 60 * HOUR_MS, thinkMs: [20 * MINUTE_MS, 2 * HOUR_MS], stepMs: 5 * MINUTE_MS },
];
const TABLES = 4;

export const title =
  "Requests charged to the bot's 50 a second, against a bot that edits its board through the channel";

export async function measure(options) {
  const report = { lines: [], notes: [] };
  for (const game of GAMES) {
    const tables = Math.ceil(TABLES * options.length);
    const { moves, taps, charged, changes } = await follow(options, game, tables);
    const target = game.pace === 'slow' ? '' : verdict(`${MOST_PER_MOVE} or less`, charged / moves <= MOST_PER_MOVE);
    report.lines.push([`${game.name} game, a move`, rounded(charged / moves), rounded(changes / moves), '', target]);
    const minutes = game.forMs / MINUTE_MS;
    report.notes.push(
      `${game.name}: ${tables} tables for ${counted(minutes)} minutes made ${counted(moves)} moves and ${counted(taps)} taps, and ${charged} requests were charged.`,
    );
  }
  return report;
}

function follow(options, { pace, forMs, thinkMs: [leastMs, mostMs], stepMs }, tables) {
  let skippedMs = 0;
  const clock = { now: () => Date.now() + skippedMs };
  return withHall({ ...options, clock, rateLimits: true, historyLimit: 500 }, async (hall) => {
    const { discord } = hall;
    await hall.start({ file: './skipping-bot.mjs' });
    const crowd = new Crowd(hall);
    const [chargedBefore, endMs] = [discord.counts.global, clock.now() + forMs];
    let changes = 0;
    discord.events.on('message', ({ ownerId }) => (changes += ownerId === null ? 1 : 0));
    // After a quarter of an hour a hand goes stale, and its player hears of their turn from a reminder.
    const reminded = new Map();
    discord.events.on('ping', ({ target, channelId }) => reminded.set(crowd.tables.get(channelId), { id: target }));
    const opened = await crowd.open(tables, { command: `/onepath join limit:1000 pace:${pace}` });
    const tapAtMs = new Map();
    while (clock.now() < endMs) {
      for (const table of opened) {
        if (!crowd.offers.has(table) && !reminded.has(table)) continue;
        if (!tapAtMs.has(table)) tapAtMs.set(table, clock.now() + leastMs + crowd.random() * (mostMs - leastMs));
        if (clock.now() < tapAtMs.get(table)) continue;
        if (!crowd.offers.has(table)) await hall.command(reminded.get(table), table.channel, '/onepath hand');
        tapAtMs.delete(table);
        reminded.delete(table);
        if (crowd.offers.has(table)) await crowd.tap(table);
      }
      await hall.ask('skip', { ms: 0 });
      skippedMs += stepMs;
      await hall.ask('skip', { ms: stepMs });
    }
    const { global, interactions } = discord.counts;
    return { moves: hall.storedMoves(), taps: interactions, charged: global - chargedBefore, changes };
  });
}
