import { SECOND_MS } from '../clock.js';

/** Line breaks, direction overrides, and the mark that only a computer may wear. The joiner in emoji stays. */
const UNSHOWN = /(?!\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}🤖]/gu;
const MARKUP = /[\\*_~`|<>#@:[\]\-.]/g;
const MAX_NAME = 32;

/** A player's name as text that Discord takes for neither markdown, a link nor a mention. */
export function plainName(name: string): string {
  const shown = Array.from(name.replace(UNSHOWN, '').trim()).slice(0, MAX_NAME).join('');
  return shown.replace(MARKUP, '\\$&') || '?';
}

/** Joins the lines that are there. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function small(line: string): string {
  return `-# ${line}`;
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

export function placeMark(place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `**${place}.**`;
}

export function percent(part: number, whole: number): number {
  return Math.round((100 * part) / whole);
}
