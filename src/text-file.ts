import { isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { OperatorError } from './problems.js';

/** How many bytes from the start of a file settle its encoding. */
const SAMPLE_BYTES = 64;

/** The text of a file saved as UTF-8, as UTF-16 either way round, or as Windows-1252. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8' || isUtf8(bytes)) return new TextDecoder(encoding).decode(bytes);
  // Unless it is streaming, Node 20 reads this encoding as Latin-1, which lacks its dashes and quotes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** The same for a file in UTF-8 or UTF-16 that arrives in pieces, which may split a character. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let start = new Uint8Array();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < SAMPLE_BYTES) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : decodeText(start);
}

function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Text in UTF-8 has no zero bytes, while in UTF-16 every ASCII character has one as its high byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even === odd) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Writes to standard output no faster than it is read, and stops quietly if the reader goes, as `head` does. */
export async function print(texts: AsyncIterable<string> | Iterable<string>): Promise<void> {
  try {
    await pipeline(texts, process.stdout, { end: false });
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EPIPE') return;
    throw new OperatorError(`Cannot write to standard output: ${fileFault(error)}.`);
  }
}

/** Why the system refused a file, in words. Any other error is a bug, and is thrown on. */
export function fileFault(error: unknown): string {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) throw error;
  const [code, words] = getSystemErrorMap().get(error.errno) ?? ['', error.message];
  return code === 'EISDIR' ? 'it is a folder' : words;
}

const MOST_SLIPS = 2;

/** The known name that this one is a misspelling of, if any. */
export function misspeltAs(name: string, known: readonly string[]): string | undefined {
  const near = known.filter((other) => Math.abs(other.length - name.length) <= MOST_SLIPS);
  const [best] = near.map((other) => ({ other, slips: slipsBetween(name, other) })).sort((a, b) => a.slips - b.slips);
  return best && best.slips <= MOST_SLIPS ? best.other : undefined;
}

/** The fewest letters to add, drop or change: the Levenshtein distance. */
function slipsBetween(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 0; row < one.length; row++) {
    let left = row + 1;
    const cells = above.slice(1).map((up, column) => {
      const diagonal = (above[column] ?? 0) + (one[row] === other[column] ? 0 : 1);
      return (left = Math.min(diagonal, up + 1, left + 1));
    });
    above = [row + 1, ...cells];
  }
  return above.at(-1) ?? 0;
}
