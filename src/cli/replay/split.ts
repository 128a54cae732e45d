/** In characters. A game of eight to 1,000 points takes about a twentieth of this on one line. */
export const RECORD_LIMIT = 4_000_000;

/** A record copied from a chat message or a bug report comes between two of these. */
const CODE_FENCE = /^```\w*$/;

/** A line, or the text of a record, and the line of the file where it starts. `text` is null past the limit. */
export interface Piece {
  readonly line: number;
  readonly text: string | null;
}

interface OpenRecord {
  readonly line: number;
  /** It began with a lone bracket, as pretty-printed JSON does. */
  readonly pretty: boolean;
  text: string | null;
  depth: number;
  lastCharacter: string;
}

/**
 * Cuts text into records. One ends with the line that closes its brackets or, if it was cut short, where the next
 * plainly begins, so that a broken line of JSON Lines does not swallow those after it.
 */
export async function* splitRecords(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Piece> {
  let open: OpenRecord | null = null;
  for await (const { line, text } of splitLines(chunks)) {
    const content = text?.trim() ?? '';
    if (text !== null && (content === '' || CODE_FENCE.test(content))) continue;
    if (open && !continues(open, text)) {
      if (open.text !== null) yield open;
      open = null;
    }
    open ??= { line, pretty: content === '{' || content === '[', text: '', depth: 0, lastCharacter: '' };
    if (open.text !== null) {
      open.text = text === null || open.text.length + content.length > RECORD_LIMIT ? null : `${open.text}${content}\n`;
      if (open.text === null) yield { line: open.line, text: null };
    }
    open.depth += depthChange(content);
    open.lastCharacter = content.slice(-1);
    if (open.depth > 0) continue;
    if (open.text !== null) yield open;
    open = null;
  }
  if (open?.text) yield open;
}

function continues({ pretty, lastCharacter }: OpenRecord, text: string | null): boolean {
  if (text === null) return pretty;
  if (text.trimStart().startsWith('{')) return /[[,:]/.test(lastCharacter) && !/"game"\s*:/.test(text);
  return pretty || /^[\s"\]},]/.test(text);
}

/** Brackets opened less brackets closed, outside strings. A string in JSON never runs past its line. */
function depthChange(line: string): number {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth;
}

/** Unlike `readline`, this gives up on a line as soon as it passes the limit, and does not keep the rest of it. */
async function* splitLines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Piece> {
  let line = 1;
  let text: string | null = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    const parts = (afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk).split(/\r\n?|\n/);
    if (chunk !== '') afterReturn = chunk.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (text !== null) yield { line, text };
        line++;
        text = '';
      }
      if (text === null) continue;
      text = text.length + part.length > RECORD_LIMIT ? null : text + part;
      if (text === null) yield { line, text };
    }
  }
  if (text) yield { line, text };
}
