import { lines } from './format.js';
import { OWN_EMOJI } from './screen.js';

/** Discord's id takes the place of the Unicode in an emoji of ours. */
const LONGEST_ID = '0'.repeat(20);
/** Discord also limits a message's bytes, to about this many for each character that it allows. */
const BYTES_PER_CHARACTER = 2.5;

/** About how many letters of small text fill a line on a phone, and how many of them an emoji is as wide as. */
const LINE_LETTERS = 48;
const EMOJI_LETTERS = 3;

/** Whether some small text is likely to stay on one line of a phone. */
export function fitsOneLine(words: string): boolean {
  const emoji = 'x'.repeat(EMOJI_LETTERS);
  const shown = words.replace(OWN_EMOJI, emoji).replace(/\p{Extended_Pictographic}\ufe0f?/gu, emoji);
  return shown.replace(/\*\*|\\/g, '').length <= LINE_LETTERS;
}

/** The most that some texts can take of Discord's limit. */
export function roomTaken(...texts: readonly string[]): number {
  const sent = texts.join('').replace(OWN_EMOJI, `<:$1:${LONGEST_ID}>`);
  return Math.max(sent.length, Math.ceil(Buffer.byteLength(sent) / BYTES_PER_CHARACTER));
}

/** The full text if there is room for it, and otherwise the brief one. */
export function fullOrBrief(room: number, full: string, brief: () => string): string {
  return roomTaken(full) <= room ? full : brief();
}

/** As many of the last entries as there is room for. */
export function latestThatFit(room: number, entries: readonly string[]): string[] {
  let left = room;
  const firstLeftOut = entries.findLastIndex((entry) => (left -= roomTaken(entry, ' · ')) < 0);
  return entries.slice(firstLeftOut + 1);
}

/** Lines in pages that each fit the room. There is always a page. */
export function paged(room: number, most: number, all: readonly string[]): string[] {
  const pages: string[][] = [[]];
  for (const line of all) {
    const page = pages.at(-1) ?? [];
    if (page.length < most && roomTaken(lines(...page, line)) <= room) page.push(line);
    else pages.push([line]);
  }
  return pages.map((page) => lines(...page));
}
