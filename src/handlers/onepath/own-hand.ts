import type { Answer } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { handMessage, hasLiveHand } from '../../play/onepath/messages.js';
import type { Table } from '../../play/onepath/table.js';
import type { NewMessage } from '../../store/messages.js';

/** A private message appears where it was asked for, which may be the channel above the table's thread. */
export function ownHand({ user }: Interaction, table: Table): NewMessage {
  return { ...handMessage(table, user.userId, user.locale), channelId: user.channelId };
}

export function openHand(interaction: Interaction, table: Table): Answer {
  return interaction.open(ownHand(interaction, table));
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
