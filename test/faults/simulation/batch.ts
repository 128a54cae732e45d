import { afterAll, describe, expect, test } from 'vitest';
import { Simulation } from './simulation.js';

const QUICK_BATCH = 30;
/** Seeds in which faults coincide in ways that the first 30 do not reach. */
const RARE = [159, 195, 196, 1111];

function setting(name, usual) {
  const value = Number(process.env[name] ?? usual);
  if (!Number.isSafeInteger(value) || value < 0) throw new Error(`${name} must be a whole number`);
  return value;
}

/** Runs one seed. A failure names it, with the command that repeats it. */
export async function simulate(seed) {
  const simulation = new Simulation(seed);
  try {
    await simulation.run();
    return simulation;
  } catch (error) {
    const repeat = `FAULT_SEED=${seed} FAULT_SEEDS=1 FAULT_TRACE=1 npx vitest run test/faults/seeds`;
    throw new Error(`Seed ${seed}: ${error.message}\nRepeat it with: ${repeat}`, { cause: error });
  } finally {
    if (process.env.FAULT_TRACE) process.stdout.write(`${simulation.trace.join('\n')}\n`);
  }
}

/** Declares a test for every other seed. Vitest gives each file a core, so two files share the batch. */
export function testSeeds(parity) {
  const first = setting('FAULT_SEED', 1);
  const all = Array.from({ length: setting('FAULT_SEEDS', QUICK_BATCH) }, (_, index) => first + index);
  if (!process.env.FAULT_SEEDS) all.push(...RARE);
  const seeds = all.filter((seed) => seed % 2 === parity);
  const totals = {};
  describe.runIf(seeds.length > 0)('the simulation keeps every promise', () => {
    test.for(seeds)('with seed %i', async (seed) => {
      const { counts, trace } = await simulate(seed);
      expect(trace.join('\n')).toContain('The faults are over');
      for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
    });
  });
  afterAll(() => {
    if (process.env.FAULT_SEEDS && seeds.length > 1)
      process.stdout.write(`${seeds.length} seeds: ${JSON.stringify(totals)}\n`);
  });
}
