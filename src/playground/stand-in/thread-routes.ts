import { z } from 'zod';
import { need, publicMessage, visibleChannel } from './channel-routes.js';
import { text } from './components.js';
import { channelPayload } from './payloads.js';
import { parseBody, Refusal } from './refusal.js';
import type { Call, Route } from './route.js';

const startSchema = z.strictObject({
  name: text(100).regex(/\S/),
  /** discord.js sends it, though a thread on a message is always public. */
  type: z.int().optional(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).default(4320),
});

export const THREAD_ROUTES: readonly Route[] = [
  { path: /^\/channels\/(\d+)\/messages\/(\d+)\/threads$/, methods: { POST: start } },
];

/** The thread takes the id of its message, so a message has one at most. */
function start({ world, body }: Call, channelId = '', id = ''): unknown {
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
