import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../clock.js';
import { PRESET_NAMES } from '../../games/onepath/rules.js';
import type { Offer } from '../../store/challenges.js';
import { isChat } from '../../store/channels.js';
import type { NewMessage } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { makeGameKey, sharedMessage } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { addHuman, newTable, requireRoomForTable, seatUser, settingsFor, type TableOptions } from './lobby.js';
import { saveTable } from './save.js';
import { MAX_TABLES_PER_PLAYER, type Settings, type Table } from './table.js';

export type { Offer };

/** In a server, accepting starts a clock, so the challenger must still be about. */
const OFFER_MS = { server: 15 * MINUTE_MS, chat: DAY_MS } as const;
/** How long after an offer, or after its refusal, its maker must leave that person alone. */
const WAIT_MS = { unanswered: HOUR_MS, declined: DAY_MS } as const;

type Pair = Pick<Offer, 'challengerId' | 'rivalId'>;

/** The wait is kept as a hash that names nobody, so that asking to be forgotten does not end it. */
const waitKey = ({ challengerId, rivalId }: Pair): string => `challenge ${challengerId} ${rivalId}`;

function setWait({ spent }: Store, pair: Pair, untilMs: number | null): void {
  spent.delete(waitKey(pair));
  if (untilMs !== null) spent.add(waitKey(pair), untilMs);
}

/** Until when the challenger must wait, or null if they need not. */
export function waitOf({ store, nowMs }: Context, pair: Pair): number | null {
  const untilMs = store.spent.timeOf(waitKey(pair));
  return untilMs !== null && untilMs > nowMs ? untilMs : null;
}

export function offerMessage({ id, channelId }: Pick<Offer, 'id' | 'channelId'>): NewMessage {
  return sharedMessage(makeGameKey('offer', id), 'offer', channelId);
}

export function settingsOf(store: Store, { scope, rounds, preset }: Offer): Settings {
  return settingsFor(store, scope, { rounds, rules: PRESET_NAMES.find((name) => name === preset) });
}

export function makeOffer({ store, nowMs }: Context, user: User, rivalId: string, asked: TableOptions): NewMessage {
  const { scope, channelId, locale, name, userId: challengerId } = user;
  if (store.tables.seatedAt(channelId, challengerId) !== null) throw new Refusal('seated-elsewhere');
  if (store.tables.countSeats(challengerId) >= MAX_TABLES_PER_PLAYER) throw new Refusal('too-many-seats');
  const dueAtMs = Math.ceil(nowMs) + OFFER_MS[isChat(channelId) ? 'chat' : 'server'];
  const terms = { rounds: asked.rounds ?? 1, preset: asked.rules ?? null };
  const offer = { scope, channelId, locale, name, challengerId, rivalId, ...terms, dueAtMs };
  setWait(store, offer, nowMs + WAIT_MS.unanswered);
  return offerMessage({ id: store.challenges.add(offer, nowMs), channelId });
}

export function closeOffer(store: Store, id: number, status: Offer['status']): void {
  store.challenges.close(id, status);
  store.messages.touch(makeGameKey('offer', id));
}

/** The challenger's own Decline withdraws the offer. */
export function declineOffer({ store, nowMs }: Context, offer: Offer, { userId }: User): void {
  if (userId === offer.challengerId) return closeOffer(store, offer.id, 'withdrawn');
  setWait(store, offer, nowMs + WAIT_MS.declined);
  closeOffer(store, offer.id, 'declined');
}

/** An offer that nobody else could see has troubled nobody, and may be made again elsewhere. */
export function dropUnseenOffer({ store }: Context, id: number): void {
  const offer = store.challenges.get(id);
  if (offer?.status !== 'open') return;
  setWait(store, offer, null);
  closeOffer(store, id, 'withdrawn');
}

/** Seats the two. The caller deals. */
export function acceptOffer(context: Context, offer: Offer, user: User): Table {
  const { store } = context;
  const { channelId, challengerId: userId, name } = offer;
  if (store.tables.seatedAt(channelId, userId) !== null || store.tables.countSeats(userId) >= MAX_TABLES_PER_PLAYER)
    throw new Refusal('challenger-busy');
  requireRoomForTable(store, channelId);
  const table = newTable(context, offer, settingsOf(store, offer), { name: 'challenge', wins: null });
  addHuman(context, table, { userId, name });
  seatUser(context, table, user);
  saveTable(context, table);
  setWait(store, offer, null);
  setWait(store, { challengerId: offer.rivalId, rivalId: userId }, null);
  closeOffer(store, offer.id, 'accepted');
  return table;
}
