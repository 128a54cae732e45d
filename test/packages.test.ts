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
