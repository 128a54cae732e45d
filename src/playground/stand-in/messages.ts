import { MessageFlags, ComponentType as Type } from 'discord-api-types/v10';
import { MINUTE_MS } from '../../clock.js';
import { leavesOf } from './commands.js';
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
import { attachmentsAfter, type Draft, type MentionKind, mentionsIn } from './message-body.js';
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
    if (!registered || !leavesOf(registered.command).has(name)) world.flag(`${mention} names no command`);
  }
}

function emojiIdsOf(component: Component): (string | null | undefined)[] {
  if (component.type === Type.Button) return [component.emoji?.id];
  if (component.type === Type.StringSelect) return component.options.map(({ emoji }) => emoji?.id);
  return [EMOJI_URL.exec(mediaOf(component)?.url ?? '')?.[1]];
}

const { Ephemeral, IsComponentsV2 } = MessageFlags;
const UPLOAD_SCHEME = 'attachment://';

/** Posts a message through an interaction's token or, with no origin, through the channel. */
export function createMessage(world: World, channelId: string, draft: Draft, origin: Message['origin']): Message {
  const flags = draft.body.flags ?? 0;
  checkFlags(flags, origin ? IsComponentsV2 | Ephemeral : IsComponentsV2);
  const blank = blankMessage(world, channelId, flags, origin);
  const mentionable: MentionKind[] = origin ? ['users'] : ['users', 'roles', 'everyone'];
  const message = { ...compose(world, blank, draft, mentionable), nonce: draft.body.nonce };
  if (flags & IsComponentsV2 && message.mentions.length > 0)
    world.flag('a ping in a V2 message has no words on a phone');
  post(world, message);
  for (const target of message.mentions) {
    if (message.ownerId !== null && message.ownerId !== target) continue;
    if (origin && target.startsWith('&')) world.flag('a role that is mentioned in a reply may not be pinged');
    world.events.emit('ping', { target, channelId, messageId: message.id });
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

/** An edit never pings, and never changes who can see the message. */
export function editMessage(world: World, old: Message, draft: Draft): Message {
  const channel = existingChannel(world, old.channelId);
  checkUnlocked(world, channel);
  if (channel.thread?.archived) throw new Refusal('thread-archived');
  const asked = draft.body.flags ?? old.flags;
  checkFlags(asked, IsComponentsV2 | Ephemeral);
  demand(!(old.flags & IsComponentsV2 & ~asked), 'the Components V2 flag cannot be removed');
  const edited = { ...old, flags: old.flags | (asked & IsComponentsV2), editedMs: world.clock.now() };
  const message = compose(world, edited, draft, ['users', 'roles', 'everyone']);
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
  const parts = { content: '', components: [], attachments: [], mentions: [] };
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
function compose(world: World, old: Message, draft: Draft, mentionable: readonly MentionKind[]): Message {
  const { body } = draft;
  const content = body.content === undefined ? old.content : (body.content ?? '');
  const components = body.components === undefined ? structuredClone(old.components) : (body.components ?? []);
  const attachments = attachmentsAfter(world, old.attachments, draft);
  const isV2 = (old.flags & IsComponentsV2) !== 0;
  demand(!isV2 || content === '', 'content cannot be used with Components V2');
  const shown = content.trim().length + components.length + (isV2 ? 0 : attachments.length);
  if (shown === 0) throw new Refusal('empty-message');
  checkLayout(components, isV2);
  const text = [content, ...textsOf(components)].join('\n');
  checkReferences(world, text, components);
  assignIds(components);
  for (const component of flatten(components)) {
    const media = mediaOf(component);
    const attachment = media && citedBy(media, attachments);
    if (component.type === Type.File) demand(attachment !== undefined, 'a file must be uploaded');
    if (!attachment) continue;
    if (body.components && old.attachments.includes(attachment)) checkKept(world, attachment, body);
    const { id, contentType, width, height } = attachment;
    Object.assign(media, {
      url: attachmentUrl(attachment),
      attachment_id: id,
      content_type: contentType,
      width,
      height,
    });
  }
  const channel = existingChannel(world, old.channelId);
  const mentions = mentionsIn(text, body, mentionable).filter((target) => mayPing(world, channel, target));
  return { ...old, content, components, attachments, mentions };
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
function checkKept(world: World, { id, filename }: Attachment, { attachments }: Draft['body']): void {
  if (world.uploadsOnly) throw new Refusal('upload-needed', `${UPLOAD_SCHEME}${filename} was not uploaded`);
  const isListed = attachments?.some((listed) => listed.id === id && listed.filename === filename);
  if (!isListed) world.flag(`${filename} may be lost, since attachments does not list its id and file name`);
}
