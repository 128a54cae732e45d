import { configDefaults, defineConfig } from 'vitest/config';

/** It replaces a module of Node's, so it cannot share a process with the others. */
const MOCKING = 'test/store/disk.test.ts';
const timeouts = { testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Files share their workers, since loading the bot afresh for each takes a third of the time.
      {
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, MOCKING],
          isolate: false,
          ...timeouts,
        },
      },
      { test: { name: 'apart', include: [MOCKING], ...timeouts } },
    ],
  },
});
