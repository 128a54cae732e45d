import { SECOND_MS } from '../../clock.js';
import type { Offer } from '../../play/onepath/challenge.js';
import type { Settings } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { lines, liveTime, small } from '../format.js';
import { notice } from '../notice.js';
import { type Button, button, COLOURS, row, type Screen } from '../screen.js';
import { houseRulesLine } from './house-rules.js';

/** It is plain text, so that the rival's notification has words. An edit pings nobody. */
export function offerScreen(offer: Offer, { rules }: Settings, inChat: boolean, text: Text): Screen {
  const { id, status, rounds, dueAtMs } = offer;
  const names = { challenger: `<@${offer.challengerId}>`, rival: `<@${offer.rivalId}>` };
  const head = text(`challenge-${status}`, names);
  if (dueAtMs === null)
    return { ...notice(head), rows: [row(status === 'declined' && forgetButton(inChat, text))], ping: [] };
  const terms = text('challenge-terms', { rounds: text('lobby-rounds', { rounds }), time: liveTime(dueAtMs) });
  const accept = button(text('challenge-accept'), 'offer', { id, detail: 'accept', style: 'good' });
  return {
    colour: COLOURS.gold,
    head: lines(head, small(terms), small(houseRulesLine(rules, text))),
    rows: [[accept, button(text('challenge-decline'), 'offer', { id, detail: 'decline' })]],
    ping: [offer.rivalId],
  };
}

/** In a chat, someone may play who has none of the commands. */
export function forgetButton(inChat: boolean, text: Text): Button | false {
  return inChat && button(text('viajero-forget'), 'home-open', { detail: 'forget' });
}

/** A message in a chat can be left behind without a word, so it says beforehand how to tell. */
export function withFreshness(screen: Screen, tappedAtMs: number, text: Text): Screen {
  // The time is rounded up, and must not read "in a second".
  const line = small(text('chat-freshness', { time: liveTime(tappedAtMs - SECOND_MS) }));
  return { ...screen, body: [...(screen.body ?? []), line] };
}

export function withChatButtons(screen: Screen, table: TableView, text: Text): Screen {
  const refresh = button(text('hand-refresh'), 'board', { id: table.id });
  return { ...screen, rows: [...(screen.rows ?? []), row(refresh, forgetButton(table.inChat, text))] };
}
