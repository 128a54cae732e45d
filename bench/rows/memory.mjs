import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Crowd, controlsLike } from '../crowd.mjs';
import { alone, compared, counted, median, rounded } from '../figures.mjs';
import { withHall } from '../hall.mjs';

const MOVES = 100_000;
const TAPS_AT_ONCE = 4;
const SAMPLE_MS = 250;
/** Shares of the tables. Most seats are computers', so that the moves fit in a few minutes. */
const PARTIES = [
  [0.25, { command: '/onepath join' }],
  [0.69, { command: '/onepath join', humans: 1, computers: ['normal', 'easy', 'normal', 'easy', 'normal'] }],
  [0.01, { command: '/onepath join', humans: 1, computers: ['hard'] }],
  [0.05, { command: '/sendero start', humans: 1 }],
];

export const title = 'Resident memory, against the same after a tenth of the moves';

export function measure(options) {
  const total = Math.round(MOVES * options.length);
  return withHall(options, async (hall) => {
    await hall.start({ env: { BEAT_MS: '0' } });
    await hall.emojisUploaded();
    const crowd = new Crowd(hall);
    for (const [share, party] of PARTIES) await crowd.open(Math.ceil(share * options.tables), party);
    const startMs = performance.now();
    const { samples, games, load } = await hall.metered(() => playOn(hall, crowd, total));
    // One reading would depend on how long ago the collector ran.
    const after = (moves) =>
      median(
        samples
          .filter((sample) => sample.moves <= moves)
          .slice(-8)
          .map(({ rssMb }) => rssMb),
      );
    const peak = Math.max(...samples.map(({ rssMb }) => rssMb));
    const seconds = (performance.now() - startMs) / 1000;
    return {
      lines: [
        compared(`After ${counted(total)} moves`, after(total), after(total / 10), 'MB'),
        alone('Highest reading', peak, 'MB'),
      ],
      notes: [
        `After each tenth, in MB: ${Array.from({ length: 10 }, (_, tenth) => Math.round(after(((tenth + 1) * total) / 10))).join(', ')}.`,
        `${counted(hall.discord.counts.answered)} taps and commands, and ${games} finished tables, in ${rounded(seconds)} s: ${load}.`,
      ],
    };
  });
}

async function playOn(hall, crowd, total) {
  const samples = [];
  const ended = [];
  let [games, steps, playing] = [0, 0, true];
  crowd.on('tap', (_table, _userId, tapped) => (steps += tapped.startsWith('trail:') ? 1 : 0));
  crowd.on('message', (table, message) => {
    if (table.standings === message.id || controlsLike(message, /^rematch:/).length === 0) return;
    table.standings = message.id;
    games += 1;
    ended.push(table);
  });
  const tapper = async () => {
    while (playing) {
      if (ended.length > 0) await crowd.start(ended.shift());
      else if (crowd.offers.size > 0) await crowd.tap();
      else await once(crowd, 'message', { signal: AbortSignal.timeout(10_000) });
    }
  };
  const sampler = async () => {
    while (playing) {
      await pause(SAMPLE_MS);
      samples.push({ ...(await hall.ask('usage')), moves: hall.storedMoves() + steps });
      playing &&= samples.at(-1).moves < total;
    }
  };
  await Promise.all([sampler(), ...Array.from({ length: TAPS_AT_ONCE }, tapper)]).finally(() => (playing = false));
  return { samples, games };
}
