import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { printTable } from './figures.mjs';

const ROWS = ['answer', 'current', 'scale', 'memory', 'capacity', 'posts', 'reviews', 'advice'];

function positive(text) {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

program
  .name('npm run bench --')
  .description('Measures Viajero against a stand-in for Discord. docs/performance.md explains each row.')
  .addArgument(new Argument('[rows...]', 'which rows to measure').choices(ROWS).default(ROWS, 'all'))
  .option('--length <share>', 'how long to run, such as 0.2 for a fifth of the usual', positive, 1)
  .option('--tables <n>', 'tables in play, for answer, current and memory', (text) => Math.ceil(positive(text)), 200)
  .option('--rate <n>', 'taps a second, for answer and current', positive, 50)
  .option('--against <commit>', 'the earlier code that answer is compared with', '014e074')
  .option('--profile <folder>', "write the bot's CPU profiles there", (path) => resolve(path))
  .parse();

const folder = mkdtempSync(join(tmpdir(), 'viajero-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of new Set(program.processedArgs[0])) {
  const { title, measure } = await import(`./rows/${name}.mjs`);
  const startMs = performance.now();
  console.log(`\n${name}: ${title}`);
  try {
    const { lines, notes } = await measure({ ...program.opts(), folder });
    if (lines.length > 0) printTable(lines);
    for (const note of notes) console.log(`  ${note}`);
  } catch (error) {
    console.error(`  Not measured: ${error.stack}`);
    process.exitCode = 1;
  }
  console.log(`  (${Math.round((performance.now() - startMs) / 1000)} s)`);
}
console.log(`\nDone in ${(performance.now() / 60_000).toFixed(1)} minutes.`);
