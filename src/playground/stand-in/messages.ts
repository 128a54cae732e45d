import { ComponentType, MessageFlags, ComponentType as Type } from 'discord-api-types/v10';
import { MINUTE_MS } from '../../clock.js';
import { type Command, type CommandOption, isBranch } from './commands.js';
import {
  assignIds,
  type Component,
  checkLayout,
  flatten,
  type Layout,
  type Media,
  mediaOf,
  textsOf,
} from './components.js';
import {
  attachmentsAfter,
  checkEmbeds,
  type MentionKind,
  type MessageBody,
  mentionsIn,
  type Upload,
} from './message-body.js';
import { APPLICATION_ID, allows, attachmentUrl, isClosedToBot } from './payloads.js';
import { demand, Refusal } from './refusal.js';
import type { Attachment, Channel, Message } from './state.js';
import type { World } from './world.js';

/** What a public message does to a thread: it reopens it, and brings in its writer and those whom it pings. */
function notePost(world: World, channel: Channel, userIds: readonly string[]): void {
  const { thread } = channel;
  if (!thread) return;
  const wasClosed = isClosedToBot(channel);
  thread.memberIds = [...new Set([...thread.memberIds, ...userIds])];
  thread.activeMs = world.clock.now();
  if (wasClosed) world.announce(channel, 'CREATE');
  if (thread.archived) world.setThread(channel, { archived: false });
}

/** The stand-in has no timers, so an idle thread is archived when it is next looked at. */
export function archiveIfIdle(world: World, channel: Channel): void {
  const { thread } = channel;
  if (!thread?.archiveMinutes || thread.archived) return;
  const isIdle = world.clock.now() - thread.activeMs >= thread.archiveMinutes * MINUTE_MS;
  if (isIdle) world.setThread(channel, { archived: true });
}

const EMOJI_IN_TEXT = /(?<!\\)<a?:\w+:(\d+)>/g;
const COMMAND_IN_TEXT = /(?<!\\)<\/([^<>:]+):(\d+)>/g;
const EMOJI_URL = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\./;

/**
 * Checks that the emojis and commands that a message names exist. In text, Discord would take an unknown one without
 * a word, and show it broken.
 */
function checkReferences(world: World, text: string, layout: Layout): void {
  const inText = [...text.matchAll(EMOJI_IN_TEXT)].map(([, id]) => id);
  const unknown = [...inText, ...flatten(layout).flatMap(emojiIdsOf)].find((id) => id && !world.state.emojis.has(id));
  if (unknown) throw new Refusal('unknown-emoji', `the application has no emoji ${unknown}`);
  for (const [mention, name = '', id] of text.matchAll(COMMAND_IN_TEXT)) {
    const registered = world.state.commands.find((registration) => registration.id === id);
    if (!registered || !fullNames(registered.command).includes(name)) world.flag(`${mention} names no command`);
  }
}

function emojiIdsOf(component: Component): (string | null | undefined)[] {
  if (component.type === Type.Button) return [component.emoji?.id];
  if (component.type === Type.StringSelect) return component.options.map(({ emoji }) => emoji?.id);
  return mediaOf(component).map(({ url }) => EMOJI_URL.exec(url)?.[1]);
}

function fullNames({ name, options = [] }: Command | CommandOption): string[] {
  if (!options.some(isBranch)) return [name];
  return options.flatMap(fullNames).map((inner) => `${name} ${inner}`);
}

const { Ephemeral, IsComponentsV2, Loading, SuppressEmbeds, SuppressNotifications } = MessageFlags;
const EDITABLE_FLAGS = IsComponentsV2 | SuppressEmbeds;
const CHANNEL_FLAGS = EDITABLE_FLAGS | SuppressNotifications;
const UPLOAD_SCHEME = 'attachment://';

export interface Draft {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
}

/** Posts a message through an interaction's token or, with no origin, through the channel. */
export function createMessage(world: World, channelId: string, draft: Draft, origin: Message['origin']): Message {
  const flags = draft.body.flags ?? 0;
  checkFlags(flags, origin ? CHANNEL_FLAGS | Ephemeral : CHANNEL_FLAGS);
  const blank = blankMessage(world, channelId, flags, origin);
  const mentionable: MentionKind[] = origin ? ['users'] : ['users', 'roles', 'everyone'];
  const message = { ...compose(world, blank, draft, mentionable), nonce: draft.body.nonce };
  if (flags & IsComponentsV2 && message.mentions.length > 0)
    world.flag('a ping in a V2 message has no words on a phone');
  post(world, message);
  for (const target of message.mentions) {
    if (message.ownerId !== null && message.ownerId !== target) continue;
    if (origin && target.startsWith('&')) world.flag('a role that is mentioned in a reply may not be pinged');
    const silent = (flags & SuppressNotifications) !== 0;
    world.events.emit('ping', { target, channelId, messageId: message.id, silent });
  }
  return message;
}

/** Posts a person's line of chat. */
export function createChat(world: World, authorId: string, channelId: string, content: string): Message {
  const mentions = mentionsIn(content, {}, ['users']);
  const message = { ...blankMessage(world, channelId, 0, null), authorId, content, mentions };
  post(world, message);
  return message;
}

export function createPlaceholder(world: World, channelId: string, flags: number, origin: Message['origin']): Message {
  checkFlags(flags, Ephemeral);
  const message = blankMessage(world, channelId, flags | Loading, origin);
  post(world, message);
  return message;
}

/** An edit never pings, and never changes who can see the message. */
export function editMessage(world: World, old: Message, draft: Draft): Message {
  const channel = existingChannel(world, old.channelId);
  checkUnlocked(world, channel);
  if (channel.thread?.archived) throw new Refusal('thread-archived');
  const asked = draft.body.flags ?? old.flags & EDITABLE_FLAGS;
  checkFlags(asked, CHANNEL_FLAGS | Ephemeral);
  demand(!(old.flags & IsComponentsV2 & ~asked), 'the Components V2 flag cannot be removed');
  const flags = (old.flags & ~EDITABLE_FLAGS & ~Loading) | (asked & EDITABLE_FLAGS);
  const editedMs = old.flags & Loading ? null : world.clock.now();
  const message = compose(world, { ...old, flags, editedMs }, draft, ['users', 'roles', 'everyone']);
  world.store(message);
  return message;
}

export function existingMessage(world: World, channelId: string, id: string): Message {
  const message = world.current({ id, channelId });
  if (!message) throw new Refusal('unknown-message');
  return message;
}

export function existingChannel(world: World, id: string): Channel {
  const channel = world.state.channels.get(id);
  if (!channel) throw new Refusal('unknown-channel');
  archiveIfIdle(world, channel);
  return channel;
}

function checkFlags(flags: number, allowed: number): void {
  demand((flags & ~allowed) === 0, `flags ${flags & ~allowed} are not allowed here`);
}

function checkUnlocked(world: World, channel: Channel): void {
  const barred = channel.thread?.locked && !allows(world.botPermissions(channel), 'ManageThreads');
  if (barred) throw new Refusal('thread-locked');
}

function post(world: World, message: Message): void {
  const channel = existingChannel(world, message.channelId);
  if (message.authorId === null) checkUnlocked(world, channel);
  if (message.ownerId === null) {
    channel.lastMessageId = message.id;
    const writer = message.authorId ?? (message.origin ? [] : APPLICATION_ID);
    notePost(world, channel, message.mentions.concat(writer));
  }
  world.store(message);
}

/** A person's own app speaks for them in a server, so only they see its answers unless they may post and use such apps. */
function isForcedPrivate(world: World, channelId: string, origin: Message['origin']): boolean {
  if (!origin || origin.owners?.[0] || !existingChannel(world, channelId).guildId) return false;
  const { permissions } = world.user(origin.userId);
  return !allows(permissions, 'SendMessages') || !allows(permissions, 'UseExternalApps');
}

function blankMessage(world: World, channelId: string, asked: number, origin: Message['origin']): Message {
  const flags = asked | (isForcedPrivate(world, channelId, origin) ? Ephemeral : 0);
  const ownerId = origin && flags & Ephemeral ? origin.userId : null;
  const times = { createdMs: world.clock.now(), editedMs: null };
  const parts = { content: '', embeds: [], components: [], attachments: [], mentions: [] };
  return {
    id: world.nextId(),
    channelId,
    authorId: null,
    ownerId,
    dismissed: false,
    origin,
    flags,
    ...times,
    ...parts,
  };
}

/** Lays a draft over a message: a field left out stays, and null clears it. */
function compose(world: World, old: Message, { body, files }: Draft, mentionable: readonly MentionKind[]): Message {
  const content = body.content === undefined ? old.content : (body.content ?? '');
  const embeds = body.embeds === undefined ? old.embeds.map((embed) => structuredClone(embed)) : (body.embeds ?? []);
  const components = body.components === undefined ? structuredClone(old.components) : (body.components ?? []);
  const attachments = attachmentsAfter(world, old.attachments, body.attachments, files);
  const isV2 = (old.flags & IsComponentsV2) !== 0;
  demand(!isV2 || (content === '' && embeds.length === 0), 'content and embeds cannot be used with Components V2');
  const shown = content.trim().length + embeds.length + components.length + (isV2 ? 0 : attachments.length);
  if (shown === 0) throw new Refusal('empty-message');
  checkEmbeds(embeds);
  checkLayout(components, isV2);
  const text = [content, ...textsOf(components)].join('\n');
  checkReferences(world, text, components);
  assignIds(components);
  for (const component of flatten(components)) {
    for (const media of mediaOf(component)) {
      const attachment = citedBy(media, attachments);
      if (!attachment) continue;
      if (body.components && old.attachments.includes(attachment)) checkKept(world, attachment, body);
      resolveMedia(media, attachment);
    }
    if (component.type === ComponentType.File) demand(Boolean(component.file.attachment_id), 'a file must be uploaded');
  }
  for (const picture of embeds.flatMap(({ image, thumbnail }) => [image, thumbnail])) {
    const attachment = picture && citedBy(picture, attachments);
    if (attachment) picture.url = attachmentUrl(attachment);
  }
  const channel = existingChannel(world, old.channelId);
  const mentions = mentionsIn(text, body, mentionable).filter((target) => mayPing(world, channel, target));
  return { ...old, content, embeds, components, attachments, mentions };
}

function mayPing(world: World, channel: Channel, target: string): boolean {
  const isClosed = world.rolesIn(channel).some(({ id, mentionable }) => target === `&${id}` && !mentionable);
  return !isClosed || allows(world.botPermissions(channel), 'MentionEveryone');
}

function citedBy({ url, attachment_id }: Media, attachments: readonly Attachment[]): Attachment | undefined {
  const attachment = attachments.findLast(
    (file) => url === UPLOAD_SCHEME + file.filename || url === attachmentUrl(file),
  );
  demand(Boolean(attachment) || !(url.startsWith(UPLOAD_SCHEME) || attachment_id), `${url} is not attached`);
  return attachment;
}

/** Accounts differ on how an edit may cite a file that the message already holds. */
function checkKept(world: World, { id, filename }: Attachment, { attachments }: MessageBody): void {
  if (world.uploadsOnly) throw new Refusal('upload-needed', `${UPLOAD_SCHEME}${filename} was not uploaded`);
  const isListed = attachments?.some((listed) => listed.id === id && listed.filename === filename);
  if (!isListed) world.flag(`${filename} may be lost, since attachments does not list its id and file name`);
}

function resolveMedia(media: Media, attachment: Attachment): void {
  const { id, contentType, width, height } = attachment;
  Object.assign(media, { url: attachmentUrl(attachment), attachment_id: id, content_type: contentType, width, height });
}
