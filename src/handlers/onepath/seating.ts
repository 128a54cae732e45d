import type { Handler } from '../../discord/hosted.js';
import type { Answer } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { tableOf } from '../../play/onepath/leaving.js';
import { findLobby, joinTable, noteName } from '../../play/onepath/lobby.js';
import { boardMessage } from '../../play/onepath/messages.js';
import { openLobby, soloOf } from '../../play/onepath/opening.js';
import { overrides, settingsFor, type TableOptions } from '../../play/onepath/options.js';
import type { Settings } from '../../play/onepath/settings.js';
import { loadTable } from '../../play/onepath/snapshot.js';
import { computerLevels, type Table } from '../../play/onepath/table.js';
import { type Reason, Refusal } from '../../play/refusal.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { ButtonId } from '../../views/button-id.js';
import { cannotPost, elsewhere } from '../server/channels.js';
import { openHand } from './own-hand.js';

/** A slow table depends on reminders, which the bot cannot post in a private thread that it has not joined. */
export function cannotRemind({ botIsOutsideThread }: Interaction, { pace }: Settings): boolean {
  return pace === 'slow' && botIsOutsideThread;
}

/** Shows the user's hand if they are seated in this channel, or seats them in a lobby with room, or opens one. */
export function takeSeat(interaction: Interaction, asked: TableOptions): Answer {
  const { context, user } = interaction;
  const settings = settingsFor(context.store, user.scope, asked);
  return showSeat(interaction) ?? joinLobby(interaction, () => true, asked) ?? hostLobby(interaction, settings, null);
}

/** The first to ask opens a lobby like the table that has ended, and the others join it. */
export function rematch(interaction: Interaction, ended: Table): Answer {
  return (
    showSeat(interaction) ??
    joinLobby(interaction, ({ rematchOf }) => rematchOf === ended.id, {}) ??
    hostLobby(interaction, ended.settings, ended)
  );
}

function showSeat(interaction: Interaction): Answer | null {
  const { context, user } = interaction;
  const table = tableOf(context, user.channelId, user.userId);
  if (!table) return null;
  noteName(context, table, user);
  return openHand(interaction, table);
}

function joinLobby(interaction: Interaction, suits: (lobby: Table) => boolean, asked: TableOptions): Answer | null {
  const { context, user } = interaction;
  const lobby = findLobby(context, user.channelId, (table) => !table.barred.includes(user.userId) && suits(table));
  if (!lobby) return null;
  joinTable(context, lobby, user, overrides(lobby.settings, asked));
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

/** A table's buttons work all over its server, since a hand may be outside its thread. Each DM is a place apart. */
export function isWithinReach({ user }: Interaction, { scope, channelId }: Table): boolean {
  return scope === user.scope && (scope !== DM_SCOPE || channelId === user.channelId);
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

/** The table at which someone sits in this channel. For the user, a solo game serves if there is none. */
export function seatOf({ context, user }: Interaction, userId: string, otherwise: Reason): Table {
  const table = tableOf(context, user.channelId, userId) ?? (userId === user.userId ? soloOf(context, user) : null);
  if (!table) throw new Refusal(otherwise);
  noteName(context, table, user);
  return table;
}
