import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inEnglish, loadDeck, readDeckFile } from '../decks/files.js';
import { makeCsv, makeWorkbook } from '../decks/formats.js';
import { linesOf } from '../decks/rows.js';
import { createFolder } from '../files.js';
import { type Deck, isAlly, SUITS } from '../games/onepath/cards.js';
import { OUR_DECK } from '../games/onepath/deck.js';
import { MIN_SEATS, MOST_MOVES, maxSeats, RULEBOOK } from '../games/onepath/rules.js';
import { TRIAL_ROUNDS, tryDeck } from '../games/onepath/trial.js';
import { printable } from '../games/record-fields.js';
import { OperatorError } from '../problems.js';
import { fileFault } from '../text-file.js';
import { type DeckPrint, printDeck } from '../views/print/onepath.js';
import { table } from './simulate/series.js';

export interface Report {
  readonly sound: boolean;
  readonly lines: readonly string[];
}

export function checkDeck(path: string): Report {
  const { deck, faults, notes } = readDeckFile(path);
  const noted = notes.map((note) => `Note: ${inEnglish(note)}.`);
  if (!deck) {
    const heading = `${printable(path)} has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}:`;
    return { sound: false, lines: [heading, ...faults.map((fault) => `  ${inEnglish(fault)}`), ...noted] };
  }
  const trial = tryRounds(deck);
  return { sound: trial.sound, lines: [...summary(deck), ...noted, '', ...trial.lines] };
}

function summary(deck: Deck): string[] {
  const { name, cards } = deck;
  const rows = [...SUITS, null].map((suit) => {
    const some = cards.filter((card) => card.suit === suit);
    const points = some.map((card) => card.points);
    const kinds = ['creature', 'boss', 'dirge'].map((wanted) => some.filter(({ kind }) => kind === wanted));
    const counts = [some, ...kinds, some.filter(isAlly)].map(({ length }) => String(length));
    return [suit ?? 'Abaddons', ...counts, some.length > 0 ? `${Math.min(...points)} to ${Math.max(...points)}` : '-'];
  });
  const seats = maxSeats({ ...RULEBOOK, deck });
  return [
    `${name}: ${cards.length} cards, for ${MIN_SEATS} to ${seats} players with hands of ${RULEBOOK.handSize}`,
    '',
    ...table([['Suit', 'Cards', 'Creatures', 'Bosses', 'Dirges', 'Allies', 'Points'], ...rows]),
  ];
}

function tryRounds(deck: Deck): Report {
  const trials = tryDeck(deck);
  const rows = trials.map((trial) =>
    [trial.players, TRIAL_ROUNDS - trial.stopped, trial.meanMoves, trial.mostMoves].map(String),
  );
  const stopped = trials.reduce((sum, trial) => sum + trial.stopped, 0);
  const rounds = trials.length * TRIAL_ROUNDS;
  const verdict =
    stopped === 0
      ? `No faults, and all ${rounds} trial rounds ended.`
      : `The deck loads, but ${stopped} of ${rounds} trial rounds reached ${MOST_MOVES} moves, at which a table ends its game.`;
  return {
    sound: stopped === 0,
    lines: [...table([['Players', 'Rounds ended', 'Mean moves', 'Most moves'], ...rows]), '', verdict],
  };
}

export function reportOn(file: string): void {
  const { sound, lines } = checkDeck(file);
  if (!sound) process.exitCode = 1;
  console.log(lines.join('\n'));
}

export type PrintOptions = Omit<DeckPrint, 'deck'> & { readonly deck?: string };

export function writePdf(file: string, options: PrintOptions): void {
  const deck = options.deck === undefined ? OUR_DECK : loadDeck(options.deck);
  writeNew(file, printDeck({ ...options, deck }));
  console.log(`Wrote ${deck.cards.length} cards to ${file}. Print at 100%, on both sides, turning on the long edge.`);
}

export async function exportDeck(file: string | undefined): Promise<void> {
  const lines = linesOf(OUR_DECK);
  if (file === undefined || file === '-') return void process.stdout.write(makeCsv(lines));
  if (/\.(xls|ods|numbers)$/i.test(file)) throw new OperatorError(`Cannot write ${file}: name an .xlsx or .csv file.`);
  writeNew(file, /\.xlsx$/i.test(file) ? await makeWorkbook(lines) : makeCsv(lines));
  console.log(`Wrote our ${OUR_DECK.cards.length} cards to ${file}.`);
}

/** Never replaces a file. */
function writeNew(file: string, contents: string | Uint8Array): void {
  try {
    createFolder(dirname(file));
    writeFileSync(file, contents, { flag: 'wx' });
  } catch (error) {
    throw new OperatorError(`Cannot write ${file}: ${fileFault(error)}.`);
  }
}
