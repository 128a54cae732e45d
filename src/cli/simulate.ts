import { Command, InvalidArgumentError } from 'commander';
import { LEVELS, type Level } from '../games/onepath/baseline.js';
import {
  type HouseRules,
  MAX_SEATS,
  MIN_SEATS,
  maxSeats,
  PRESET_NAMES,
  RULEBOOK,
  type Rules,
} from '../games/onepath/rules.js';
import { OperatorError } from '../problems.js';
import { fileFault } from '../text-file.js';
import { onePathSeries, parseRules } from './simulate/onepath.js';
import { POLICIES, type Policy, senderoSeries, VARIANTS, type Variant } from './simulate/sendero.js';
import { playSeries, type Series, type SeriesOptions } from './simulate/series.js';

const MOST_GAMES = 10_000_000;

interface Options extends SeriesOptions {
  readonly json?: boolean;
}

interface SenderoOptions extends Options {
  readonly variant: Variant;
  readonly policy?: Policy;
}

interface OnePathOptions extends Options {
  readonly seats: readonly Level[];
  readonly rules?: HouseRules;
  readonly deck?: string;
}

export function simulateCommand(): Command {
  const simulate = new Command('simulate').description('play seeded games without Discord, and report the figures');
  const game = (name: string, description: string, games: number): Command =>
    simulate
      .command(name)
      .description(description)
      .option('--games <n>', 'how many games to play', parseGames, games)
      .option('--seed <text>', 'the same seed gives the same games', '1')
      .option('--records <file>', 'write every game to this file as JSON Lines, replacing it')
      .option('--json', 'print the figures as one line of JSON');
  game('sendero', 'walk El Sendero del Norte with one way of choosing', 10_000)
    .option(
      '--variant <variant>',
      'rulebook, or crossroads: our variant with two cards face up',
      (text) => oneOf(VARIANTS, text),
      'rulebook',
    )
    .option(
      '--policy <policy>',
      'rulebook: attack (default) or flee; crossroads: careful (default) or random',
      (text) => oneOf(POLICIES, text),
    )
    .action((options: SenderoOptions) => run('sendero', senderoSeries(options.policy, options.variant), options));
  game('onepath', 'play one-round games of One Path Ends between computers', 200)
    .option('--seats <levels>', `a level for each seat, with commas: ${LEVELS.join(', ')}`, parseSeats, [
      'hard',
      'normal',
    ])
    .option('--rules <rules>', `${PRESET_NAMES.join(', ')}, or a list such as handSize=5,playDrawn`, parseRules)
    .option('--deck <file>', 'a deck file to play with, in place of our cards')
    .action(async (options: OnePathOptions) =>
      run('onepath', onePathSeries(options.seats, await rulesFor(options)), options),
    );
  return simulate;
}

async function rulesFor({ seats, rules: house, deck: file }: OnePathOptions): Promise<Rules> {
  const deck = file === undefined ? RULEBOOK.deck : (await import('../decks/files.js')).loadDeck(file);
  const rules = { ...RULEBOOK, ...house, deck };
  if (seats.length <= maxSeats(rules)) return rules;
  throw new OperatorError(
    `${deck.cards.length} cards deal hands of ${rules.handSize} to at most ${maxSeats(rules)} seats, and --seats names ${seats.length}.`,
  );
}

function run(game: 'sendero' | 'onepath', series: Series, options: Options): void {
  const { games, seed } = options;
  try {
    playSeries(series, options);
  } catch (error) {
    throw new OperatorError(`Cannot write ${options.records}: ${fileFault(error)}.`);
  }
  const { figures, lines } = series.report();
  const title = game === 'sendero' ? 'El Sendero del Norte' : 'One Path Ends';
  const heading = `${title}, ${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'} from seed ${seed}`;
  console.log(options.json ? JSON.stringify({ game, games, seed, ...figures }) : [heading, '', ...lines].join('\n'));
}

function parseGames(text: string): number {
  const games = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : 0;
  if (games >= 1 && games <= MOST_GAMES) return games;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_GAMES.toLocaleString('en')}.`);
}

function parseSeats(text: string): Level[] {
  const levels = text.split(',').map((level) => oneOf(LEVELS, level));
  if (levels.length >= MIN_SEATS && levels.length <= MAX_SEATS) return levels;
  throw new InvalidArgumentError(`It must name ${MIN_SEATS} to ${MAX_SEATS} seats, as in hard,normal.`);
}

function oneOf<Word extends string>(words: readonly Word[], text: string): Word {
  const word = words.find((known) => known === text.trim().toLowerCase());
  if (!word) throw new InvalidArgumentError(`"${text}" is not one of ${words.join(', ')}.`);
  return word;
}
