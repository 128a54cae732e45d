import type { Answer } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { handMessage } from '../../play/onepath/messages.js';
import type { Table } from '../../play/onepath/table.js';
import type { NewMessage } from '../../store/messages.js';

/** A private message appears where it was asked for, which may be the channel above the table's thread. */
export function ownHand({ user }: Interaction, table: Table): NewMessage {
  return { ...handMessage(table, user.userId, user.locale), channelId: user.channelId };
}

export function openHand(interaction: Interaction, table: Table): Answer {
  return interaction.open(ownHand(interaction, table));
}
