import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { z } from 'zod';
import { replayOnePath } from '../games/onepath/replay.js';
import { markChoices } from '../games/onepath/review.js';
import { makeMoveText } from '../games/onepath/rules.js';
import { firstFault, mustBe, printable, type Replayed, wordField } from '../games/record-fields.js';
import { replaySendero } from '../games/sendero/record.js';
import { reviewRun } from '../games/sendero/review.js';
import { hasCode, OperatorError } from '../problems.js';
import { decodeStream, fileFault, isGarbled } from '../text-file.js';
import { type Piece, RECORD_LIMIT, splitRecords } from './replay/split.js';
import { tellMarks, tellOnePath } from './replay/tell-onepath.js';
import { tellReview, tellSendero } from './replay/tell-sendero.js';

const SHOWN_BEFORE_FAULT = 30;
/** A file in which this many pieces of text go by without a record is taken for something else. */
const MOST_BEFORE_A_RECORD = 1000;
const COMMENT_LINE = /^(\/[/*]|#)/m;

const WHICH_GAME = z.object(
  { game: wordField(['sendero', 'onepath'], '"sendero" or "onepath"') },
  mustBe('one JSON object'),
);

interface Options {
  readonly json?: boolean;
  readonly review?: boolean;
}

type Told = Replayed<{ result: object; tell: () => string[] }>;

export function replayCommand(): Command {
  return new Command('replay')
    .description('check game records, and tell each game move by move')
    .argument('<file>', 'one JSON record or JSON Lines, or - for standard input')
    .option('--json', 'print only one line of JSON for each record')
    .option('--review', 'also say which choices mattered, at the Crossroads and in One Path Ends')
    .action((file: string, options: Options) => print(replayFile(file, options)));
}

/** Writes no faster than the output is read, and stops quietly if the reader goes, as `head` does. */
function print(texts: AsyncIterable<string>): Promise<void> {
  return pipeline(texts, process.stdout, { end: false }).catch((error: unknown) => {
    if (!hasCode(error, 'EPIPE')) throw new OperatorError(`Cannot write the output: ${fileFault(error)}.`);
  });
}

async function* replayFile(file: string, { json, review = false }: Options): AsyncGenerator<string> {
  const name = file === '-' ? 'standard input' : file;
  let count = 0;
  try {
    const pieces = splitRecords(decodeStream(file === '-' ? process.stdin : createReadStream(file)));
    for await (const piece of ifAnyIsARecord(pieces)) {
      const replayed = replayPiece(piece, review);
      count++;
      if (!replayed.ok) process.exitCode = 1;
      if (json) yield `${JSON.stringify(replayed.ok ? replayed.result : { error: replayed.error })}\n`;
      else if (replayed.ok) yield `${count > 1 ? '\n' : ''}Record ${count}: ${replayed.tell().join('\n')}\n`;
      else fail(`Record ${count}, at line ${piece.line}: ${replayed.error}.`);
    }
    if (count === 0) fail(`There is no record in ${name}.`);
  } catch (error) {
    fail(`Cannot read ${name}: ${fileFault(error)}.`);
  }
}

/** Gives nothing for a file of some other kind, which would otherwise get an error for each of its lines. */
async function* ifAnyIsARecord(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  let held: Piece[] | null = [];
  let heldLength = 0;
  for await (const piece of pieces) {
    if (held && piece.text?.replaceAll('\0', '').includes('"game"') === false) {
      heldLength += piece.text.length;
      if (held.push(piece) > MOST_BEFORE_A_RECORD || heldLength > RECORD_LIMIT) return;
      continue;
    }
    yield* [...(held ?? []), piece];
    held = null;
  }
  // A lone piece may be a record with a slip in it, and its own error says more.
  if (held?.length === 1) yield* held;
}

function replayPiece({ text }: Piece, review: boolean): Told {
  if (text === null) {
    return { ok: false, error: `the record is over the limit of ${RECORD_LIMIT.toLocaleString('en')} characters` };
  }
  // The names of a deck's cards are the only free text that a record is read for.
  if (text.includes('"cards"') ? isGarbled(text) : text.includes('\0')) {
    return { ok: false, error: 'the record is not UTF-8 text: save the file as UTF-8' };
  }
  let json: unknown;
  try {
    json = JSON.parse(text.trimEnd());
  } catch (error) {
    return { ok: false, error: `the record is not valid JSON (${syntaxFault(error, text)})` };
  }
  if (Array.isArray(json)) return { ok: false, error: 'this is a JSON list: put each record on a line of its own' };
  const which = WHICH_GAME.safeParse(json);
  if (!which.success) return { ok: false, error: firstFault(which.error) };
  return (which.data.game === 'sendero' ? replayRun : replayGame)(json, review);
}

function replayRun(json: unknown, reviewed: boolean): Told {
  const replay = replaySendero(json);
  if (!replay.ok) return replay;
  if (!reviewed || !('fork' in replay.trail)) {
    const none = reviewed ? ['', 'There is no review: only a run of the Crossroads has one.'] : [];
    return { ...replay, tell: () => [...tellSendero(replay), ...none] };
  }
  const review = reviewRun({ ...replay.trail, bargain: replay.bargain });
  const result = { ...replay.result, bestInReach: review.bestInReach };
  return { ok: true, result, tell: () => [...tellSendero(replay), ...tellReview(review)] };
}

function replayGame(json: unknown, reviewed: boolean): Told {
  const replay = replayOnePath(json);
  if (!replay.ok) return replay;
  if (!reviewed) return { ...replay, tell: () => tellOnePath(replay) };
  const marks = markChoices(replay);
  const review = marks.map(({ round, move, seat, played, better, points }) => {
    return { round, move, seat, played: makeMoveText(played), better: makeMoveText(better), points };
  });
  const tell = (): string[] => [...tellOnePath(replay), ...tellMarks(replay.rules, marks)];
  return { ok: true, result: { ...replay.result, review }, tell };
}

/** The parser's position counts in a record without its indents, so the text before it is shown instead. */
function syntaxFault(error: unknown, text: string): string {
  if (COMMENT_LINE.test(text)) return 'JSON has no comments';
  const detail = (error instanceof Error ? error.message : String(error))
    .replace(/ is not valid JSON$/, '')
    .replace(
      /(?: in JSON)? at position (\d+).*/,
      (_, position: string) => `, following ${text.slice(0, Number(position)).slice(-SHOWN_BEFORE_FAULT).trim()}`,
    );
  return printable(detail.replaceAll('\n', ' '));
}

function fail(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
  process.exitCode = 1;
}
