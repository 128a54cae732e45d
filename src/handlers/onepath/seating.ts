import { type Handler } from '../../discord/hosted.js';
import { type Answer, reply } from '../../discord/incoming/answer.js';
import { type Interaction, missingPermissions } from '../../discord/incoming/interaction.js';
import type { Level } from '../../games/onepath/baseline.js';
import { tableOf } from '../../play/onepath/leaving.js';
import { joinTable, openLobbyIn } from '../../play/onepath/lobby.js';
import { boardMessage, handMessage } from '../../play/onepath/messages.js';
import { openLobby } from '../../play/onepath/opening.js';
import { type JoinOptions, overrides, settingsFor } from '../../play/onepath/settings.js';
import { loadTable } from '../../play/onepath/snapshot.js';
import type { Table } from '../../play/onepath/table.js';
import { type Reason, Refusal } from '../../play/refusal.js';
import type { NewMessage } from '../../store/messages.js';
import { type ButtonId } from '../../views/button-id.js';
import { notice } from '../../views/notice.js';

export function ownHand({ user }: Interaction, table: Table): NewMessage {
  // A private message can only appear where its owner is, which may be outside the table's thread.
  return { ...handMessage(table, user.userId, user.locale), channelId: user.channelId };
}

export function openHand(interaction: Interaction, table: Table): Answer {
  return interaction.open(ownHand(interaction, table));
}

/** Shows the user's hand if they are seated in this channel, or seats them in its lobby, or opens one. */
export function takeSeat(interaction: Interaction, asked: JoinOptions, computers: readonly Level[]): Answer {
  const { context, user, raw, text } = interaction;
  const settings = settingsFor(asked);
  const seatedAt = tableOf(context, user.channelId, user.userId);
  if (seatedAt) return openHand(interaction, seatedAt);
  const lobby = openLobbyIn(context, user.channelId);
  if (lobby) {
    joinTable(context, lobby, user, overrides(lobby.settings, asked));
    return openHand(interaction, lobby);
  }
  // A table outlives its interactions' tokens, and from then on needs the channel.
  const missing = missingPermissions(raw);
  if (missing.length > 0) return reply(notice(text.common.missing(missing)));
  const table = openLobby(context, user, settings, computers);
  return interaction.open(boardMessage(table));
}

/** A handler for a button of the table that its id names. */
export function atTable(handle: (interaction: Interaction, table: Table, button: ButtonId) => Answer): Handler {
  return (interaction, button) => {
    const table = loadTable(interaction.context.store, button.id);
    if (table.scope !== interaction.user.scope) throw new Refusal('game-gone');
    return handle(interaction, table, button);
  };
}

export function seatOf({ context, user }: Interaction, userId: string, otherwise: Reason): Table {
  const table = tableOf(context, user.channelId, userId);
  if (!table) throw new Refusal(otherwise);
  return table;
}
