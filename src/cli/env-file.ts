import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { OperatorError, reasonOf } from '../operator-error.js';
import { decodeText } from './text-file.js';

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
