import type { CommandHint, Player, Room, ShownChannel } from '../wire.js';
import { byId, el, morph } from './dom.js';
import { clock, drawTime, titleOf } from './markdown.js';
import { drawAvatar } from './message.js';
import { setWording, word } from './words.js';

const MAX_ERRORS = 3;
const WAITS = [
  ['hour', 1],
  ['day', 24],
  ['week', 168],
] as const;

export const nameField = byId('name', HTMLInputElement);
export const languageField = byId('language', HTMLSelectElement);
const errors = byId('errors', HTMLElement);

/** Draws everything around the messages, in the player's language. */
export function drawFrame(room: Room, commands: readonly CommandHint[]): void {
  const { me, players, suggestions, wording } = room;
  setWording(wording);
  document.title = `${me.name} · Viajero`;
  for (const [name, text] of Object.entries(wording.words)) {
    for (const element of document.querySelectorAll(`[data-word="${name}"]`)) element.textContent = text;
    for (const element of document.querySelectorAll(`[data-label="${name}"]`)) element.ariaLabel = text;
  }
  byId('command', HTMLInputElement).placeholder = word('command-prompt');
  if (document.activeElement !== nameField) nameField.value = me.name;
  if (languageField.length === 0) {
    languageField.append(
      ...wording.languages.map(({ locale, name }) => el('option', { value: locale, lang: locale }, name)),
    );
  }
  languageField.value = wording.locale;

  const badge = byId('me', HTMLElement);
  badge.ariaLabel = `${word('players')}: ${me.name}`;
  badge.replaceChildren(drawAvatar(me.id, room));
  byId('add-player', HTMLAnchorElement).search = `player=new&language=${me.locale}`;
  const hasMenu = commands.some(({ isOnMenu }) => isOnMenu);
  drawClock();
  byId('players', HTMLElement).replaceChildren(
    ...players.filter(({ isScripted }) => !isScripted).map((player) => drawPlayer(player, room, hasMenu)),
  );
  const offers = suggestions.flatMap((line) => {
    const command = commands.find(({ name }) => `${line} `.startsWith(`/${name} `));
    if (!command) return [];
    const button = el('button', { type: 'button', 'data-run': line }, line);
    return el('div', {}, button, el('small', {}, command.description));
  });
  byId('suggestions', HTMLElement).replaceChildren(...offers);
}

export function drawClock(): void {
  const waits = WAITS.map(([unit, hours]) => {
    const label = (1).toLocaleString(document.documentElement.lang, { style: 'unit', unit, unitDisplay: 'long' });
    return el('button', { type: 'button', class: 'button', 'data-hours': hours }, label);
  });
  const old = byId('clock', HTMLElement);
  if (!old.querySelector('[aria-busy]')) morph(old, el('div', { id: 'clock' }, drawTime(clock.now(), 'F'), ...waits));
}

function drawPlayer({ id, name }: Player, room: Room, hasMenu: boolean): HTMLElement {
  const { me, players } = room;
  const isMe = id === me.id;
  const notes = [isMe && word('you'), id === players[0]?.id && word('moderator')].filter(Boolean).join(', ');
  const attributes = isMe ? { 'aria-current': 'true' } : { href: `/?player=${id}`, target: '_blank' };
  const entry = el(isMe ? 'span' : 'a', attributes, drawAvatar(id, room), el('b', {}, name), el('small', {}, notes));
  const menu = el('button', { type: 'button', 'data-person': id, 'aria-label': `${word('apps')}: ${name}` }, '⋯');
  return el('li', {}, entry, hasMenu && menu);
}

interface Whereabouts {
  readonly open: ShownChannel;
  /** The channels with an unread mention. */
  readonly calling: ReadonlySet<string>;
  readonly hasSignUp: boolean;
}

/** Draws the list of channels, and the parts of the frame that depend on which one is open. */
export function drawChannels(channels: readonly ShownChannel[], { open, calling, hasSignUp }: Whereabouts): void {
  const way = ({ id }: ShownChannel, ...label: string[]): HTMLElement => {
    const marks = { 'aria-current': id === open.id && 'true', 'data-calling': calling.has(id) };
    return el('button', { type: 'button', 'data-channel': id, ...marks }, ...label);
  };
  const under = (parentId: string | null): HTMLElement[] =>
    channels
      .filter((channel) => channel.parentId === parentId)
      .flatMap((channel) => [
        el('li', { class: parentId && 'nested' }, way(channel, titleOf(channel))),
        ...under(channel.id),
      ]);
  morph(
    byId('channels', HTMLElement),
    el('ul', { id: 'channels', 'aria-labelledby': 'channels-title' }, ...under(null)),
  );
  const calls = channels
    .filter(({ id }) => calling.has(id))
    .map((each) => way(each, `${word('mentioned')} ${titleOf(each)}`));
  morph(byId('calls', HTMLElement), el('div', { id: 'calls', 'aria-live': 'polite' }, ...calls));

  byId('title', HTMLElement).textContent = titleOf(open);
  Object.assign(byId('back', HTMLElement), { hidden: !open.parentId }).dataset.channel = open.parentId ?? '';
  byId('open-panel', HTMLElement).hidden = Boolean(open.parentId);
  byId('welcome', HTMLElement).hidden = Boolean(open.parentId);
  byId('fill', HTMLElement).hidden = !hasSignUp;
}

/** Takes the place of the whole page, in a tab for which there is no room. */
export function showFull(text: string, players: readonly Player[]): void {
  const links = players.map(({ id, name }) => el('li', {}, el('a', { href: `/?player=${id}` }, name)));
  document.body.replaceChildren(el('main', { id: 'full' }, el('p', { role: 'alert' }, text), el('ul', {}, ...links)));
}

export function showError(text: string): void {
  const close = el('button', { type: 'button', 'aria-label': word('close') }, '×');
  const error = el('div', { role: 'alert' }, el('p', {}, text), close);
  close.addEventListener('click', () => error.remove());
  errors.append(error);
  if (errors.childElementCount > MAX_ERRORS) errors.firstElementChild?.remove();
}

export function clearErrors(): void {
  errors.replaceChildren();
}

export function showOffline(isOffline: boolean): void {
  byId('offline', HTMLElement).hidden = !isOffline;
}
