import { expect, test } from 'vitest';
import { runViajero, spawnViajero } from '../support/process.js';

const ADDRESS = /http:\/\/127\.0\.0\.1:(\d+)/;

test('a port or a database that another playground holds is refused with a sentence', async () => {
  const first = spawnViajero(['playground', '--port', '0']);
  const [url, port] = await first.printed(ADDRESS);
  const [samePort, sameFolder] = await Promise.all([
    runViajero(['playground', '--port', port]),
    runViajero(['playground', '--port', '0'], { cwd: first.cwd }),
  ]);
  expect(samePort).toMatchObject({
    code: 1,
    stderr: `Cannot open the playground on port ${port}: address already in use.\n`,
  });
  expect(sameFolder).toMatchObject({ code: 1, stderr: expect.stringContaining('viajero.playground.db') });
  expect((await fetch(url)).status).toBe(200);
});
