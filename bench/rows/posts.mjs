import { setTimeout as pause } from 'node:timers/promises';
import { startDailyPost } from '../../dist/src/play/server/daily-post.js';
import { openStore } from '../../dist/src/store/open.js';
import { Crowd } from '../crowd.mjs';
import { compared, counted, percentile } from '../figures.mjs';
import { withHall } from '../hall.mjs';
import { Lag } from '../lag.mjs';
import { DELAY_MS } from './current.mjs';

const SERVERS = 1000;
const WARM_UP_S = 10;
const MEASURE_S = 30;

export const title = 'Live games while a thousand daily posts fall due at once, against the same games before';

/** Servers whose posts have been set up, and have yet to go out today. The bot is told of them only later. */
function addServers({ discord, databasePath }, count) {
  const { store, db, close } = openStore(databasePath);
  const context = { store, nowMs: Date.now() };
  const channelIds = store.transaction(() =>
    Array.from({ length: count }, () => {
      const { id, guildId: scope } = discord.addChannel(discord.addGuild());
      store.channels.record({ id, scope, parentId: null, locale: '', pictures: true });
      startDailyPost(context, { scope, locale: 'en-US' }, id);
      return id;
    }),
  );
  db.exec('DELETE FROM messages; UPDATE daily_posts SET posted_day = NULL, hour = 0, due_at = NULL');
  close();
  return new Set(channelIds);
}

export function measure(options) {
  const { tables, rate, length } = options;
  return withHall({ ...options, rateLimits: true, delayMs: DELAY_MS }, async (hall) => {
    const waiting = addServers(hall, Math.ceil(SERVERS * length));
    const servers = waiting.size;
    await hall.start();
    await hall.emojisUploaded();
    const crowd = new Crowd(hall, { oldBoards: true });
    const lag = new Lag(crowd);
    await crowd.open(tables);
    const play = async (seconds) => ({ answers: await crowd.play(rate, seconds * length), ...lag.take() });
    await play(WARM_UP_S);
    const before = await play(MEASURE_S);
    const dueAtMs = performance.now();
    let lastMs = 0;
    hall.discord.events.on('message', ({ channelId }) => {
      if (waiting.delete(channelId)) lastMs = performance.now() - dueAtMs;
    });
    hall.write('UPDATE daily_posts SET due_at = 0');
    const during = await play(2 * MEASURE_S);
    const meanwhile = servers - waiting.size;
    for (let waits = 0; waiting.size > 0; waits++) {
      if (waits === 300)
        throw new Error(`${waiting.size} posts never came. None is due in the hour after midnight UTC.`);
      await pause(500);
    }
    const line = (name, kind, share) =>
      compared(name, percentile(during[kind], share), percentile(before[kind], share), 'ms');
    return {
      lines: [
        line('Tap to answer, p99', 'answers', 0.99),
        line('Every hand, p99', 'hands', 0.99),
        line('The board, p50', 'boards', 0.5),
        line('The board, at worst', 'boards', 1),
      ],
      notes: [
        `${counted(meanwhile)} of ${counted(servers)} posts went out during play, and the last after ${Math.round(lastMs / 1000)} s.`,
      ],
    };
  });
}
