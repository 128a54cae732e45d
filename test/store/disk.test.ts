import { statfsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkDatabase } from '../../src/cli/doctor/machine.js';
import { diskProblem } from '../../src/store/file.js';
import { tempFolder } from '../support/process.js';

vi.mock('node:fs', { spy: true });

const leave = (kB) => statfsSync.mockReturnValue({ bsize: 1000, blocks: 1e6, bfree: kB, bavail: kB });

test('a disk that is nearly full is a warning, and one that is full stops play and fails doctor', () => {
  const path = join(tempFolder(), 'viajero.db');
  leave(100_000);
  expect([diskProblem(path), checkDatabase(path).note]).toEqual([null, undefined]);
  leave(42_000);
  expect(diskProblem(path).stopsPlay).toBe(false);
  expect(checkDatabase(path)).toMatchObject({ note: true, text: expect.stringContaining('has only 42 MB left') });
  leave(0);
  expect(diskProblem(path).stopsPlay).toBe(true);
  expect(() => checkDatabase(path)).toThrow('is full: free some space');
});
