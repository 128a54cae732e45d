import { pipeline, type Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { DecodeStream } from 'encoding-sniffer';
import { closest, distance } from 'fastest-levenshtein';

/** A file's text: UTF-8, unless it begins with the byte order mark of UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same for a file that arrives in pieces. An error in reading it comes out of the result. */
export function decodeStream(source: Readable): AsyncIterable<string> {
  return pipeline(source, new DecodeStream({ transportLayerEncodingLabel: 'utf-8', maxBytes: 3 }), () => {});
}

/** Whether text shows that its file was saved in some other encoding. */
export function isGarbled(text: string): boolean {
  return text.includes('\ufffd') || text.includes('\0');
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
  const best = closest(name, known);
  return distance(name, best) <= MOST_SLIPS ? best : undefined;
}
