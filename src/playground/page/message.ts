import type { Component, Media } from '../stand-in/components.js';
import type { Room, ShownChannel, ShownFile, ShownMessage } from '../wire.js';
import { drawButton, drawSelect, TYPE } from './controls.js';
import { el } from './dom.js';
import { clock, drawCommand, drawMarkdown, drawTime, nameOf } from './markdown.js';
import { repliesText, word } from './words.js';

const AVATAR_HUES = [275, 150, 20, 65, 325, 220];

interface Context {
  readonly files: readonly ShownFile[];
  readonly room: Room;
}

export function drawAvatar(id: string, room: Room): HTMLElement {
  const index = room.players.findIndex((player) => player.id === id);
  const style = `--hue: ${AVATAR_HUES[index % AVATAR_HUES.length]}`;
  const name = nameOf(id, room);
  const initial = /\d\d?$/.exec(name)?.[0] ?? /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase();
  return el('span', { class: 'avatar', style, 'aria-hidden': 'true', 'data-initial': initial });
}

/** `countReplies` counts the messages in the thread that hangs on this one, if any does. */
export function drawMessage(message: ShownMessage, room: Room, countReplies: () => number): HTMLElement {
  const { id, authorId, used, isPrivate, files } = message;
  const isPlain = message.components.every(({ type }) => type === TYPE.row);
  const isToday = new Date(message.createdMs).toDateString() === new Date(clock.now()).toDateString();
  const dismiss = el('button', { type: 'button', 'data-dismiss': true }, word('dismiss'));
  const thread = room.channels.find((channel) => channel.id === id);
  const author = authorId ? [el('b', {}, nameOf(authorId, room))] : [el('b', {}, 'Viajero'), el('span', {}, 'APP')];
  return el(
    'article',
    { 'data-id': id, 'data-private': isPrivate, 'data-mentioned': message.mentionsMe, tabindex: -1 },
    used && drawUse(used, room),
    el('div', { class: 'portrait' }, authorId ? drawAvatar(authorId, room) : el('img', { src: '/icon.svg', alt: '' })),
    el('p', { class: 'byline' }, ...author, drawTime(message.createdMs, isToday ? 't' : 's')),
    el(
      'div',
      { class: 'stack' },
      message.content && drawMarkdown(message.content, room),
      ...(isPlain ? files.map(drawFile) : []),
      ...message.components.map((component) => draw(component, { files, room })),
    ),
    thread && drawThread(thread, countReplies()),
    isPrivate && el('p', { class: 'only-you' }, `${word('only-you')} · `, dismiss),
  );
}

function drawUse({ userId, command }: NonNullable<ShownMessage['used']>, room: Room): HTMLElement {
  const isOnMenu = room.commands.some((hint) => hint.isOnMenu && hint.name === command);
  const who = [drawAvatar(userId, room), el('b', {}, nameOf(userId, room))];
  return el('p', { class: 'used' }, ...who, ` ${word('used')} `, isOnMenu ? command : drawCommand(`/${command}`));
}

function drawThread({ id, name }: ShownChannel, replies: number): HTMLElement {
  const count = el('span', {}, `${repliesText(replies)} ›`);
  return el('button', { type: 'button', class: 'thread', 'data-channel': id }, el('b', {}, name), ' ', count);
}

function draw(component: Component, context: Context): HTMLElement {
  const children = 'components' in component ? component.components.map((child) => draw(child, context)) : [];
  switch (component.type) {
    case TYPE.text:
      return drawMarkdown(component.content, context.room);
    case TYPE.row:
      return el('div', { class: 'row' }, ...children);
    case TYPE.button:
      return drawButton(component);
    case TYPE.select:
    case TYPE.userSelect:
    case TYPE.roleSelect:
    case TYPE.channelSelect:
      return drawSelect(component, context.room);
    case TYPE.section: {
      const accessory = draw(component.accessory, context);
      return el('div', { class: 'section' }, el('div', { class: 'stack' }, ...children), accessory);
    }
    case TYPE.thumbnail:
      return el('div', { class: 'thumbnail' }, drawPicture(component, context));
    case TYPE.gallery:
      return el('div', { class: 'gallery' }, drawPicture(component.items[0], context));
    case TYPE.file:
      return drawFile(fileOf(component.file, context));
    default: {
      const accent = component.accent_color?.toString(16).padStart(6, '0');
      return el('div', { class: 'container stack', style: accent && `--accent: #${accent}` }, ...children);
    }
  }
}

function fileOf({ attachment_id }: Media, { files }: Context): ShownFile | undefined {
  return files.find(({ id }) => id === attachment_id);
}

/** Nothing is fetched from elsewhere: an emoji comes from the stand-in, and any other picture is only described. */
function drawPicture(
  { media, description }: { media: Media; description?: string | null },
  context: Context,
): HTMLElement {
  const file = fileOf(media, context);
  const [, emojiId] = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\./.exec(media.url) ?? [];
  if (emojiId) return el('img', { src: `/emojis/${emojiId}`, alt: description ?? '' });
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
