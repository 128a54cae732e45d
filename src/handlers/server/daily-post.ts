import { ChannelType } from 'discord-api-types/v10';
import { type Handler, type Hosted, live } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import { Refusal } from '../../play/refusal.js';
import {
  changeDailyPost,
  type DailyPost,
  POST_SCHEDULE,
  postView,
  startDailyPost,
  stopDailyPost,
} from '../../play/server/daily-post.js';
import { messageText } from '../../play/server/settings.js';
import type { Store } from '../../store/store.js';
import type { DailyPostAction } from '../../views/actions.js';
import { dailyPostScreen } from '../../views/server/daily-post.js';
import { asManager, cannotPost, requireMentionable } from '../guards.js';
import { control, settingsScreen } from './settings.js';

const TAKE_POSTS: readonly unknown[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

function start({ context, user, place }: Interaction, channel: { id: string; type: ChannelType } | undefined): void {
  const { channels } = context.store;
  if (!channel || !TAKE_POSTS.includes(channel.type)) throw new Refusal('post-needs-text-channel');
  // Discord does not say what the bot may do in another channel. The first post finds out.
  if (!channels.get(channel.id)) channels.record({ ...place, id: channel.id, parentId: null, pictures: true });
  startDailyPost(context, user, channel.id);
}

export const DAILY_POST_BUTTONS: Readonly<Record<DailyPostAction, Handler>> = {
  'post-here': asManager((interaction, { detail }): Answer => {
    const refused = cannotPost(interaction);
    if (refused) return refused;
    start(interaction, interaction.raw.channel);
    return (detail === 'settings' ? replace : reply)(settingsScreen(interaction, 'daily'));
  }),
  'post-channel': control('daily', (interaction, channelId) => {
    const resolved = 'resolved' in interaction.raw.data ? interaction.raw.data.resolved : undefined;
    start(interaction, resolved && 'channels' in resolved ? resolved.channels?.[channelId] : undefined);
  }),
  'post-hour': control('daily', ({ context, user }, hour) =>
    changeDailyPost(context, user.scope, { hour: Number(hour) % 24 }),
  ),
  'post-role': control('daily', (interaction, roleId) => {
    const { context, user } = interaction;
    if (roleId) requireMentionable(interaction, roleId, context.store.dailyPosts.of(user.scope)?.channelId);
    changeDailyPost(context, user.scope, { roleId: roleId || null });
  }),
  'post-stop': control('daily', ({ context: { store }, user }) =>
    stopDailyPost(store, store.dailyPosts.of(user.scope), 'off'),
  ),
};

function postIn(store: Store, channelId: string): DailyPost | null {
  const post = store.dailyPosts.of(store.channels.get(channelId)?.scope ?? '');
  return post?.channelId === channelId ? post : null;
}

export const HOSTED_DAILY_POSTS: Hosted = {
  kind: 'daily-post',
  setAside: (store, id) => stopDailyPost(store, store.dailyPosts.get(id), 'failed'),
  forget(context, userId) {
    for (const scope of context.store.names.scopesOf(userId)) changeDailyPost(context, scope, { hasNews: 1 });
  },
  schedule: POST_SCHEDULE,
  channels: {
    hasOpen: (store, channelId) => postIn(store, channelId)?.stopped === null,
    close: ({ store }, channelId) => stopDailyPost(store, postIn(store, channelId), 'channel-gone'),
    refuse: ({ store }, channelId) => stopDailyPost(store, postIn(store, channelId), 'no-permission'),
  },
  draw(store, id, message) {
    const post = store.dailyPosts.get(id);
    if (!post) return null;
    const text = messageText(store, message, post.locale);
    return { ...live(dailyPostScreen(postView(store, post, message.role), text)), unhurried: true };
  },
};
