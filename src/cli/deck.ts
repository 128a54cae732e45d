import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { createFolder } from '../create-folder.js';
import { OUR_DECK } from '../games/onepath/deck.js';
import { OperatorError } from '../operator-error.js';
import { fileFault, print } from './text-file.js';

export function deckCommand(): Command {
  const deck = new Command('deck').description('make and check deck files for One Path Ends');
  deck
    .command('export')
    .description('write our deck as a CSV file, to start from')
    .argument('[file]', 'where to write it, if not to standard output; an existing file is never replaced')
    .action(exportDeck);
  deck
    .command('check')
    .description('sum a deck up, list its faults, and play some rounds to see that they end')
    .argument('<file>', 'a spreadsheet saved as CSV')
    .action(async (file: string) => {
      const { sound, lines } = (await import('./deck/check.js')).checkDeck(file);
      if (!sound) process.exitCode = 1;
      await print([`${lines.join('\n')}\n`]);
    });
  return deck;
}

async function exportDeck(file: string | undefined): Promise<void> {
  const text = (await import('./deck/csv.js')).makeDeckText(OUR_DECK);
  if (file === undefined || file === '-') return print([text]);
  try {
    createFolder(dirname(file));
    // Without the byte order mark, Excel garbles the Spanish names.
    writeFileSync(file, `\ufeff${text}`, { flag: 'wx' });
  } catch (error) {
    throw new OperatorError(`Cannot write ${file}: ${fileFault(error)}.`);
  }
  await print([`Wrote our ${OUR_DECK.cards.length} cards to ${file}.\n`]);
}
