import { createLogger } from '../../src/running/output.js';

/** The real logger, writing to a list. */
export function memoryLog(settings = {}) {
  const lines = [];
  const logger = createLogger({ logLevel: 'trace', ...settings }, { write: (line) => lines.push(line) });
  return { logger, lines, text: () => lines.join('') };
}
