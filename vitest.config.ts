import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

/** It replaces a module of Node's, so it needs the source as Vitest loads it, and a process of its own. */
const MOCKING = 'test/store/disk.test.ts';
const BUILD = fileURLToPath(new URL('dist/', import.meta.url)).replaceAll('\\', '/');
const timeouts = { testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        // A test that imports the source gets its build, which Node runs a sixth faster than Vitest's loader does.
        resolve: { alias: [{ find: /^(?:\.\.\/)+(src|commands)\//, replacement: `${BUILD}$1/` }] },
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, MOCKING],
          server: { deps: { external: [/\/dist\/(src|commands)\//] } },
          // Files share their workers, since loading the bot afresh for each takes a third of the time.
          isolate: false,
          ...timeouts,
        },
      },
      { test: { name: 'apart', include: [MOCKING], ...timeouts } },
    ],
  },
});
