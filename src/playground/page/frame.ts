import type { Player, Room } from '../wire.js';
import { byId, el } from './dom.js';
import { drawAvatar } from './message.js';
import { words } from './words.js';

const MAX_ERRORS = 3;

export const nameField = byId('name', HTMLInputElement);
export const languageField = byId('language', HTMLSelectElement);
const errors = byId('errors', HTMLElement);

/** Draws everything around the messages, in the player's language. */
export function drawFrame(room: Room): void {
  const { me, players, commands, suggestions } = room;
  document.documentElement.lang = me.locale;
  document.title = `${me.name} · Viajero`;
  for (const [word, text] of Object.entries(words())) {
    for (const element of document.querySelectorAll(`[data-word="${word}"]`)) element.textContent = text;
  }
  byId('messages', HTMLElement).ariaLabel = words().messages;
  byId('completions', HTMLElement).ariaLabel = words().completions;
  Object.assign(byId('command', HTMLInputElement), { ariaLabel: words().command, placeholder: words().commandPrompt });
  if (document.activeElement !== nameField) nameField.value = me.name;
  languageField.value = me.locale;

  const badge = byId('me', HTMLElement);
  badge.ariaLabel = `${words().players}: ${me.name}`;
  badge.replaceChildren(drawAvatar(me.id, players));
  byId('add-player', HTMLAnchorElement).search = `player=new&language=${me.locale}`;
  byId('players', HTMLElement).replaceChildren(...players.map((player) => drawPlayer(player, room)));
  const offers = suggestions.flatMap((line) => {
    const command = commands.find(({ name }) => `${line} `.startsWith(`/${name} `));
    if (!command) return [];
    return el(
      'div',
      {},
      el('button', { type: 'button', 'data-run': line }, line),
      el('small', {}, command.description),
    );
  });
  byId('suggestions', HTMLElement).replaceChildren(...offers);
}

function drawPlayer({ id, name }: Player, { me, players }: Room): HTMLElement {
  const isMe = id === me.id;
  const notes = [isMe && words().you, id === players[0]?.id && words().moderator].filter(Boolean).join(', ');
  const attributes = isMe ? { 'aria-current': 'true' } : { href: `/?player=${id}`, target: '_blank' };
  const entry = el(isMe ? 'span' : 'a', attributes, drawAvatar(id, players), el('b', {}, name), el('small', {}, notes));
  return el('li', {}, entry);
}

export function showError(text: string): void {
  const close = el('button', { type: 'button', 'aria-label': words().close }, '×');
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
