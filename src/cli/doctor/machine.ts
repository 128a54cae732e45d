import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../clock.js';
import { readDeckFolder } from '../../decks/files.js';
import { OperatorError } from '../../problems.js';
import { originOf } from '../../running/monitoring.js';
import type { Settings } from '../../running/settings.js';
import { DailyBackups, reading } from '../../store/backup.js';
import { diskProblem, explained, IN_MEMORY, isServed } from '../../store/file.js';
import { readStatus, type StoredStatus } from '../../store/meta.js';
import { MIGRATIONS } from '../../store/migrate.js';
import { ownerOf } from '../../store/open.js';

/** What a check saw, and what the next one needs. A `note` is nothing that keeps the bot from working. */
export interface Finding<Value = undefined> {
  readonly text: string;
  readonly note?: boolean;
  readonly value?: Value;
}

export function say(verdict: 'ok' | 'note' | 'FAIL', subject: string, text: string): void {
  const margin = verdict.padEnd(6) + subject.padEnd(13);
  console.log(margin + text.replaceAll('\n', `\n${' '.repeat(margin.length)}`));
  if (verdict === 'FAIL') process.exitCode = 1;
}

/** Prints what `examine` found, or the OperatorError that it threw. */
export async function check<Value>(
  subject: string,
  examine: () => Finding<Value> | Promise<Finding<Value>>,
): Promise<Value | undefined> {
  try {
    const { text, note, value } = await examine();
    say(note ? 'note' : 'ok', subject, text);
    return value;
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    say('FAIL', subject, error.message);
    return undefined;
  }
}

const readySchema = z.object({ reasons: z.array(z.string()) });

/** What the later checks need from the database. */
export interface Stored extends StoredStatus {
  readonly ownerId: string | null;
}

/** Fails unless files can be written in the folder, or in the one where it would be made. Warns of a nearly full disk. */
function checkFolder(wanted: string, setting: string): string | undefined {
  let folder = wanted;
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new OperatorError(`${folder} is not a folder: change ${setting}.`);
  accessSync(folder, constants.W_OK);
  const problem = diskProblem(folder);
  if (problem?.stopsPlay) throw new OperatorError(problem.words);
  return problem?.words;
}

function withWarning<Value>(finding: Finding<Value>, warning: string | undefined): Finding<Value> {
  return warning ? { ...finding, note: true, text: `${finding.text}\n${warning}` } : finding;
}

export function checkDatabase(path: string): Finding<Stored> {
  if (path === IN_MEMORY) return { note: true, text: 'It is in memory, so every game is lost when the bot stops.' };
  const warning = explained('write', path, () => {
    for (const needed of [path, `${path}.lock`].filter(existsSync)) accessSync(needed, constants.W_OK);
    return checkFolder(dirname(path), 'DATABASE_PATH');
  });
  const unmade = { text: `${path} will be created at the first start.` };
  if (!existsSync(path)) return withWarning<Stored>(unmade, warning);
  const finding = reading(path, (db, version): Finding<Stored> => {
    if (version === 0) return unmade;
    const value = { ownerId: ownerOf(db), ...readStatus(db) };
    if (version < MIGRATIONS.length)
      return { note: true, text: `The next start will back up and upgrade ${path}.`, value };
    return { text: `${path} is sound (version ${version}, ${(statSync(path).size / 1e6).toFixed(1)} MB).`, value };
  });
  return withWarning(finding, warning);
}

export function checkBackups(backupDir: string | undefined, databasePath: string, nowMs: number): Finding {
  if (!backupDir) return { note: true, text: 'They are off: unset BACKUP_DIR to have one made each day.' };
  return explained('write', backupDir, () => {
    const warning = checkFolder(backupDir, 'BACKUP_DIR');
    const { latest, warning: missing } = new DailyBackups(backupDir, databasePath);
    if (missing) throw new OperatorError(missing);
    const none = { note: true, text: `There is none in ${backupDir} yet: the bot makes one as it starts.` };
    if (!latest) return withWarning(none, warning);
    const ageMs = nowMs - latest.atMs;
    const late = ageMs > DAY_MS + HOUR_MS;
    const advice = late ? ' The bot makes one each day that it runs, or logs why it could not.' : '';
    return withWarning({ note: late, text: `The last is ${ageOf(ageMs)} old: ${latest.file}.${advice}` }, warning);
  });
}

function ageOf(ms: number): string {
  if (ms < HOUR_MS) return 'under an hour';
  const hours = Math.floor(ms / HOUR_MS);
  return hours < 48 ? `${hours} ${hours === 1 ? 'hour' : 'hours'}` : `${Math.floor(ms / DAY_MS)} days`;
}

export function checkDecks(folder: string): Finding {
  const { decks, faults, notes } = readDeckFolder(folder);
  const names = decks.map(({ name, cards }) => `${name} (${cards.length} cards)`).join(', ');
  const text = names
    ? `Tables can also pick ${names}.`
    : `Tables play the built-in deck, since ${folder} holds no other.`;
  if (faults.length > 0) throw new OperatorError([...faults, ...notes, text].join('\n'));
  return { text: [text, ...notes].join('\n') };
}

/** Only a running bot knows that its answers are refused, or that its moves cannot be saved. */
export async function checkRunningBot(settings: Settings, stored: Stored | undefined): Promise<Finding> {
  if (!isServed(settings.databasePath)) return { text: 'None is serving this database now.' };
  const reasons = (await askWhyNotReady(settings)) ?? stored?.notReady ?? [];
  if (reasons.length > 0) throw new OperatorError(['It is running, but nobody can play.', ...reasons].join('\n'));
  return { text: 'It is running, and reports no fault.' };
}

/** Better than the word left in the database, which a bot that cannot write there cannot leave. */
async function askWhyNotReady({ healthHost, healthPort }: Settings): Promise<string[] | null> {
  if (!healthPort) return null;
  const host = ['0.0.0.0', '::'].includes(healthHost) ? '127.0.0.1' : healthHost;
  try {
    const response = await fetch(`${originOf(host, healthPort)}/ready`, { signal: AbortSignal.timeout(3 * SECOND_MS) });
    return readySchema.parse(await response.json()).reasons;
  } catch {
    return null;
  }
}
