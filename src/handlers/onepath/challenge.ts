import { final, type Handler, type Hosted, live } from '../../discord/hosted.js';
import { type Answer, type Interaction, type Person, reply } from '../../discord/incoming/interaction.js';
import { presetOf } from '../../games/onepath/rules.js';
import { makeGameKey } from '../../play/hosting.js';
import {
  acceptOffer,
  closeOffer,
  declineOffer,
  dropUnseenOffer,
  makeOffer,
  offerMessage,
  settingsOf,
  waitOf,
} from '../../play/onepath/challenge.js';
import { beginGame, type TableOptions } from '../../play/onepath/lobby.js';
import { boardMessage, postBoard } from '../../play/onepath/messages.js';
import { sharedTableOf } from '../../play/onepath/seats.js';
import { humanOf, humansOf, seatedHuman, type Table } from '../../play/onepath/table.js';
import { Refusal } from '../../play/refusal.js';
import { sharedText } from '../../play/server/settings.js';
import type { Offer } from '../../store/challenges.js';
import { isChat } from '../../store/channels.js';
import { liveTime } from '../../views/format.js';
import { notice } from '../../views/notice.js';
import { offerScreen } from '../../views/onepath/challenge.js';
import { cannotPost, elsewhere } from '../guards.js';
import { cannotRemind, openHand, ownHand, startsInThread } from './seating.js';

/** Posts an offer. To challenge someone who has just challenged you here is to accept, which is how Rematch works. */
export function challenge(interaction: Interaction, rival: Omit<Person, 'name'> | null, asked: TableOptions): Answer {
  const { context, user, place, text } = interaction;
  const { store } = context;
  if (rival?.isBot) throw new Refusal('challenge-bot');
  if (!rival || rival.userId === user.userId) throw new Refusal('challenge-self');
  if (place.kind === 'dm') throw new Refusal('challenge-in-dm');
  const table = sharedTableOf(store, place.id, user.userId);
  if (table && seatedHuman(table, rival.userId)) return openHand(interaction, table);
  const open = store.challenges.openBetween(user.userId, rival.userId);
  if (open?.rivalId === user.userId && open.channelId === place.id) return accept(interaction, open);
  if (open) throw new Refusal('challenge-open');
  const untilMs = waitOf(context, { challengerId: user.userId, rivalId: rival.userId });
  if (untilMs !== null) return reply(notice(text('challenge-wait', { time: liveTime(untilMs) })));
  const refused = elsewhere(interaction) ?? cannotPost(interaction);
  return refused ?? interaction.open(makeOffer(context, user, rival.userId, asked));
}

export function challengeAgain(interaction: Interaction, ended: Table): Answer {
  const own = humanOf(ended, interaction.user.userId);
  if (!own) throw new Refusal('challenge-not-yours');
  const userId = humansOf(ended).find((human) => human !== own)?.userId;
  if (!userId) throw new Refusal('challenge-rival-gone');
  const { end, rules } = ended.settings;
  return challenge(interaction, { userId }, { ...end, rules: presetOf(rules.house) });
}

function accept(interaction: Interaction, offer: Offer): Answer {
  const { context, user, place } = interaction;
  const refused = cannotPost(interaction);
  if (refused) return refused;
  const table = acceptOffer(context, offer, user);
  if (cannotRemind(interaction, table.settings)) throw new Refusal('slow-in-private-thread');
  const deal = (): void => beginGame(context, table, startsInThread(interaction, table));
  const hand = ownHand(interaction, table);
  if (place.kind === 'chat') return { kind: 'open', message: boardMessage(table), afterwards: deal, followUp: hand };
  postBoard(context, table);
  return interaction.open(hand, deal);
}

export const answerOffer: Handler = (interaction, { id, detail }) => {
  const { context, user } = interaction;
  const offer = context.store.challenges.get(id);
  if (offer?.channelId !== user.channelId) throw new Refusal('game-gone');
  if (offer.status === 'open') {
    const mayAnswer = user.userId === offer.rivalId || (user.userId === offer.challengerId && detail !== 'accept');
    if (!mayAnswer) throw new Refusal(user.userId === offer.challengerId ? 'challenge-open' : 'challenge-not-yours');
    if (detail === 'accept') return accept(interaction, offer);
    declineOffer(context, offer, user);
  }
  return interaction.refresh(offerMessage(offer));
};

export const HOSTED_OFFERS: Hosted = {
  kind: 'offer',
  countOpen: (store) => store.challenges.countOpen(),
  setAside: (store, id) => store.challenges.close(id, 'withdrawn'),
  prune: (store, beforeMs, limit) => store.challenges.prune(beforeMs, limit),
  forget({ store }, userId) {
    for (const id of store.challenges.forget(userId)) store.messages.touch(makeGameKey('offer', id));
  },
  schedule: {
    next: (store) => store.challenges.nextDue(),
    attend: ({ store }, id) => closeOffer(store, id, 'expired'),
    // The challenger must still be about, so neither a gap nor a clock that is set back may prolong an offer.
    afterGap({ store }, gapMs) {
      if (gapMs > 0) return;
      for (const id of store.challenges.moveDeadlines(gapMs)) store.messages.touch(makeGameKey('offer', id));
    },
  },
  unseen: dropUnseenOffer,
  pings: () => true,
  draw(store, id) {
    const offer = store.challenges.get(id);
    if (!offer) return null;
    const text = sharedText(store, offer);
    return (offer.status === 'open' ? live : final)(
      offerScreen(offer, settingsOf(store, offer), isChat(offer.channelId), text),
    );
  },
};
