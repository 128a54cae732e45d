import { expect, test } from 'vitest';
import { Weeks } from './simulation/weeks.js';

const first = Number(process.env.FAULT_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.WEEKS_SEEDS ?? 4) }, (_, index) => first + index);

test.for(seeds)(
  'four weeks of daily posts and weekly nights have nothing doubled, missed or late: seed %i',
  async (seed) => {
    const weeks = new Weeks(seed);
    try {
      await weeks.run();
    } finally {
      if (process.env.FAULT_TRACE) process.stdout.write(`${weeks.trace.join('\n')}\n${JSON.stringify(weeks.counts)}\n`);
    }
    expect(weeks.counts).toMatchObject({ start: 4, 'trail title': 4 });
    expect(weeks.counts['daily post']).toBeGreaterThan(20);
    expect(weeks.counts.restarts).toBeGreaterThan(0);
  },
);
