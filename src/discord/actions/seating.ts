import type { Level } from '../../games/onepath/baseline.js';
import { tableOf } from '../../play/onepath/leaving.js';
import { joinTable, openLobby, openLobbyIn } from '../../play/onepath/lobby.js';
import { overrides, settingsFor, type Wishes } from '../../play/onepath/settings.js';
import { boardMessage, handMessage } from '../../play/onepath/slots.js';
import type { Table } from '../../play/onepath/table.js';
import type { NewMessage } from '../../store/messages.js';
import { notice } from '../../views/notice.js';
import { type Answer, reply } from '../answer.js';
import { missingPermissions, type Visit } from '../visit.js';

export function ownHand({ visitor }: Visit, table: Table): NewMessage {
  return handMessage(table, visitor.userId, visitor.locale);
}

export function openHand(visit: Visit, table: Table): Answer {
  return visit.open(ownHand(visit, table));
}

/** Shows the visitor's hand if they are seated in this channel, or seats them in its lobby, or opens one. */
export function takeSeat(visit: Visit, wishes: Wishes, computers: readonly Level[]): Answer {
  const { context, visitor, interaction, text } = visit;
  const settings = settingsFor(wishes);
  const seatedAt = tableOf(context, visitor.channelId, visitor.userId);
  if (seatedAt) return openHand(visit, seatedAt);
  const lobby = openLobbyIn(context, visitor.channelId);
  if (lobby) {
    joinTable(context, lobby, visitor, overrides(lobby.settings, wishes));
    return openHand(visit, lobby);
  }
  // A table outlives its interactions' tokens, and from then on needs the channel.
  const missing = missingPermissions(interaction);
  if (missing.length > 0) return reply(notice(text.common.missing(missing)));
  const table = openLobby(context, visitor, settings, computers);
  const answer = visit.open(boardMessage(table));
  context.store.messages.add(ownHand(visit, table));
  return answer;
}
