import { execSync } from 'node:child_process';

/** The tests run the build, so every run begins by making it. */
export function setup() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
