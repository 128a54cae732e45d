import type { Button, Component, Media, Select } from '../stand-in/components.js';
import type { Player, ShownFile, ShownMessage } from '../wire.js';
import { el } from './dom.js';
import { drawCommand, drawMarkdown, nameOf } from './markdown.js';
import { drawTime } from './time.js';
import { words } from './words.js';

// A browser cannot import discord-api-types, so the numbers are named again here.
const TYPE = {
  row: 1,
  button: 2,
  select: 3,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
} as const;
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'link'];
const AVATAR_HUES = [275, 150, 20, 65, 325, 220];

interface Context {
  readonly files: readonly ShownFile[];
  readonly players: readonly Player[];
}

export function drawAvatar(id: string, players: readonly Player[]): HTMLElement {
  const index = players.findIndex((player) => player.id === id);
  const style = `--hue: ${AVATAR_HUES[index % AVATAR_HUES.length]}`;
  const name = nameOf(id, players);
  const initial = /\d\d?$/.exec(name)?.[0] ?? /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase();
  return el('span', { class: 'avatar', style, 'aria-hidden': 'true', 'data-initial': initial });
}

export function drawMessage(message: ShownMessage, players: readonly Player[]): HTMLElement {
  const { id, used, isPrivate, files } = message;
  const isLegacy = message.components.every(({ type }) => type === TYPE.row);
  const dismiss = el('button', { type: 'button', 'data-dismiss': true }, words().dismiss);
  return el(
    'article',
    { 'data-id': id, 'data-private': isPrivate, 'data-mentioned': message.mentionsMe, tabindex: -1 },
    used &&
      el(
        'p',
        { class: 'used' },
        drawAvatar(used.userId, players),
        el('b', {}, nameOf(used.userId, players)),
        ` ${words().used} `,
        drawCommand(`/${used.command}`),
      ),
    el('img', { class: 'portrait', src: '/icon.svg', alt: '' }),
    el('p', { class: 'byline' }, el('b', {}, 'Viajero'), el('span', {}, 'APP'), drawTime(message.createdMs, 't')),
    el(
      'div',
      { class: 'stack' },
      message.isLoading && el('p', { class: 'thinking' }, words().thinking),
      message.content && drawMarkdown(message.content, players),
      ...(isLegacy ? files.map(drawFile) : []),
      ...message.components.map((component) => draw(component, { files, players })),
    ),
    isPrivate && el('p', { class: 'only-you' }, `${words().onlyYou} · `, dismiss),
  );
}

function draw(component: Component, context: Context): HTMLElement {
  const children = 'components' in component ? component.components.map((child) => draw(child, context)) : [];
  switch (component.type) {
    case TYPE.text:
      return drawMarkdown(component.content, context.players);
    case TYPE.row:
      return el('div', { class: 'row' }, ...children);
    case TYPE.button:
      return drawButton(component);
    case TYPE.select:
      return drawSelect(component);
    case 5:
    case 8:
      return el('small', {}, component.placeholder);
    case TYPE.section:
      return el(
        'div',
        { class: 'section' },
        el('div', { class: 'stack' }, ...children),
        draw(component.accessory, context),
      );
    case TYPE.thumbnail:
      return el('div', { class: 'thumbnail' }, drawPicture(component.media, component.description, context));
    case TYPE.gallery: {
      const pictures = component.items.map(({ media, description }) => drawPicture(media, description, context));
      return el('div', { class: 'gallery', 'data-count': pictures.length }, ...pictures);
    }
    case TYPE.file:
      return drawFile(fileOf(component.file, context));
    case TYPE.separator:
      return el('hr', { 'data-large': component.spacing === 2, 'data-blank': component.divider === false });
    default: {
      const accent = component.accent_color?.toString(16).padStart(6, '0');
      return el('div', { class: 'container stack', style: accent && `--accent: #${accent}` }, ...children);
    }
  }
}

function drawButton({ style, label, emoji, url, custom_id, disabled }: Button): HTMLElement {
  const look = { class: `button ${BUTTON_STYLES[style]}` };
  const face = [emoji && el('span', { 'aria-hidden': label && 'true' }, emoji.name), label && el('span', {}, label)];
  if (url && !disabled) return el('a', { ...look, href: url, target: '_blank', rel: 'noreferrer' }, ...face);
  return el('button', { ...look, type: 'button', 'data-custom-id': custom_id, disabled }, ...face);
}

function drawSelect({ options, placeholder, custom_id, disabled }: Extract<Select, { options: unknown }>): HTMLElement {
  const titleOf = ({ emoji, label }: (typeof options)[number]): string => (emoji ? `${emoji.name} ${label}` : label);
  const name = placeholder || words().choose;
  const chosen = options.find((option) => option.default);
  // The closed menu always shows this hidden first option, which keeps descriptions out of it.
  const face = el('option', { value: '', hidden: true }, chosen ? titleOf(chosen) : name);
  const drawn = options.map((option) =>
    el(
      'option',
      { value: option.value },
      titleOf(option),
      option.description && el('small', {}, el('span', {}, ' · '), option.description),
    ),
  );
  return el('select', { 'aria-label': name, 'data-custom-id': custom_id, disabled }, face, ...drawn);
}

function fileOf({ attachment_id }: Media, { files }: Context): ShownFile | undefined {
  return files.find(({ id }) => id === attachment_id);
}

/** A picture from elsewhere is never fetched: its description stands in for it. */
function drawPicture(media: Media, description: string | null | undefined, context: Context): HTMLElement {
  const file = fileOf(media, context);
  if (!file) return el('small', {}, description ?? media.url);
  const { width = 16, height = 9 } = media;
  const style = `--ratio: ${width / height}; --width: ${media.width ?? 550}px`;
  const picture = el('img', { src: file.url, alt: description ?? file.name });
  return el('a', { class: 'picture', href: file.url, target: '_blank', style }, picture);
}

function drawFile(file: ShownFile | undefined): HTMLElement {
  const size = el('small', {}, `${((file?.bytes ?? 0) / 1024).toFixed(2)} KB`);
  return el('div', { class: 'file' }, el('a', { href: file?.url, download: file?.name }, file?.name), size);
}
