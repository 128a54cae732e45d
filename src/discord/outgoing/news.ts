import type { Change, Context } from '../../play/context.js';
import { closeChannel, holdChannel, parseGameKey } from '../../play/hosting.js';
import type { Problems } from '../../problems.js';
import type { Message } from '../../store/messages.js';
import type { HostedGame } from '../hosted.js';
import type { Access } from './budget.js';
import type { Wanted } from './exchanges.js';
import { drawMessage } from './next-step.js';
import type { Payloads } from './payload.js';
import type { News } from './read-reply.js';

export interface NewsParts {
  readonly games: readonly HostedGame[];
  readonly access: Access;
  readonly payloads: Payloads;
  readonly problems: Problems;
}

/** Acts on news that concerns more than its own message, and needs no storing. */
export function heed({ access, payloads, problems }: NewsParts, { channel }: Wanted, news: News): void {
  const warn = (words: string): void => problems.raise(news.kind, { words, stopsPlay: false });
  if (news.kind === 'closed') access.close(channel, news.closure);
  if (news.kind === 'closed' && news.closure === 'no-permission') {
    warn(
      `The bot may not view or post in channel ${channel.id}, so its public messages there wait. The server's admin can allow it.`,
    );
  }
  if (news.kind === 'picture-not-kept' && payloads.keepsPictures) {
    payloads.keepsPictures = false;
    warn('Discord would not keep a picture across an edit, so until the next start each edit uploads its own.');
  }
  if (news.kind === 'emoji-gone' && payloads.dropEmojis()) {
    warn("One of the bot's emojis has been deleted, so Unicode ones serve until it has been uploaded again.");
  }
}

/** What the store must learn from the news, if anything. */
export function changeFor(
  { games, access }: NewsParts,
  { message, channel, drawing }: Wanted,
  news: News,
): Change | null {
  switch (news.kind) {
    case 'posted':
      return (context) => storePosted(context, message, news.discordId);
    case 'void-token':
      return ({ store }) => store.tokens.revoke(message.id, news.token);
    case 'not-there':
      return (context) => drop(context, games, message);
    case 'deleted-by-others':
      return (context) => {
        if (drawing?.essential) postAnew(context, message);
        context.store.messages.drop(message.id);
      };
    case 'channel-gone':
      return (context) => closeChannel(context, channel.id);
    case 'no-pictures':
      return ({ store }) => store.channels.setPictures(channel.id, false);
    case 'thread':
      return (context) => {
        const { kind, id } = parseGameKey(message.gameKey);
        // A thread takes the id of the message that it hangs on.
        const threadId = news.made ? message.discordId : null;
        if (threadId) context.store.channels.record({ ...channel, id: threadId, parentId: channel.id });
        games.find((game) => game.kind === kind)?.threadSettled?.(context, id, threadId);
      };
    case 'closed':
      // The lock may be over by the time that this can be stored.
      if (news.closure === 'locked')
        return (context) => holdChannel(context, channel.id, access.closureOf(channel.id) === 'locked');
      // An upload that was refused just before was taken for a lack of Attach Files, which this casts doubt on.
      return news.closure === 'no-permission' && !channel.pictures
        ? ({ store }) => store.channels.setPictures(channel.id, true)
        : null;
    case 'needs-new-post':
      return (context) => postAnew(context, message);
    default:
      return null;
  }
}

function postAnew({ store }: Context, message: Message): void {
  if (!message.private && store.messages.get(message.id)?.retired === false) store.messages.replace(message);
}

/** A tap may meanwhile have found an earlier try of this post, and then the new one is a stray, to be deleted. */
function storePosted({ store: { messages } }: Context, message: Message, discordId: string): void {
  const known = messages.get(message.id)?.discordId ?? discordId;
  if (known === discordId) messages.setDiscordId(message.id, discordId);
  else {
    messages.retire(messages.add(message, discordId));
    messages.touch(message.gameKey);
  }
}

/** Stops following a message that is not in Discord. If its game has come to want it again, it starts afresh. */
function drop({ store }: Context, games: readonly HostedGame[], { id, liveUntilMs }: Message): void {
  const message = store.messages.get(id);
  // A tap since then shows that it is there after all.
  if (message && message.liveUntilMs > liveUntilMs) return;
  store.messages.drop(id);
  if (message && !message.retired && !message.private && drawMessage(store, games, message))
    store.messages.add(message);
}
