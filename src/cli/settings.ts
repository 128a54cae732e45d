import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { OperatorError, reasonOf } from '../operator-error.js';
import { decodeText } from './text-file.js';

const MAX_FILE_BYTES = 100_000;
const LIKE_TOKEN = /^[A-Z_]{0,12}TO[KEN]{2}[A-Z_]{0,6}$/;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export interface Settings {
  readonly token?: string | undefined;
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly databasePath: string;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly beatMs: number;
  readonly healthPort?: number | undefined;
  readonly healthHost: string;
  readonly production: boolean;
}

type Variables = Readonly<Record<string, string | undefined>>;

function wholeNumber(most: number): z.ZodType<number, string> {
  const must = `must be a whole number from 0 to ${most}`;
  return z.string().regex(/^\d+$/, must).transform(Number).pipe(z.number(must).max(most, must));
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, 'holds a space or a character that no token has, so copy it again'))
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
  DATABASE_PATH: z.string().default(join('data', 'viajero.db')),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  BEAT_MS: wholeNumber(60_000).default(1500),
  HEALTH_PORT: wholeNumber(65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  NODE_ENV: z.string().toLowerCase().optional(),
});

/** Reads the environment, and `.env` in the folder for whatever the environment does not name. */
export function loadSettings(environment: Variables = process.env, folder = process.cwd()): Settings {
  const file = readEnvFile(join(folder, '.env'));
  const given = Object.keys(schema.shape).map((name) => [name, tidy(environment[name] ?? file[name]) || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    // Values are never repeated: a token may have been pasted on the wrong line.
    const faults = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} in ${environment[name] === undefined ? '.env' : 'the environment'} ${message}`;
    });
    throw new OperatorError(`${faults.join('; ')}.`);
  }
  const path = data.DATABASE_PATH.replace(/^~(?=[/\\])/, homedir);
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databasePath: path === ':memory:' ? path : resolve(folder, path),
    logLevel: data.LOG_LEVEL,
    beatMs: data.BEAT_MS,
    healthPort: data.HEALTH_PORT,
    healthHost: data.HEALTH_HOST,
    production: data.NODE_ENV === 'production',
  };
}

/** Half a sentence on where the token was looked for. */
export function noToken(folder = process.cwd()): string {
  const path = join(folder, '.env');
  const misnamed = !existsSync(path) && existsSync(`${path}.txt`);
  const misspelt = Object.keys(readEnvFile(path)).find((name) => name !== 'DISCORD_TOKEN' && LIKE_TOKEN.test(name));
  const hint = misnamed ? '.env.txt must be renamed to .env' : misspelt && `.env sets ${misspelt}, which is no setting`;
  return `No DISCORD_TOKEN is set${hint ? ` (${hint})` : ''}`;
}

/** Without the spaces, quotes and invisible marks that come along with a pasted value. */
function tidy(value = ''): string {
  return value
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’]$/, '$1')
    .trim();
}

function readEnvFile(path: string): Variables {
  const text = readText(path);
  const longValues = Object.values(parse(text)).filter((value) => value.includes('\n'));
  const variables: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line) || longValues.some((value) => value.includes(line.replace(/["'`]\s*$/, '')))) continue;
    const [name, value] = Object.entries(parse(tidy(line)))[0] ?? [];
    if (!name) throw new OperatorError(`Line ${index + 1} of ${path} must read NAME=value, as in DISCORD_TOKEN=abc.`);
    // A blank left over from the example does not undo a value pasted above it.
    if (value) variables[name.toUpperCase()] = value;
  }
  return variables;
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
