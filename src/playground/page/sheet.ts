import type { Component, Select } from '../stand-in/components.js';
import type { Room } from '../wire.js';
import { TYPE } from './component-types.js';
import { drawEmoji, optionsOf } from './controls.js';
import { byId, el } from './dom.js';
import { words } from './words.js';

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
export function askValues(select: Select, room: Room): Promise<string[] | null> {
  const { placeholder, min_values = 1, max_values = 1 } = select;
  const sheet = byId('sheet', HTMLDialogElement);
  const boxes = optionsOf(select, room).map(({ value, emoji, label, description, default: checked }) =>
    el(
      'label',
      {},
      el('input', { type: 'checkbox', value, checked }),
      drawEmoji(emoji),
      el('span', {}, label, description && el('small', {}, description)),
    ),
  );
  const done = el('button', { class: 'button primary', value: 'done' }, words().done);
  const form = el(
    'form',
    { method: 'dialog' },
    el('h2', { id: 'sheet-title' }, placeholder || words().choose),
    el('small', {}, `${words().howMany}: ${min_values}–${Math.min(max_values, boxes.length)}`),
    el('div', { class: 'boxes' }, ...boxes),
    el('div', { class: 'row' }, done, el('button', { class: 'button' }, words().close)),
  );
  const values = (): string[] => Array.from(form.querySelectorAll<HTMLInputElement>(':checked'), ({ value }) => value);
  const check = (): boolean =>
    done.toggleAttribute('disabled', values().length < min_values || values().length > max_values);
  form.addEventListener('change', check);
  check();
  sheet.replaceChildren(form);
  sheet.returnValue = '';
  sheet.showModal();
  return new Promise((resolve) => {
    sheet.addEventListener('close', () => resolve(sheet.returnValue === 'done' ? values() : null), { once: true });
  });
}
