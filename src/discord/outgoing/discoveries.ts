import type { Change, Context } from '../../play/context.js';
import { closeChannel, findGame, holdChannel } from '../../play/hosting.js';
import type { Problems } from '../../problems.js';
import type { Message } from '../../store/messages.js';
import type { Hosted } from '../hosted.js';
import type { Access } from './access.js';
import { type Draft, drawMessage } from './next-step.js';
import type { Discovery } from './outcome.js';

export interface DiscoveryParts {
  readonly hosted: readonly Hosted[];
  readonly access: Access;
  readonly problems: Problems;
}

/** Acts on what a reply has shown, and returns what the store must learn from it, if anything. */
export function actOn(
  { hosted, access, problems }: DiscoveryParts,
  { message, channel, drawing }: Draft,
  discovery: Discovery,
): Change | null {
  switch (discovery.kind) {
    case 'posted':
      return (context) => storePosted(context, message, discovery.discordId);
    case 'void-token':
      return ({ store }) => store.tokens.revoke(message.id, discovery.token);
    case 'not-there':
      return (context) => drop(context, hosted, message);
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
        const { game, id } = findGame(hosted, message.gameKey);
        // A thread takes the id of the message that it hangs on.
        const threadId = discovery.made ? message.discordId : null;
        if (threadId) context.store.channels.record({ ...channel, id: threadId, parentId: channel.id });
        game?.threadSettled?.(context, id, threadId);
      };
    case 'closed':
      access.close(channel, discovery.closure);
      if (discovery.closure === 'no-permission') {
        const words = `The bot may not view or post in channel ${channel.id}, so its public messages there wait. The server's admin can allow it.`;
        problems.raise('closed', { words, stopsPlay: false });
      }
      // The lock may be over by the time that this can be stored.
      if (discovery.closure === 'locked')
        return (context) => holdChannel(context, channel.id, access.closureOf(channel.id) === 'locked');
      if (discovery.closure === 'archived') return null;
      return (context) => {
        // An upload that was refused just before was taken for a lack of Attach Files, which this casts doubt on.
        if (!channel.pictures) context.store.channels.setPictures(channel.id, true);
        for (const game of hosted) game.channels?.refuse?.(context, channel.id);
      };
    case 'needs-new-post':
      return (context) => postAnew(context, message);
  }
}

function postAnew({ store }: Context, message: Message): void {
  if (!message.private && store.messages.get(message.id)?.retired === false) store.messages.replace(message);
}

/** A tap may meanwhile have found an earlier try of this post, and then the new one is a stray, to be deleted. */
function storePosted({ store: { messages } }: Context, message: Message, discordId: string): void {
  const storedId = messages.get(message.id)?.discordId ?? discordId;
  if (storedId === discordId) messages.setDiscordId(message.id, discordId);
  else {
    messages.retire(messages.add(message, discordId));
    messages.touch(message.gameKey);
  }
}

/** Stops following a message that is not in Discord. If its game has come to want it again, it starts afresh. */
function drop({ store }: Context, hosted: readonly Hosted[], { id, liveUntilMs }: Message): void {
  const message = store.messages.get(id);
  // A tap since then shows that it is there after all.
  if (message && message.liveUntilMs > liveUntilMs) return;
  store.messages.drop(id);
  if (message && !message.retired && !message.private && drawMessage(store, hosted, message))
    store.messages.add(message);
}
