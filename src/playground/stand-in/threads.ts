import { MINUTE_MS } from '../../clock.js';
import { isClosedToBot } from './payloads.js';
import type { Channel } from './state.js';
import type { World } from './world.js';

/** What a public message does to a thread: it reopens it, and brings in its writer and those whom it pings. */
export function notePost(world: World, channel: Channel, userIds: readonly string[]): void {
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
