import { SECOND_MS } from '../clock.js';
import { namesakeMark, readableName } from '../names.js';

const MARKUP = /[\\*_~`|<>#@:[\]\-.]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text that Discord takes for neither markdown, a link nor a mention. */
export function escaped(text: string): string {
  return text.replace(MARKUP, '\\$&');
}

/** A name as plain text, and no more of it than can be read. */
export function plainName(name: string, namesake = 1): string {
  const shown = escaped(readableName(name));
  // Without the isolating marks, a right-to-left name pulls the figures that follow it to its other side.
  return (RIGHT_TO_LEFT.test(shown) ? `\u2068${shown}\u2069` : shown) + namesakeMark(namesake);
}

type Part = string | false | null | undefined;

/** Joins the lines that are there. */
export function lines(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Joins the facts that are there, on one line. */
export function facts(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function small(line: Part): string {
  return line ? `-# ${line}` : '';
}

/** A screen's title, under a small line that says what it belongs to. */
export function titled(above: string, title: string): string {
  return lines(small(above), `### ${title}`);
}

/** A heading within a screen. */
export function heading(title: string, note?: Part): string {
  return lines(`**${title}**`, small(note));
}

export function figure(value: number | string): string {
  return String(value).replace('-', '−');
}

export function change(value: number): string {
  return value < 0 ? figure(value) : `+${value}`;
}

/** Discord counts this down by itself, in the reader's language. */
export function liveTime(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:R>`;
}

/** A time of day, in the reader's zone. Unlike a countdown, it fits its sentence before and after it has passed. */
export function clockTime(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:t>`;
}

/** A day of the week, a date and a time, in the reader's zone. */
export function fullTime(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:F>`;
}

export function placeMark(place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `**${place}.**`;
}

export function percent(part: number, whole: number): number {
  return Math.round((100 * part) / whole);
}

/** Unlike a mention of the channel, it keeps its words after the channel has gone. */
export function channelLink(words: string, guildId: string, channelId: string): string {
  return `[${words}](https://discord.com/channels/${guildId}/${channelId})`;
}
