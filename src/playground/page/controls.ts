import type { Button, Component, Select } from '../stand-in/components.js';
import type { Room } from '../wire.js';
import { byId, type Child, el } from './dom.js';
import { titleOf } from './markdown.js';
import { word } from './words.js';

// A browser cannot import discord-api-types, so the numbers are named again here.
export const TYPE = {
  row: 1,
  button: 2,
  select: 3,
  userSelect: 5,
  roleSelect: 6,
  channelSelect: 8,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  container: 17,
} as const;

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

type Option = Extract<Select, { type: typeof TYPE.select }>['options'][number];

/** `isAlone` is for an emoji with no label beside it, which a screen reader must then name. */
function drawEmoji(emoji: Button['emoji'], isAlone = false): Child {
  if (emoji?.id) return el('img', { class: 'emoji', src: `/emojis/${emoji.id}`, alt: isAlone ? emoji.name : '' });
  return emoji && el('span', { 'aria-hidden': !isAlone && 'true' }, emoji.name);
}

export function drawButton({ style, label, emoji, custom_id, disabled }: Button): HTMLElement {
  const attributes = { class: `button ${BUTTON_STYLES[style]}`, type: 'button', 'data-custom-id': custom_id, disabled };
  return el('button', attributes, drawEmoji(emoji, !label), label && el('span', {}, label));
}

/** Discord fills a menu of users, roles or channels itself. */
function optionsOf(select: Select, { players, channels, roles }: Room): Option[] {
  if (select.type === TYPE.select) return select.options;
  const option = (value: string, label: string): Option => ({
    value,
    label,
    default: select.default_values?.some(({ id }) => id === value),
  });
  if (select.type === TYPE.userSelect) return players.map(({ id, name }) => option(id, name));
  if (select.type === TYPE.roleSelect) return roles.map(({ id, name }) => option(id, `@${name}`));
  const kinds: readonly number[] | undefined = select.channel_types;
  return channels
    .filter(({ type, context }) => context === 0 && (kinds?.includes(type) ?? true))
    .map((each) => option(each.id, titleOf(each)));
}

export function drawSelect(select: Select, room: Room): HTMLElement {
  const { placeholder, custom_id, disabled, min_values = 1, max_values = 1 } = select;
  const options = optionsOf(select, room);
  const name = placeholder || word('choose');
  const chosen = options.filter((option) => option.default);
  const shown =
    chosen.map(({ emoji, label }) => (emoji && !emoji.id ? `${emoji.name} ${label}` : label)).join(', ') || name;
  const attributes = { class: 'menu', 'data-custom-id': custom_id, disabled };
  if (min_values !== 1 || max_values !== 1) {
    const opener = { 'aria-label': shown === name ? name : `${name}: ${shown}`, 'aria-haspopup': 'dialog' };
    return el('button', { ...attributes, ...opener, type: 'button' }, shown);
  }
  // The closed menu always shows this hidden first option, which keeps descriptions out of it.
  const face = el('option', { value: '', hidden: true }, shown);
  const drawn = options.map(({ value, emoji, label, description }) => {
    const note = description && el('small', {}, el('span', {}, ' · '), description);
    return el('option', { value }, drawEmoji(emoji), emoji && ' ', label, note);
  });
  return el('select', { ...attributes, 'aria-label': name }, face, ...drawn);
}

export function findSelect(components: readonly Component[], customId: string): Select | undefined {
  for (const component of components) {
    if (component.type !== TYPE.button && 'custom_id' in component && component.custom_id === customId)
      return component;
    const inner = 'components' in component && findSelect(component.components, customId);
    if (inner) return inner;
  }
  return undefined;
}

/** Asks for the values of a menu that takes several, or none. Resolves with null if the player backs out. */
export async function askValues(select: Select, room: Room): Promise<string[] | null> {
  const { placeholder, min_values = 1, max_values = 1 } = select;
  const boxes = optionsOf(select, room).map(({ value, emoji, label, description, default: checked }) => {
    const words = el('span', {}, label, description && el('small', {}, description));
    return el('label', {}, el('input', { type: 'checkbox', value, checked }), drawEmoji(emoji), words);
  });
  const done = el('button', { class: 'button primary', value: 'done' }, word('done'));
  const list = el('div', { class: 'boxes' }, ...boxes);
  const values = (): string[] => Array.from(list.querySelectorAll<HTMLInputElement>(':checked'), ({ value }) => value);
  const check = (): boolean =>
    done.toggleAttribute('disabled', values().length < min_values || values().length > max_values);
  list.addEventListener('change', check);
  check();
  const count = el('small', {}, `${word('how-many')}: ${min_values}–${Math.min(max_values, boxes.length)}`);
  return (await ask(placeholder || word('choose'), [done], count, list)) ? values() : null;
}

/** Opens the sheet, and resolves with the value of the button that closed it, which is empty if the player backs out. */
export function ask(title: string, buttons: readonly HTMLElement[], ...body: Child[]): Promise<string> {
  const sheet = byId('sheet', HTMLDialogElement);
  const row = el('div', { class: 'row' }, ...buttons, el('button', { class: 'button', value: '' }, word('close')));
  sheet.replaceChildren(el('form', { method: 'dialog' }, el('h2', { id: 'sheet-title' }, title), ...body, row));
  sheet.returnValue = '';
  sheet.showModal();
  return new Promise((resolve) => sheet.addEventListener('close', () => resolve(sheet.returnValue), { once: true }));
}
