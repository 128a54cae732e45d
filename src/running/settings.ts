import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { OperatorError, reasonOf } from '../problems.js';
import { decodeText, misspeltAs } from '../text-file.js';

const MAX_FILE_BYTES = 100_000;
/** Of a setting's line. dotenv's time grows much faster than what it is given. */
const MAX_LINE_LENGTH = 1000;
const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)(?:\s*=|:\s)/;
/** Stands in for a backslash, which dotenv would read as an escape in `"C:\Users\ron\new"`. */
const BACKSLASH = '\0';

/** One `NAME=value` of the file. */
export interface Assignment {
  /** In capitals. */
  readonly name: string;
  readonly line: number;
  /** All that follows the `=`, with any quotes and comment. */
  readonly text: string;
}

/** In the file's order. A missing file has none. */
export function readEnvFile(path: string): Assignment[] {
  const assignments: Assignment[] = [];
  const lines = readText(path).split(/\r\n?|\n/);
  for (let index = 0; index < lines.length; index++) {
    const line = tidy(lines[index]);
    if (line === '' || line.startsWith('#')) continue;
    const [head, name] = ASSIGNMENT.exec(line) ?? [];
    if (!head || !name) {
      throw new OperatorError(`Line ${index + 1} of ${path} must read NAME=value, as in DISCORD_TOKEN=abc.`);
    }
    const text = line.slice(head.length).trim();
    assignments.push({ name: name.toUpperCase(), line: index + 1, text });
    index = lastLineOf(text, lines, index);
  }
  return assignments;
}

/** Another program's value, such as a key, may run over several lines inside its quotes. */
function lastLineOf(text: string, lines: readonly string[], first: number): number {
  const quote = /^["'`]/.exec(text)?.[0];
  if (!quote || text.includes(quote, 1)) return first;
  for (let index = first + 1; index < lines.length; index++) {
    const line = lines[index]?.trimEnd() ?? '';
    if (line.includes(quote)) return line.indexOf(quote) === line.length - 1 ? index : first;
  }
  return first;
}

export function valueOf({ name, line, text }: Assignment): string {
  if (text.length > MAX_LINE_LENGTH) {
    throw new OperatorError(`${name} on line ${line} of .env is over ${MAX_LINE_LENGTH} characters long.`);
  }
  const plain = text.replace(/(["'])[;,](?=\s+#|$)/, '$1').replaceAll('\\', BACKSLASH);
  return (parse(`VALUE=${plain}`).VALUE ?? '').replaceAll(BACKSLASH, '\\');
}

/** Without the spaces, quotes and invisible marks that come along with a pasted value. */
export function tidy(value = ''): string {
  return value
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’][;,]?$/, '$1')
    .trim();
}

function readText(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return '';
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 1000} kB`);
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new OperatorError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_WARNINGS = 10;
const DEFAULT_DECKS = 'decks';
const MEMORY = ':memory:';

export interface Settings {
  readonly token?: string | undefined;
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly databasePath: string;
  readonly decksPath: string;
  readonly backupDir?: string | undefined;
  readonly backupKeep: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly beatMs: number;
  readonly healthPort?: number | undefined;
  readonly healthHost: string;
  readonly production: boolean;
  /** Sentences about what was given and has no effect. */
  readonly warnings: readonly string[];
}

type Variables = Readonly<Record<string, string | undefined>>;

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const must = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, must).transform(Number).pipe(z.number(must).min(least, must).max(most, must));
}

/** Refuses what the system would take as the name of a new file, though something else was meant. */
const path = z
  .string()
  .refine((text) => sep === '\\' || !/^[a-z]:\/|\\/i.test(text), 'is a Windows path, and this machine is not Windows')
  .refine((text) => !/(^|[/\\])(\$[\w{]|%\w+%)/.test(text), 'holds a variable, which is not filled in: write it out')
  .refine((text) => !/^["'“”‘’<]|["“”;>]$/.test(text), 'begins or ends with a stray quote or mark')
  .refine((text) => !/^(file|sqlite3?):|:\/\//i.test(text), 'must be a path, and not an address');

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+|[;,]$/gi, '').replace(/^<(.*)>$/, '$1'))
    .pipe(z.string().regex(/^[\w.-]+$/, 'holds a space or a character that no token has, so copy it again'))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, the number that Copy Server ID gives")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api' })
    // discord.js adds the version itself.
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  DATABASE_PATH: path
    .refine((text) => !/[/\\]$/.test(text), 'must name a file, and not a folder')
    .transform((text) => (/^:memory:?$/i.test(text) ? MEMORY : text))
    .default(join('data', 'viajero.db')),
  DECKS_PATH: path.default(DEFAULT_DECKS),
  BACKUP_DIR: path
    .refine(
      (text) => !/^(true|false|on|off|yes|no|[01])$/i.test(text),
      'must name a folder, or be empty for no backups',
    )
    .optional(),
  BACKUP_KEEP: wholeNumber(1, 1000).default(7),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  BEAT_MS: wholeNumber(0, 60_000).default(1500),
  HEALTH_PORT: wholeNumber(0, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  NODE_ENV: z.string().toLowerCase().optional(),
});

const NAMES = Object.keys(schema.shape);
const PATHS = ['DATABASE_PATH', 'DECKS_PATH', 'BACKUP_DIR'];

/** Reads the environment, and `.env` in the folder for whatever the environment does not name. */
export function loadSettings(environment: Variables = process.env, folder = process.cwd()): Settings {
  const file = readEnvFile(join(folder, '.env'));
  const warnings = unknownNames(environment, file);
  const given = NAMES.map((name) => [name, tidy(environment[name] ?? fromFile(name, file, warnings)) || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    // Values are never repeated: a token may have been pasted on the wrong line.
    const faults = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} in ${environment[name] === undefined ? '.env' : 'the environment'} ${message}`;
    });
    throw new OperatorError(`${faults.join('; ')}.`);
  }
  const located = (text: string): string => resolve(folder, text.replace(/^~(?=[/\\]|$)/, homedir));
  const inMemory = data.DATABASE_PATH === MEMORY;
  if (inMemory && data.BACKUP_DIR) warnings.push(`BACKUP_DIR has no effect, since DATABASE_PATH is ${MEMORY}.`);
  const decksPath = located(data.DECKS_PATH);
  if (data.DECKS_PATH !== DEFAULT_DECKS && !existsSync(decksPath)) {
    warnings.push(`DECKS_PATH names ${decksPath}, which does not exist.`);
  }
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databasePath: inMemory ? MEMORY : located(data.DATABASE_PATH),
    decksPath,
    backupDir: data.BACKUP_DIR && !inMemory ? located(data.BACKUP_DIR) : undefined,
    backupKeep: data.BACKUP_KEEP,
    logLevel: data.LOG_LEVEL,
    beatMs: data.BEAT_MS,
    healthPort: data.HEALTH_PORT,
    healthHost: data.HEALTH_HOST,
    production: data.NODE_ENV === 'production',
    warnings: warnings.slice(0, MOST_WARNINGS),
  };
}

/** Prints the warnings on standard error, whatever LOG_LEVEL says. */
export function warnOf(settings: Settings): Settings {
  for (const warning of settings.warnings) console.error(warning);
  return settings;
}

/** The last value counts, but a blank left over from the example does not undo a value pasted above it. */
function fromFile(name: string, file: readonly Assignment[], warnings: string[]): string | undefined {
  const filled = file.filter((assignment) => assignment.name === name && valueOf(assignment) !== '');
  const last = filled.at(-1);
  if (!last) return undefined;
  const value = valueOf(last);
  if (PATHS.includes(name) && last.text.startsWith(`${value}#`)) {
    throw new OperatorError(`${name} in .env would end at its #, which begins a comment: put the path in quotes.`);
  }
  if (filled.some((earlier) => valueOf(earlier) !== value)) {
    warnings.push(`${name} has more than one value in .env, and only the one on line ${last.line} counts.`);
  }
  return value;
}

/** Every name in the file that is no setting, and those in the environment that are nearly one. */
function unknownNames(environment: Variables, file: readonly Assignment[]): string[] {
  const sentence = (name: string, where: string, meant: string | undefined): string =>
    `${name} in ${where} is no setting, and is ignored${meant ? `: the setting is called ${meant}` : ''}.`;
  const inFile = file
    .filter(({ name }) => !NAMES.includes(name))
    .map(({ name, line }) => {
      const lastWord = name.slice(name.lastIndexOf('_') + 1);
      const meant = misspeltAs(name, NAMES) ?? (lastWord === 'TOKEN' ? 'DISCORD_TOKEN' : undefined);
      // What does not look like a name may be a secret.
      return { meant, text: sentence(/^[A-Z_-]{1,30}$/.test(name) ? name : `Line ${line}`, '.env', meant) };
    });
  const inEnvironment = Object.keys(environment).flatMap((name) => {
    const meant = NAMES.includes(name) ? undefined : misspeltAs(name.toUpperCase(), NAMES);
    // Other tools have names of their own that are close to NODE_ENV.
    return meant && meant !== 'NODE_ENV' ? [sentence(name, 'the environment', meant)] : [];
  });
  const likeliestFirst = inFile.toSorted((a, b) => Number(!a.meant) - Number(!b.meant));
  return [...new Set([...inEnvironment, ...likeliestFirst.map(({ text }) => text)])];
}

/** Half a sentence on where the token was looked for. */
export function noToken(folder = process.cwd()): string {
  const misnamed = !existsSync(join(folder, '.env')) && existsSync(join(folder, '.env.txt'));
  return `No DISCORD_TOKEN is set${misnamed ? ' (.env.txt must be renamed to .env)' : ''}`;
}
