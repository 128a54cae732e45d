import type { Player } from '../wire.js';
import { type Child, el } from './dom.js';
import { drawTime } from './time.js';
import { words } from './words.js';

type Rule = readonly [pattern: RegExp, draw: (match: string[], players: readonly Player[]) => Child];

const wrap =
  (tag: string, attributes = {}): Rule[1] =>
  ([, inner = ''], players) =>
    el(tag, attributes, ...inline(inner, players));

const link = (href: string | undefined, ...label: Child[]): HTMLElement =>
  el('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);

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
    ([, label = '', href], players) => link(href, ...inline(label, players)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, href]) => link(href, href)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href]) => link(href, href)],
  [/<@!?(\d+)>/y, ([, id], players) => el('span', { class: 'mention' }, `@${nameOf(id, players)}`)],
  [/<#\d+>/y, () => el('span', { class: 'mention' }, '#playground')],
  [/<(\/[-_'\p{L}\p{N} ]+):\d+>/uy, ([, line]) => drawCommand(line)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = 'f']) => drawTime(Number(seconds) * 1000, style)],
  [/[\p{L}\p{N}]+|./suy, ([text]) => text],
];

const BLOCKS: readonly Rule[] = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, ([, code]) => el('pre', {}, code)],
  [/>>> (.*)/sy, ([, rest = ''], players) => el('blockquote', {}, ...blocks(rest, players))],
  [/(?:> .*\n?)+/y, ([lines = ''], players) => el('blockquote', {}, ...blocks(lines.replace(/^> /gm, ''), players))],
  [
    /(#{1,3}) +(.+)\n?/y,
    ([, marks = '', text = ''], players) => el(`h${marks.length + 1}`, {}, ...inline(text, players)),
  ],
  [/-# +(.+)\n?/y, wrap('small')],
  [/(?: *(?:[-*]|\d+\.) +.+\n?)+/y, ([lines = ''], players) => drawList(lines, players)],
  // A paragraph runs up to the next line that could begin another block.
  [
    /(.*(?:\n(?!```|>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) |$).*)*)\n?/y,
    ([, text = ''], players) => el('p', {}, ...inline(text, players), el('br')),
  ],
  [/./sy, () => null],
];

function scan(rules: readonly Rule[], text: string, players: readonly Player[]): Child[] {
  const children: Child[] = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match?.[0]) continue;
      at += match[0].length;
      children.push(draw(match, players));
      break;
    }
  }
  return children;
}

function inline(text: string, players: readonly Player[]): Child[] {
  return scan(INLINE, text, players);
}

function blocks(text: string, players: readonly Player[]): Child[] {
  return scan(BLOCKS, text, players);
}

function drawList(lines: string, players: readonly Player[]): HTMLElement {
  const items = [...lines.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.+)$/gm)];
  const start = items[0]?.[2];
  const drawn = items.map(([, indent, , text = '']) =>
    el('li', { class: indent && 'nested' }, ...inline(text, players)),
  );
  return el(start ? 'ol' : 'ul', { start }, ...drawn);
}

export function nameOf(id: string | undefined, players: readonly Player[]): string {
  return players.find((player) => player.id === id)?.name ?? words().unknownUser;
}

/** A command's name, which fills the command box when clicked. */
export function drawCommand(line: string | undefined): HTMLElement {
  return el('button', { type: 'button', class: 'mention', 'data-fill': line }, line);
}

/** Draws the subset of markdown that Discord draws. */
export function drawMarkdown(text: string, players: readonly Player[]): HTMLElement {
  const drawn = el('div', { class: 'markdown' }, ...blocks(text.trim(), players));
  drawn.normalize();
  return drawn;
}
