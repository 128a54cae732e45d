import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/files.js';

const { dependencies, scripts } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const sources = readdirSync(packagePath('src'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => readFileSync(packagePath('src', name), 'utf8'));

test.for([
  ['discord.js', 'new Client('],
  ['discord.js', 'new REST('],
  ['@discordjs/builders', 'new SlashCommandBuilder('],
  ['@discordjs/builders', 'new ButtonBuilder('],
  ['better-sqlite3', 'new Database('],
  ['dotenv', 'parse('],
  ['pino', 'pino('],
])('the project is required to use %s, and does so in %s', ([name, use]) => {
  expect(dependencies).toHaveProperty([name]);
  expect(sources.filter((source) => source.includes(`from '${name}'`) && source.includes(use))).not.toEqual([]);
});

test('the project is required to test with vitest', () => {
  expect(scripts.test).toMatch(/^vitest /);
});

test("the bot's main thread leaves the canvas, and with it the machine's fonts, unloaded", () => {
  const script = "import('./dist/src/running/serve.js').then(() => console.log(Object.keys(require.cache).join()))";
  const loaded = execFileSync(process.execPath, ['-e', script], { cwd: packagePath(), encoding: 'utf8' });
  expect(loaded).toContain('better-sqlite3');
  expect(loaded).not.toMatch(/napi-rs.canvas/);
});
