import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/files.js';
import { loadSettings, noToken } from '../../src/running/settings.js';
import { tempFolder } from '../support/process.js';

const CLEAN = 'DISCORD_TOKEN=abc.DEF-1\nBEAT_MS=0\n';
const EXAMPLE = readFileSync(packagePath('.env.example'), 'utf8');

function load(file, environment = {}, folder = tempFolder()) {
  writeFileSync(join(folder, '.env'), file);
  return loadSettings(environment, folder);
}

test('the example changes no default, even with its commented values switched on', () => {
  const folder = tempFolder();
  const defaults = loadSettings({}, folder);
  expect(defaults).toEqual({
    databasePath: join(folder, 'data', 'viajero.db'),
    decksPath: join(folder, 'decks'),
    backupDir: expect.stringMatching(/data.backups$/),
    backupKeep: 7,
    warnings: [],
    logLevel: 'info',
    beatMs: 1500,
    thumbnails: true,
    healthHost: '127.0.0.1',
    production: false,
  });
  expect(load(EXAMPLE, {}, folder)).toEqual(defaults);
  const switchedOn = load(EXAMPLE.replace(/^# (\w+=)/gm, '$1'), {}, folder);
  expect(switchedOn).toEqual({
    ...defaults,
    apiUrl: 'https://discord.com/api',
    healthPort: 8080,
  });
});

test.each([
  ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['accents of Windows-1252 outside our settings', Buffer.from(`# piñón\nOTHER=é\n${CLEAN}`, 'latin1')],
  ['quotes, spaces and a comment', '\n  DISCORD_TOKEN = " abc.DEF-1 "  # mine\n\nexport BEAT_MS=\'0\' \n'],
  ['curly quotes and invisible marks', 'DISCORD_TOKEN=“abc.DEF-1\u200b”\nBEAT_MS=\u00a00'],
  ['whole lines in quotes, as echo writes them on Windows', '"DISCORD_TOKEN=abc.DEF-1" \r\n"BEAT_MS=0" \r\n'],
  ['Bot before the token', 'DISCORD_TOKEN="bot  abc.DEF-1"\nBEAT_MS=0'],
  ['a token in angle brackets', 'DISCORD_TOKEN=<abc.DEF-1>\nBEAT_MS=0'],
  ['semicolons, as in a script', 'DISCORD_TOKEN="abc.DEF-1"; # mine\nBEAT_MS=\'0\';'],
  ['a bare token and a semicolon', 'DISCORD_TOKEN=abc.DEF-1;\nBEAT_MS=0'],
  ['colons', 'DISCORD_TOKEN: abc.DEF-1\nBEAT_MS: 0'],
  ['an unclosed quote above', `OTHER="oops\n${CLEAN}`],
  ['99,000 blank lines', '\n'.repeat(99_000) + CLEAN],
  ['99,000 blank lines at its end', CLEAN + '\n'.repeat(99_000)],
  ['99,000 spaces', `OTHER=a${' '.repeat(99_000)}b\n${CLEAN}`],
  ['names in lower case', 'discord_token=abc.DEF-1\nbeat_ms=0'],
  ['values pasted above the example', CLEAN + EXAMPLE],
  ["another program's long value", `KEY="one\ntwo three\nfour"\n${CLEAN}`],
])('a file with %s reads like a clean one', (_name, file) => {
  expect(load(file)).toMatchObject({ token: 'abc.DEF-1', beatMs: 0 });
});

test('the environment beats the file, even with a blank', () => {
  expect(load(CLEAN, { BEAT_MS: '7', DISCORD_TOKEN: '' })).toMatchObject({ beatMs: 7, token: undefined });
});

test('values are put in the form that the bot needs', () => {
  const given = { DISCORD_API_URL: 'http://proxy:8/api/v10/', LOG_LEVEL: 'WARN', DATABASE_PATH: '~/v.db' };
  expect(load('NODE_ENV=production', given)).toMatchObject({
    apiUrl: 'http://proxy:8/api',
    logLevel: 'warn',
    databasePath: join(homedir(), 'v.db'),
    production: true,
  });
});

test.each([
  ['BEAT_MS=1.5', 'BEAT_MS in .env must be a whole number from 0 to 60000.'],
  ['BEAT_MS=60001', 'BEAT_MS in .env must be a whole number'],
  ['HEALTH_PORT=http', 'HEALTH_PORT in .env must be a whole number from 0 to 65535.'],
  ['LOG_LEVEL=loud', 'LOG_LEVEL in .env must be one of trace, debug'],
  ['DISCORD_API_URL=localhost:80', 'DISCORD_API_URL in .env must be an address'],
  ['DISCORD_TOKEN=s3cret s3cret', 'DISCORD_TOKEN in .env holds a space'],
  ['DISCORD_GUILD_ID=s3cret', "DISCORD_GUILD_ID in .env must be a server's id"],
  ['DISCORD_TOKEN="s3cret', 'DISCORD_TOKEN in .env holds a space or a character'],
  ['BACKUP_KEEP=0', 'BACKUP_KEEP in .env must be a whole number from 1 to 1000.'],
  ['BACKUP_DIR=true', 'BACKUP_DIR in .env must name a folder'],
  ['DATABASE_PATH="C:\\Users\\ron\\new\\v.db"', 'DATABASE_PATH in .env is a Windows path'],
  ['DATABASE_PATH="data\\new.db"', 'DATABASE_PATH in .env is a Windows path'],
  ['DATABASE_PATH=data/bot#2.db', 'would end at its #'],
  ['DATABASE_PATH=data/', 'must name a file'],
  ['DATABASE_PATH="data/v.db', 'stray quote'],
  ['DATABASE_PATH=sqlite://v.db', 'must be a path'],
  ['DECKS_PATH=$HOME/decks', 'DECKS_PATH in .env holds a variable'],
  ['BACKUP_DIR=%APPDATA%/v', 'BACKUP_DIR in .env holds a variable'],
  [`BEAT_MS=1${' '.repeat(99_000)}2`, /^BEAT_MS on line 1 of .* is over 1000 characters/],
  [Buffer.from('DISCORD_TOKEN=s3cret', 'utf16le'), /^DISCORD_TOKEN on line 1 of .* with UTF-8 as its encoding/],
  [Buffer.from('\nDATABASE_PATH=piñón.db', 'latin1'), /^DATABASE_PATH on line 2 of .* is not UTF-8 text/],
  ['OTHER="a\nDATABASE_PATH=v.db\nMORE=b"', /^DATABASE_PATH on line 2 of .* is inside the quotes/],
  ['DATABASE_PATH="v.db\nMORE=b"', /^DATABASE_PATH on line 1 of .* opens a quote that it does not close/],
  ['DATABASE_PATH v.db', /^Line 1 of .* must read NAME=value/],
  ['DISCORD_TOKEN=\ns3cret.s3cret', /^Line 2 of .* must read NAME=value/],
  ['#'.repeat(100_001), 'it is over 100 kB'],
])('mistake %# is named, and its value is not repeated', (file, says) => {
  expect(() => load(file)).toThrow(says);
  expect(() => load(file)).not.toThrow('s3cret');
});

test('every wrong setting is named at once, with where it came from', () => {
  expect(() => load('BEAT_MS=-1', { LOG_LEVEL: '9' })).toThrow(/LOG_LEVEL in the environment .*; BEAT_MS in \.env/);
});

test('a file that Notepad renamed, and a folder in its place, are pointed out', () => {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env.txt'), CLEAN);
  expect(noToken(folder)).toContain('.env.txt must be renamed');
  mkdirSync(join(folder, '.env'));
  expect(() => loadSettings({}, folder)).toThrow('it is a folder');
});

test('a quoted value keeps its backslashes and its #', () => {
  const value = String.raw`C:\Users\ron\new\v#2.db`;
  expect(load(`HEALTH_HOST="${value}" # mine`).healthHost).toBe(value);
});

test.each([
  [
    'DISCORD_TOKN=s3cret',
    {},
    'DISCORD_TOKN in .env is no setting, and is ignored: the setting is called DISCORD_TOKEN.',
  ],
  ['TOKEN=s3cret', {}, /^TOKEN in .*called DISCORD_TOKEN/],
  ['BOT_TOKEN=s3cret', {}, /^BOT_TOKEN in .*called DISCORD_TOKEN/],
  ['DATABSE_PATH=', {}, /^DATABSE_PATH in .*called DATABASE_PATH/],
  ['DB_FILE=v.db', {}, 'DB_FILE in .env is no setting, and is ignored.'],
  ['\ns3cret.s3cret=', {}, 'Line 2 in .env is no setting, and is ignored.'],
  [
    '',
    { BACKUPS_DIR: 'b', PATH: '/bin', HOST: 'here', CODE_ENV: '' },
    /^BACKUPS_DIR in the environment .*called BACKUP_DIR/,
  ],
  ['', { beat_ms: '0' }, /^beat_ms in the environment .*called BEAT_MS/],
  ['BEAT_MS=1\nBEAT_MS=2\nBEAT_MS=', {}, 'BEAT_MS has more than one value in .env, and only the one on line 2 counts.'],
  ['DECKS_PATH=dekcs', {}, /^DECKS_PATH names .*dekcs, which does not exist/],
  ['BACKUP_DIR=b\nDATABASE_PATH=:MEMORY:', {}, 'BACKUP_DIR has no effect'],
])('%j with %j has no effect, and a warning says so', (file, environment, says) => {
  expect(load(file, environment).warnings).toEqual([expect.stringMatching(says)]);
});
