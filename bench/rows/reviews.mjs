import { setTimeout as pause } from 'node:timers/promises';
import { textsOf } from '../../dist/src/playground/stand-in/components.js';
import { controlsOf } from '../../dist/src/playground/stand-in/interactions.js';
import { pick } from '../../dist/src/random.js';
import { arrivals, Crowd, controlsLike } from '../crowd.mjs';
import { alone, percentile } from '../figures.mjs';
import { withHall } from '../hall.mjs';

const WALKERS = 200;
const GAMES = 20;
const ROW = /🟩|🟨|🟥|⬜/u;

export const title = 'A last tap until its review shows, with 200 players finishing the daily trail in a minute';

const wordsOf = (message) => textsOf(message.components).join();

/** Resolves when a message's text matches. */
function showing({ discord }, message, pattern) {
  return new Promise((resolve, reject) => {
    const giveUp = setTimeout(() => reject(new Error(`No screen came to show ${pattern}`)), 60_000);
    const look = (changed) => {
      if (changed.id !== message.id || !pattern.test(wordsOf(changed))) return;
      discord.events.off('message', look);
      clearTimeout(giveUp);
      resolve();
    };
    discord.events.on('message', look);
    look(discord.current(message));
  });
}

/** Walks at random, but attacks and avoids a fatal card when it can. It stops before the tap that will end the run. */
async function walkToLastTap(hall, channel, random) {
  const user = hall.discord.addUser({ name: 'Walker' });
  let { answer: message } = await hall.command(user, channel, '/sendero daily');
  for (let card = 1; ; card++) {
    const moves = controlsLike(message, /^trail:/);
    const isBargain = ({ custom_id }) => custom_id.includes('KD');
    const isRisky = (move) => move.emoji?.name === '☠️' || (isBargain(move) && wordsOf(message).includes('☠️'));
    const safe = moves.filter((move) => !isRisky(move));
    if (card === 54 || safe.length === 0)
      return { user, message, move: moves.find((move) => !isBargain(move)) ?? moves[0] };
    const bold = safe.filter(({ custom_id }) => !custom_id.endsWith(':flee'));
    await hall.use(user, message, pick(bold.length > 0 ? bold : safe, random));
    await showing(hall, message, new RegExp(`Card ${card} of`));
    message = hall.discord.current(message);
  }
}

async function finishTrails(hall, count, seconds, random) {
  const channels = Array.from({ length: 10 }, () => hall.discord.addChannel(hall.discord.addGuild()));
  const walkers = [];
  for (let walker = 0; walker < count; walker++) walkers.push(await walkToLastTap(hall, channels[walker % 10], random));
  return arrivals(count / seconds, seconds, async () => {
    const { user, message, move } = walkers.pop();
    const startMs = performance.now();
    const { ms } = await hall.use(user, message, move);
    await showing(hall, message, ROW);
    return { tapMs: ms, readyMs: performance.now() - startMs };
  });
}

async function reviewGames(hall, count) {
  const crowd = new Crowd(hall);
  const tables = await crowd.open(count, { humans: 1, command: '/onepath solo rounds:3' });
  const finaleOf = ({ users, channel }) =>
    hall.discord.messages(users[0], channel).find((message) => controlsLike(message, /^table-review:/).length > 0);
  while (!tables.every(finaleOf)) await (crowd.offers.size > 0 ? crowd.tap() : pause(20));
  const times = [];
  for (const table of tables) {
    const finale = finaleOf(table);
    const button = controlsOf(finale).find(({ custom_id }) => custom_id.startsWith('table-review:'));
    const startMs = performance.now();
    const { answer } = await hall.use(table.users[0], finale, button);
    await showing(hall, answer, /One Path Ends/);
    times.push(performance.now() - startMs);
  }
  return times;
}

export function measure(options) {
  const { length } = options;
  return withHall(options, async (hall) => {
    await hall.start({ env: { BEAT_MS: '0' } });
    await hall.emojisUploaded();
    const runs = await finishTrails(hall, Math.ceil(WALKERS * length), 60 * length, new Crowd(hall).random);
    const games = await reviewGames(hall, Math.ceil(GAMES * length));
    const of = (key) => runs.map((run) => run[key]);
    return {
      lines: [
        alone("A run's review, p95", percentile(of('readyMs'), 0.95), 'ms'),
        alone('The last tap to its answer, at worst', percentile(of('tapMs'), 1), 'ms'),
        alone("A player's three rounds, p95", percentile(games, 0.95), 'ms'),
      ],
      notes: [`${runs.length} runs, and ${games.length} solo games by the rulebook, played at random.`],
    };
  });
}
