#!/usr/bin/env node
import { OperatorError } from '../problems.js';
import { watchOutput } from '../running/output.js';
import { program } from './program.js';

/** How long a failure's sentence may wait for a reader. */
const LAST_WORDS_MS = 1000;

// A bot's output is only its log.
watchOutput(() => !['start', 'playground'].includes(program.args[0] ?? ''));
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  // Exits outright, since a request to an unreachable Discord may still hold a socket, and nobody may be reading.
  process.stderr.write(`${error.message}\n`, () => process.exit(1));
  setTimeout(() => process.exit(1), LAST_WORDS_MS);
}
