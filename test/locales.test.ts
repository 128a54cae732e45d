import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { languageFolders, messagesOf } from '../scripts/locales.mjs';
import { LANGUAGES, languageOf, textOf } from '../src/text.js';

const ENGLISH = messagesOf('en');

it('lists every folder of locales as a language', () => {
  expect(LANGUAGES.toSorted()).toEqual(languageFolders().toSorted());
});

it('has every message in Spanish, with the same values', () => {
  const outline = (messages) => Object.fromEntries([...messages].map(([key, { values }]) => [key, values]));
  expect(outline(messagesOf('es'))).toEqual(outline(ENGLISH));
});

it('calls a table’s host by one word in Spanish', () => {
  expect(['table-host', 'lobby-host'].map((key) => textOf('es')(key))).toEqual(['anfitrión', 'anfitrión']);
});

describe.each(LANGUAGES)('%s', (language) => {
  it('is well formed, and has no key or value that the English lacks, in that file', () => {
    const strays = [...messagesOf(language)].filter(([key, { file, values }]) => {
      const english = ENGLISH.get(key);
      return english?.file !== file || values.some((name) => !english.values.includes(name));
    });
    expect(strays).toEqual([]);
  });

  it('words every message, with nothing of Fluent left in it', () => {
    const worded = [...ENGLISH].map(([key, { values }]) =>
      textOf(language)(key, Object.fromEntries(values.map((name) => [name, 2]))),
    );
    expect(worded.filter((words) => /[{}\u2068\u2069]|^\s|\s$/.test(words))).toEqual([]);
  });
});

it('has no English message that the code does not use', () => {
  const code = ['src', 'commands']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.d)\.ts$|\.html$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const quoted = new Set(code.match(/(?<=['"])[\w-]+(?=['"])/g));
  // Such as `level-${level}`. A refusal is thrown by the rest of its key, which must then be quoted somewhere.
  const families = [...code.matchAll(/\(\s*`([a-z][\w-]*-)\$\{[^`]*?([\w-]*)`/g)].filter(
    ([, start]) => start !== 'refusal-',
  );
  const isUsed = (key) =>
    quoted.has(key.replace(/^refusal-/, '')) ||
    families.some(([, start, end]) => key.startsWith(start) && key.endsWith(end));
  expect([...ENGLISH.keys()].filter((key) => !isUsed(key))).toEqual([]);
});

it.each([
  ['en', 'table-points', { points: 1 }, '1 pt'],
  ['en', 'table-points', { points: -4 }, '−4 pts'],
  ['en', 'table-points', { points: 1000 }, '1000 pts'],
  ['en', 'sendero-runs', { runs: 12345 }, 'Runs: **12,345**'],
  ['es', 'sendero-runs', { runs: 12345 }, 'Viajes: **12.345**'],
  ['es', 'careers-mean-points', { mean: 7.26 }, 'Media de puntos por ronda: **7,3**'],
  ['en', 'result-won', { winners: 3, names: ['Ana', 'Beto', 'Inés'] }, 'Ana, Beto and Inés share the win'],
  ['es', 'result-won', { winners: 2, names: ['Ana', 'Inés'] }, 'Comparten la victoria Ana e Inés'],
  ['es', 'log-drew', { you: true, name: 'Ana' }, 'Robaste una carta'],
  ['en', 'log-drew', { you: false, name: '{ $you }' }, '{ $you } drew a card'],
])('in %s, %s with %j reads “%s”', (language, key, values, words) => {
  expect(textOf(language)(key, values)).toBe(words);
});

it.each([
  ['es-419', 'es'],
  ['en-GB', 'en'],
  ['est', 'en'],
  ['', 'en'],
])('reads the locale “%s” as %s', (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

describe('a Spanish that is unfinished', () => {
  /** Runs Node in a copy of the package that has only these Spanish files. */
  function runWith(files, ...args) {
    const root = mkdtempSync(join(tmpdir(), 'viajero-locales-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const path of ['package.json', 'locales/en', 'scripts/locales.mjs', 'dist/src/text.js', 'dist/src/files.js']) {
      cpSync(path, join(root, path), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    mkdirSync(join(root, 'locales/es'));
    // A file that is null cannot be read.
    for (const [name, content] of Object.entries(files)) {
      if (content === null) mkdirSync(join(root, 'locales/es', name));
      else writeFileSync(join(root, 'locales/es', name), content);
    }
    return execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  }
  const say = (files, words) =>
    runWith(
      files,
      '-e',
      `import('./dist/src/text.js').then(({ textOf, commandTextOf }) => console.log(${words}))`,
    ).trim();

  it('gives way to English where a message is missing or faulty', () => {
    const files = { 'table.ftl': '\ufeffhand-you = Tú\r\nhand-draw = { $slip }\r\n' };
    expect(say(files, "['hand-you', 'hand-draw', 'hand-pass'].map((key) => textOf('es')(key)).join()")).toBe(
      'Tú,Draw,Pass',
    );
  });

  it('is not read until it is used, but for its commands', () => {
    const files = { 'commands.ftl': 'level-easy = fácil', 'table.ftl': null };
    expect(say(files, "textOf('en')('hand-you'), commandTextOf('es')('level-easy')")).toBe('You fácil');
    expect(() => say(files, "textOf('es')('hand-you')")).toThrow('EISDIR');
  });

  it('has what it lacks listed', () => {
    const listed = runWith({ 'table.ftl': 'hand-you = Tú' }, 'scripts/locales.mjs', 'missing', 'es');
    expect(listed).toContain(`es lacks ${ENGLISH.size - 1} of ${ENGLISH.size}`);
    expect(listed).toContain('# es/table.ftl\nhand-draw = Draw\n');
    expect(listed).not.toContain('hand-you =');
  });

  it('has bad syntax named by its file and line', () => {
    const files = { 'table.ftl': 'hand-you = Tú\nhand-draw = { Robar\n' };
    expect(() => runWith(files, 'scripts/locales.mjs', 'missing')).toThrow('locales/es/table.ftl:2:');
  });
});
