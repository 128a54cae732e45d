import type { Room, ShownChannel } from '../wire.js';
import { type Child, el } from './dom.js';
import { word } from './words.js';

const FORMATS: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNIT_SECONDS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** The playground's clock may have been moved on from the browser's. */
export const clock = { aheadMs: 0, now: (): number => Date.now() + clock.aheadMs };

function relative(date: Date): string {
  const seconds = Math.round((date.getTime() - clock.now()) / 1000);
  const [unit, size] = UNIT_SECONDS.find(([, size]) => Math.abs(seconds) >= size) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.round(seconds / size), unit);
}

/** A time in one of Discord's styles. */
export function drawTime(ms: number, style: string): HTMLElement {
  const date = new Date(ms);
  const isRelative = style === 'R';
  const text = isRelative ? relative(date) : date.toLocaleString(document.documentElement.lang, FORMATS[style]);
  // A countdown must not be read aloud every second.
  return el('time', { datetime: date.toISOString(), 'data-relative': isRelative, 'aria-live': 'off' }, text);
}

export function tickRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-relative]')) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

type Rule = readonly [pattern: RegExp, draw: (match: string[], room: Room) => Child];

const wrap =
  (tag: string, attributes = {}): Rule[1] =>
  ([, inner = ''], room) =>
    el(tag, attributes, ...inline(inner, room));

/** The channel that a link into Discord leads to. */
function channelOf(href: string | undefined): string | undefined {
  return /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/.exec(href ?? '')?.[1];
}

function link(href: string | undefined, ...label: Child[]): HTMLElement {
  const channelId = channelOf(href);
  if (channelId) return el('button', { type: 'button', class: 'jump', 'data-channel': channelId }, ...label);
  return el('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);
}

/** Tried in order at each position. Every pattern is sticky. */
const INLINE: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(.+?)\1(?!`)/sy, ([, , code]) => el('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap('em')],
  [/\b_((?:__|\\.|[^\\_])+?)_\b/sy, wrap('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrap('span', { class: 'spoiler', tabindex: 0 })],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, label = '', href], room) => link(href, ...inline(label, room)),
  ],
  [/https:\/\/discord\.com\/channels\/[\d/]+/y, ([href], room) => drawChannel(channelOf(href), room)],
  [/<(https?:\/\/[^\s>]+)>/y, ([, href]) => link(href, href)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href]) => link(href, href)],
  [/<@!?(\d+)>/y, ([, id], room) => el('span', { class: 'mention' }, `@${nameOf(id, room)}`)],
  [
    /<@&(\d+)>/y,
    ([, id], { roles }) => el('span', { class: 'mention' }, `@${roles.find((role) => role.id === id)?.name ?? id}`),
  ],
  [/<#(\d+)>/y, ([, id], room) => drawChannel(id, room)],
  [/<a?:(\w+):(\d+)>/y, ([, name, id]) => el('img', { class: 'emoji', src: `/emojis/${id}`, alt: `:${name}:` })],
  [/<(\/[-_'\p{L}\p{N} ]+):\d+>/uy, ([, line]) => drawCommand(line)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = 'f']) => drawTime(Number(seconds) * 1000, style)],
  [/[\p{L}\p{N}]+|./suy, ([text]) => text],
];

const BLOCKS: readonly Rule[] = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, ([, code]) => el('pre', {}, code)],
  [/>>> (.*)/sy, ([, rest = ''], room) => el('blockquote', {}, ...blocks(rest, room))],
  [/(?:> .*\n?)+/y, ([lines = ''], room) => el('blockquote', {}, ...blocks(lines.replace(/^> /gm, ''), room))],
  [/(#{1,3}) +(.+)\n?/y, ([, marks = '', text = ''], room) => el(`h${marks.length + 1}`, {}, ...inline(text, room))],
  [/-# +(.+)\n?/y, wrap('small')],
  [/(?: *(?:[-*]|\d+\.) +.+\n?)+/y, ([lines = ''], room) => drawList(lines, room)],
  // A paragraph runs up to the next line that could begin another block.
  [
    /(.*(?:\n(?!```|>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) |$).*)*)\n?/y,
    ([, text = ''], room) => el('p', {}, ...inline(text, room), el('br')),
  ],
  [/./sy, () => null],
];

function scan(rules: readonly Rule[], text: string, room: Room): Child[] {
  const children: Child[] = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match?.[0]) continue;
      at += match[0].length;
      children.push(draw(match, room));
      break;
    }
  }
  return children;
}

function inline(text: string, room: Room): Child[] {
  return scan(INLINE, text, room);
}

function blocks(text: string, room: Room): Child[] {
  return scan(BLOCKS, text, room);
}

function drawList(lines: string, room: Room): HTMLElement {
  const items = [...lines.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.+)$/gm)];
  const start = items[0]?.[2];
  const drawn = items.map(([, indent, , text = '']) => el('li', { class: indent && 'nested' }, ...inline(text, room)));
  return el(start ? 'ol' : 'ul', { start }, ...drawn);
}

export function nameOf(id: string | undefined, room: Room): string {
  return room.players.find((player) => player.id === id)?.name ?? word('unknown-user');
}

export function titleOf({ name, parentId, context }: ShownChannel): string {
  return `${parentId ? '💬 ' : ['#', '@', '👥 '][context]}${name}`;
}

function drawChannel(id: string | undefined, { channels }: Room): HTMLElement {
  const channel = channels.find((each) => each.id === id);
  if (!channel) return el('span', { class: 'mention' }, `#${word('unknown-channel')}`);
  return el('button', { type: 'button', class: 'mention', 'data-channel': id }, titleOf(channel));
}

/** A command's name, which fills the command box when clicked. */
export function drawCommand(line: string | undefined): HTMLElement {
  return el('button', { type: 'button', class: 'mention', 'data-fill': line }, line);
}

/** Draws the subset of markdown that Discord draws. */
export function drawMarkdown(text: string, room: Room): HTMLElement {
  const drawn = el('div', { class: 'markdown' }, ...blocks(text.trim(), room));
  drawn.normalize();
  return drawn;
}
