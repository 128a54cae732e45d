import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../../clock.js';
import { text } from './components.js';
import { type Draft, draftOf } from './message-body.js';
import { createMessage, editMessage, existingChannel, existingMessage } from './messages.js';
import { allows, channelPayload, messagePayload, type Permission } from './payloads.js';
import { parseBody, Refusal } from './refusal.js';
import type { Call, Route } from './server.js';
import type { Channel, Message } from './state.js';
import type { World } from './world.js';

const NONCE_LIFE_MS = 3 * MINUTE_MS;

const pageSchema = z.strictObject({ limit: z.coerce.number().int().min(1).max(100).default(50) });

export const CHANNEL_ROUTES: readonly Route[] = [
  { path: /^\/channels\/(\d+)$/, methods: { GET: ({ world }, id = '') => channelPayload(visibleChannel(world, id)) } },
  { path: /^\/channels\/(\d+)\/messages$/, methods: { GET: history, POST: send } },
  { path: /^\/channels\/(\d+)\/messages\/(\d+)$/, methods: { PATCH: edit, DELETE: remove } },
  { path: /^\/channels\/(\d+)\/messages\/(\d+)\/threads$/, methods: { POST: startThread } },
];

function visibleChannel(world: World, id: string): Channel {
  const channel = existingChannel(world, id);
  const status = channel.guildId === null ? null : world.guild(channel.guildId).status;
  if (status === 'outage') throw new Refusal('outage');
  // The bot was never in a chat of people's own, and so should know better than to ask.
  if (!world.botIsIn(channel)) throw new Refusal(status ? 'no-access' : 'not-there');
  const isShutOut = channel.kind === 'voice' && !allows(channel.botPermissions, 'Connect');
  if (isShutOut || !world.botSees(channel)) throw new Refusal('no-access');
  return channel;
}

function publicMessage(world: World, channel: Channel, id: string): Message {
  const message = existingMessage(world, channel.id, id);
  if (message.ownerId !== null) throw new Refusal('out-of-reach', 'channel routes cannot reach an ephemeral message');
  return message;
}

function need(world: World, channel: Channel, permission: Permission): void {
  if (!allows(world.botPermissions(channel), permission)) throw new Refusal('no-permission', permission);
}

function permittedDraft(call: Call, channel: Channel): Draft {
  const draft = draftOf(call);
  if (draft.files.length > 0) need(call.world, channel, 'AttachFiles');
  return draft;
}

function history({ world, query }: Call, channelId = ''): unknown {
  const channel = visibleChannel(world, channelId);
  const { limit } = parseBody(pageSchema, Object.fromEntries(query));
  // Discord answers with an empty list here, not with an error.
  if (!allows(world.botPermissions(channel), 'ReadMessageHistory')) return [];
  const page = [...channel.messages.values()].filter(({ ownerId }) => ownerId === null).slice(-limit);
  return page.reverse().map((message) => messagePayload(world.state, message));
}

function send(call: Call, channelId = ''): unknown {
  const { world } = call;
  const channel = visibleChannel(world, channelId);
  need(world, channel, channel.thread ? 'SendMessagesInThreads' : 'SendMessages');
  world.limits.take('channel', channelId, call.headers);
  const draft = permittedDraft(call, channel);
  const { nonce, enforce_nonce } = draft.body;
  const isRepeat = (message: Message): boolean =>
    message.nonce === nonce && message.origin === null && world.clock.now() - message.createdMs < NONCE_LIFE_MS;
  const earlier = enforce_nonce && nonce !== undefined ? [...channel.messages.values()].find(isRepeat) : undefined;
  return messagePayload(world.state, earlier ?? createMessage(world, channelId, draft, null));
}

function edit(call: Call, channelId = '', id = ''): unknown {
  const { world } = call;
  const channel = visibleChannel(world, channelId);
  const message = publicMessage(world, channel, id);
  if (message.authorId !== null) throw new Refusal('other-author');
  world.limits.take('channel', channelId, call.headers);
  if (world.clock.now() - message.createdMs > HOUR_MS) world.limits.take('old-edits', channelId);
  return messagePayload(world.state, editMessage(world, message, permittedDraft(call, channel)));
}

function remove({ world }: Call, channelId = '', id = ''): void {
  const channel = visibleChannel(world, channelId);
  const message = publicMessage(world, channel, id);
  if (message.authorId !== null) need(world, channel, 'ManageMessages');
  world.deleteMessage(message);
}

const startSchema = z.strictObject({
  name: text(100).regex(/\S/),
  /** discord.js sends it, though a thread on a message is always public. */
  type: z.int().optional(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).default(4320),
});

/** The thread takes the id of its message, so a message has one at most. */
function startThread({ world, body }: Call, channelId = '', id = ''): unknown {
  const parent = visibleChannel(world, channelId);
  if (parent.guildId === null || parent.thread || parent.kind === 'voice') throw new Refusal('wrong-channel-type');
  need(world, parent, 'CreatePublicThreads');
  const message = publicMessage(world, parent, id);
  const { name, auto_archive_duration: archiveMinutes } = parseBody(startSchema, body);
  if (world.state.channels.has(id)) throw new Refusal('has-thread');
  const thread = world.addThread(parent, name, { id, archiveMinutes });
  world.events.emit('message', message, 'edited');
  return channelPayload(thread);
}
