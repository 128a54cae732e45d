import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { OperatorError, reasonOf } from '../problems.js';
import { decodeText, isGarbled, misspeltAs } from '../text-file.js';

const MAX_FILE_BYTES = 100_000;
const MAX_SETTING_LENGTH = 1000;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_WARNINGS = 10;
const DEFAULT_DECKS = 'decks';
const MEMORY = ':memory:';
const NOT_UTF8 = 'is not UTF-8 text: save the file again, with UTF-8 as its encoding';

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
  readonly thumbnails?: boolean;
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
  .refine((text) => !isGarbled(text), NOT_UTF8)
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
    .refine((text) => !/^(true|on|yes|1)$/i.test(text), 'must name a folder, or be off for no backups')
    .optional(),
  BACKUP_KEEP: wholeNumber(1, 1000).default(7),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  BEAT_MS: wholeNumber(0, 60_000).default(1500),
  THUMBNAILS: z.stringbool('must be on or off').default(true),
  HEALTH_PORT: wholeNumber(0, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  NODE_ENV: z.string().toLowerCase().optional(),
});

const NAMES = Object.keys(schema.shape);
const PATHS = ['DATABASE_PATH', 'DECKS_PATH', 'BACKUP_DIR'];

/** Reads the environment, and `.env` in the folder for whatever the environment does not name. */
export function loadSettings(environment: Variables = process.env, folder = process.cwd()): Settings {
  const { values, warnings } = readEnvFile(join(folder, '.env'));
  warnings.unshift(...nearNames(environment));
  const given = NAMES.map((name) => [name, tidy(environment[name] ?? values[name]) || undefined]);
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
  const noBackups = /^(off|false|no|none|0)$/i.test(data.BACKUP_DIR ?? '');
  const databasePath = inMemory ? MEMORY : located(data.DATABASE_PATH);
  if (inMemory && data.BACKUP_DIR && !noBackups)
    warnings.push(`BACKUP_DIR has no effect, since DATABASE_PATH is ${MEMORY}.`);
  const decksPath = located(data.DECKS_PATH);
  if (data.DECKS_PATH !== DEFAULT_DECKS && !existsSync(decksPath)) {
    warnings.push(`DECKS_PATH names ${decksPath}, which does not exist.`);
  }
  const proxy = Object.keys({ ...values, ...environment }).find(
    (name) => /^(https|all)_proxy$/i.test(name) && (environment[name] ?? values[name]),
  );
  if (proxy && data.DISCORD_TOKEN)
    warnings.unshift(`${proxy} is not supported: Viajero must reach Discord directly, and will try to.`);
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databasePath,
    decksPath,
    backupDir: inMemory || noBackups ? undefined : located(data.BACKUP_DIR ?? usualBackupDir(databasePath)),
    backupKeep: data.BACKUP_KEEP,
    logLevel: data.LOG_LEVEL,
    beatMs: data.BEAT_MS,
    thumbnails: data.THUMBNAILS,
    healthPort: data.HEALTH_PORT,
    healthHost: data.HEALTH_HOST,
    production: data.NODE_ENV === 'production',
    warnings: [...new Set(warnings)].slice(0, MOST_WARNINGS),
  };
}

const usualBackupDir = (databasePath: string): string => join(dirname(databasePath), 'backups');

/** A service manager may give the bot a BACKUP_DIR that the operator's shell lacks, so the bot stores its own. */
export function backupDirOf({ backupDir, databasePath }: Settings, stored: string | undefined): string | undefined {
  return backupDir === usualBackupDir(databasePath) ? (stored ?? backupDir) : backupDir;
}

/** Prints the warnings on standard error, whatever LOG_LEVEL says. */
export function warnOf(settings: Settings): Settings {
  for (const warning of settings.warnings) console.error(warning);
  return settings;
}

/** dotenv reads the file. It passes over a bad line without a word, so each line is then held against what it read. */
function readEnvFile(path: string): { values: Variables; warnings: string[] } {
  const lines = readText(path)
    .split(/\r\n?|\n/)
    .map(asMeant);
  const values = parse(lines.join('\n'), { fast: true });
  // Another program's value, such as a key, may run over several lines inside its quotes.
  const quotedLines = new Set(Object.values(values).flatMap((value) => value.split('\n').slice(1)));
  const warnings: string[] = [];
  const ours = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [name = '', value = ''] = Object.entries(parse(line.replaceAll('\0', ''), { fast: true }))[0] ?? [];
    const isOurs = NAMES.includes(name);
    const refusal = (fault: string): Error =>
      new OperatorError(`${isOurs ? `${name} on line` : 'Line'} ${index + 1} of ${path} ${fault}.`);
    const isQuoted = quotedLines.has(line.replace(/["'`]$/, ''));
    if (line.includes('\0') || (isOurs && isGarbled(value))) throw refusal(NOT_UTF8);
    if (!isOurs) {
      if (isQuoted) continue;
      if (!name) throw refusal('must read NAME=value, as in DISCORD_TOKEN=abc');
      const meant = misspeltAs(name, NAMES) ?? (/(^|_)TOKEN$/.test(name) ? 'DISCORD_TOKEN' : undefined);
      // What does not look like a name may be a secret.
      const warning = noSetting(/^[A-Z_-]{1,30}$/.test(name) ? name : `Line ${index + 1}`, '.env', meant);
      warnings[meant ? 'unshift' : 'push'](warning);
      continue;
    }
    if (isQuoted) throw refusal('is inside the quotes that an earlier line opens');
    if (/^["'`]/.test(value) && values[name]?.includes('\n')) throw refusal('opens a quote that it does not close');
    if (value.length > MAX_SETTING_LENGTH) throw refusal(`is over ${MAX_SETTING_LENGTH} characters long`);
    if (PATHS.includes(name) && /^\w+\s*[=:]\s*[^"'`#\s][^#]*(?<!\s)#/.test(line)) {
      throw refusal('would end at its #, which begins a comment: put the path in quotes');
    }
    if ((ours.get(name) ?? value) !== value) {
      warnings.push(`${name} has more than one value in .env, and only the one on line ${index + 1} counts.`);
    }
    ours.set(name, value);
    // In double quotes dotenv makes a line break of the \n in "C:\new".
    if (values[name] === value) values[name] = value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  }
  return { values, warnings };
}

/** With its name in capitals and no `;` after its quotes. A blank left from the example must not undo a value above it. */
function asMeant(line: string): string {
  const meant = tidy(line)
    .replace(/^(?:export\s+)?([\w.-]+)(?=\s*=|:\s)/, (_, name: string) => name.toUpperCase())
    .replace(/(["'])[;,](?=\s+#|$)/, '$1');
  const blank = /^(\w+)\s*[=:]\s*((""|'')\s*)?(#.*)?$/.exec(meant)?.[1];
  return blank && NAMES.includes(blank) ? '' : meant;
}

/** Without the spaces, quotes and invisible marks that come along with a pasted value. */
function tidy(value = ''): string {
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

function nearNames(environment: Variables): string[] {
  return Object.keys(environment).flatMap((name) => {
    const meant = NAMES.includes(name) ? undefined : misspeltAs(name.toUpperCase(), NAMES);
    // Other tools have names of their own that are close to NODE_ENV.
    return meant && meant !== 'NODE_ENV' ? [noSetting(name, 'the environment', meant)] : [];
  });
}

function noSetting(name: string, where: string, meant: string | undefined): string {
  return `${name} in ${where} is no setting, and is ignored${meant ? `: the setting is called ${meant}` : ''}.`;
}

/** Half a sentence on where the token was looked for. */
export function noToken(folder = process.cwd()): string {
  const misnamed = !existsSync(join(folder, '.env')) && existsSync(join(folder, '.env.txt'));
  return `No DISCORD_TOKEN is set${misnamed ? ' (.env.txt must be renamed to .env)' : ''}`;
}
