import { Command, InvalidArgumentError, Option } from 'commander';
import { VERSION } from '../files.js';
import { LANGUAGES } from '../text.js';
import type { PrintOptions } from './deck.js';
import { replayCommand } from './replay.js';
import { simulateCommand } from './simulate.js';

// Each action imports what it needs, so that the others start without discord.js and SQLite.
export const program = new Command('viajero')
  .description('A Discord bot that hosts El Sendero del Norte and One Path Ends')
  .version(VERSION)
  .addHelpText(
    'after',
    '\nSettings come from the environment, then from .env in this folder. Only DISCORD_TOKEN is needed.',
  );

program
  .command('start')
  .description('log in to Discord and host both games, or open the playground if there is no token')
  .option('--take-over', "hand another application's database over to this token's bot")
  .action(async ({ takeOver = false }: { takeOver?: boolean }) => (await import('./start.js')).start(takeOver));
program
  .command('playground')
  .description('play both games in a browser, without Discord')
  .option('--port <n>', 'the port to listen on, or 0 for any free one', parsePort)
  .action(async ({ port }: { port?: number }) => (await import('./start.js')).playground(port));
program
  .command('doctor')
  .description('check the settings, files, token and commands, and say how to fix each failure')
  .option('--channel <id>', 'also post every kind of screen in this channel, then delete them', parseId)
  .action(async ({ channel }: { channel?: string }) => (await import('./doctor.js')).doctor(channel));
program
  .command('backup')
  .description('copy the database to a new file, even while the bot runs')
  .argument('<file>', 'where to write it; an existing file is never replaced')
  .action(async (file: string) => (await import('./data.js')).backUpTo(file));
program
  .command('restore')
  .description('put a backup in place of the database, which is kept beside it; stop the bot first')
  .argument('<file>', 'a file written by backup')
  .action(async (file: string) => (await import('./data.js')).restoreFrom(file));
program
  .command('forget')
  .description("erase a player's data from every server, even while the bot runs")
  .argument('<user-id>', 'the number that Copy User ID gives', parseId)
  .action(async (userId: string) => (await import('./data.js')).forget(userId));
program.addCommand(replayCommand()).addCommand(simulateCommand());

const deck = program.command('deck').description('make, check and print decks for One Path Ends');
deck
  .command('export')
  .description('write our deck, to start from')
  .argument('[file]', 'a new .xlsx or .csv file; without one, CSV goes to standard output')
  .action(async (file?: string) => (await import('./deck.js')).exportDeck(file));
deck
  .command('check')
  .description('sum a deck up, list its faults, and play some rounds to see that they end')
  .argument('<file>', 'an .xlsx or .csv file')
  .action(async (file: string) => (await import('./deck.js')).reportOn(file));
deck
  .command('print')
  .description('make a PDF of cards to cut out, with their backs, the rules and a score sheet')
  .argument('<file>', 'a new .pdf file')
  .option('--deck <file>', 'a deck file, in place of our deck')
  .addOption(new Option('--paper <size>', 'the size of the paper').choices(['a4', 'letter']).default('a4'))
  .addOption(new Option('--language <code>', 'of the cards and the rules').choices(LANGUAGES).default('en'))
  .option('--low-ink', 'faces on white', false)
  .action(async (file: string, options: PrintOptions) => (await import('./deck.js')).writePdf(file, options));

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

/** A Discord id, bare or as in a mention. */
function parseId(text: string): string {
  const [, id] = /^(?:<[@#]!?)?(\d{17,20})>?$/.exec(text.trim()) ?? [];
  if (id) return id;
  throw new InvalidArgumentError('It must be an id of 17 to 20 digits. Turn on Developer Mode in Discord to copy one.');
}

function listVersionEverywhere(command: Command): void {
  command.configureHelp({ showGlobalOptions: true }).commands.forEach(listVersionEverywhere);
}

listVersionEverywhere(program);
