import type { Handler } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import {
  joinTable,
  noteName,
  noteOverridden,
  openLobby,
  overrides,
  settingsFor,
  type TableOptions,
} from '../../play/onepath/lobby.js';
import { boardMessage, handMessage, hasLiveHand } from '../../play/onepath/messages.js';
import {
  findLobby,
  holdsCards,
  leaveTable,
  ownTable,
  removePlayer,
  requireAuthority,
  sharedTableOf,
  stopTable,
  wasRemoved,
} from '../../play/onepath/seats.js';
import { loadTable } from '../../play/onepath/storage.js';
import { computerLevels, humanOf, type Settings, seatedHuman, type Table, traitsOf } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { type Reason, Refusal } from '../../play/refusal.js';
import { serverSettings } from '../../play/server/settings.js';
import type { NewMessage } from '../../store/messages.js';
import { notice } from '../../views/notice.js';
import { playerName } from '../../views/onepath/buttons.js';
import { endTableScreen, giveUpScreen, removeScreen } from '../../views/onepath/lobby.js';
import { type ButtonId, parseButtonId, type Screen } from '../../views/screen.js';
import { cannotPost, elsewhere } from '../guards.js';

/** A private message appears where it was asked for, which may be the channel above the table's thread. */
export function ownHand({ user }: Interaction, table: Table): NewMessage {
  return { ...handMessage(table, user.userId, user.locale), channelId: user.channelId };
}

/** In a chat, a board is reached only through its own taps, so one that asks for a hand brings both up to date. */
export function openHand(interaction: Interaction, table: Table, afterwards?: () => void): Answer {
  const { raw, place, tappedInPrivate } = interaction;
  const hand = ownHand(interaction, table);
  const onBoard = 'custom_id' in raw.data && !tappedInPrivate && parseButtonId(raw.data.custom_id)?.id === table.id;
  if (place.kind !== 'chat' || !onBoard || !traitsOf(table).public) return interaction.open(hand, afterwards);
  return { kind: 'refresh', message: boardMessage(table), afterwards, ...(!table.ending && { followUp: hand }) };
}

/**
 * Whether the tapped hand should be sent again at the bottom, because the channel has had a message since. A hand that
 * can no longer be updated cannot be deleted either, so it stays for this tap.
 */
export function isBuried({ raw: { channel, message }, context, user }: Interaction, table: Table): boolean {
  const lastId = 'last_message_id' in channel ? channel.last_message_id : null;
  if (!message || !lastId || BigInt(lastId) <= BigInt(message.id)) return false;
  return hasLiveHand(context, table, user.userId);
}

/** A slow table depends on reminders, which the bot cannot post in a private thread that it has not joined. */
export function cannotRemind({ place }: Interaction, { pace }: Settings): boolean {
  return pace === 'slow' && place.botIsOutside;
}

/** Whether a table that starts now moves to a thread, as its server wants and the bot can. */
export function startsInThread({ context: { store }, place }: Interaction, { scope, channelId }: Table): boolean {
  const { threads } = serverSettings(store, scope);
  // A tap that is not at the table is on a hand, in the channel above the thread that the table is already in.
  if (place.id !== channelId || place.threads !== 'allowed' || threads === 'never') return false;
  return threads === 'always' || store.tables.sharedIn(channelId).some(({ status }) => status === 'playing');
}

/** Shows the user's hand if they are seated in this channel, or seats them in a lobby with room, or opens one. */
export function takeSeat(interaction: Interaction, asked: TableOptions): Answer {
  const { context, user } = interaction;
  const settings = settingsFor(context.store, user.scope, asked);
  return (
    showSeat(interaction, asked) ?? joinLobby(interaction, () => true, asked) ?? hostLobby(interaction, settings, null)
  );
}

/** The first to ask opens a lobby like the table that has ended, and the others join it. */
export function rematch(interaction: Interaction, ended: Table): Answer {
  return (
    showSeat(interaction, {}) ??
    joinLobby(interaction, ({ kind }) => kind.name === 'open' && kind.rematchOf === ended.id, {}) ??
    hostLobby(interaction, ended.settings, ended)
  );
}

function showSeat(interaction: Interaction, asked: TableOptions): Answer | null {
  const { context, user } = interaction;
  const table = sharedTableOf(context.store, user.channelId, user.userId);
  if (!table) return null;
  if (overrides(table.settings, asked)) noteOverridden(context, table, user);
  noteName(context, table, user);
  return openHand(interaction, table);
}

function joinLobby(interaction: Interaction, suits: (lobby: Table) => boolean, asked: TableOptions): Answer | null {
  const { context, user } = interaction;
  const isOpenToUser = (table: Table): boolean => suits(table) && !wasRemoved(context.store, table, user.userId);
  const lobby = findLobby(context.store, user.channelId, isOpenToUser);
  if (!lobby) return null;
  joinTable(context, lobby, user);
  if (overrides(lobby.settings, asked)) noteOverridden(context, lobby, user);
  return openHand(interaction, lobby);
}

function hostLobby(interaction: Interaction, settings: Settings, ended: Table | null): Answer {
  const { context, user } = interaction;
  // A table outlives its interactions' tokens, and from then on needs the channel.
  const refused = elsewhere(interaction) ?? cannotPost(interaction);
  if (refused) return refused;
  if (cannotRemind(interaction, settings)) throw new Refusal('slow-in-private-thread');
  const computers = ended ? computerLevels(ended) : [];
  return interaction.open(boardMessage(openLobby(context, user, settings, computers, ended?.id)));
}

/** A table's buttons work all over its server, since a hand may be outside its thread. Other tables are for their chat and their players. */
export function isWithinReach({ place, user }: Interaction, table: Table): boolean {
  if (table.scope !== place.scope) return false;
  return place.inServer || table.channelId === place.id || humanOf(table, user.userId) !== undefined;
}

/** A handler for a button of the table that its id names. */
export function atTable(handle: (interaction: Interaction, table: Table, button: ButtonId) => Answer): Handler {
  return (interaction, button) => {
    const { context, user } = interaction;
    const table = loadTable(context.store, button.id);
    if (!isWithinReach(interaction, table)) throw new Refusal('game-gone');
    noteName(context, table, user);
    return handle(interaction, table, button);
  };
}

/** The table that a command about someone means. Only the user's own solo game can be meant. */
export function seatOf({ context, user }: Interaction, userId: string, otherwise: Reason): Table {
  const table =
    userId === user.userId ? ownTable(context.store, user) : sharedTableOf(context.store, user.channelId, userId);
  if (!table) throw new Refusal(otherwise);
  return table;
}

/** Gives up a seat at once if that costs nothing, and then returns null. Otherwise it asks first. */
export function leaveOrAsk({ context, user, text }: Interaction, table: Table): Answer | null {
  if (holdsCards(table, user.userId)) return reply(giveUpScreen(tableView(table, user.userId), text));
  leaveTable(context, table, user);
  return null;
}

export function removalQuestion({ user, text }: Interaction, table: Table, userId: string): Screen {
  requireAuthority(table, user);
  const human = seatedHuman(table, userId);
  if (!human) throw new Refusal('player-not-seated');
  return removeScreen(tableView(table, user.userId), human, text);
}

export function endQuestion({ user, text }: Interaction, table: Table): Screen {
  requireAuthority(table, user);
  return endTableScreen(tableView(table, user.userId), text);
}

/** What costs nothing in a lobby does in a game, so a question that crossed with Start is asked again. */
function startedSince(askedOf: string | undefined, table: Table): boolean {
  return askedOf === 'lobby' && table.play !== null;
}

/** The buttons that answer yes to those questions. */
export const CONFIRM_BUTTONS = {
  'give-up': atTable(({ context, user, text }, table) => {
    leaveTable(context, table, user);
    return replace(notice(text('seats-left-game')));
  }),
  remove: atTable((interaction, table, { detail }) => {
    const { context, user, text } = interaction;
    const [askedOf, userId = ''] = detail.split(':');
    if (startedSince(askedOf, table)) return replace(removalQuestion(interaction, table, userId));
    const name = playerName(seatedHuman(table, userId), text);
    removePlayer(context, table, user, userId);
    return replace(notice(text('seats-removed', { name })));
  }),
  end: atTable((interaction, table, { detail }) => {
    if (startedSince(detail, table)) return replace(endQuestion(interaction, table));
    stopTable(interaction.context, table, interaction.user);
    return replace(notice(interaction.text('seats-ended')));
  }),
};
