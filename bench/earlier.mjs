import { execSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Builds an earlier commit in the folder, on this checkout's dependencies. Returns the address of its build. */
export function buildEarlier(folder, commit) {
  const home = join(folder, 'earlier');
  mkdirSync(home);
  execSync('tar -x', { cwd: home, input: execSync(`git archive ${commit}`, { cwd: ROOT, maxBuffer: 2 ** 28 }) });
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'));
  execSync('npx tsc --noCheck', { cwd: home, stdio: 'inherit' });
  return pathToFileURL(join(home, 'dist/'));
}
