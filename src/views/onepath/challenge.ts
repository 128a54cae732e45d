import { SECOND_MS } from '../../clock.js';
import type { Offer } from '../../play/onepath/challenge.js';
import type { Settings } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { lines, liveTime, small } from '../format.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { houseRulesLine } from './house-rules.js';

/** It is plain text, so that the rival's notification has words. An edit pings nobody. */
export function offerScreen(offer: Offer, { rules }: Settings, inChat: boolean, text: Text): Screen {
  const { id, status, rounds, dueAtMs } = offer;
  const names = { challenger: `<@${offer.challengerId}>`, rival: `<@${offer.rivalId}>` };
  const head = text(`challenge-${status}`, names);
  if (dueAtMs === null)
    return {
      colour: COLOURS.quiet,
      head,
      rows: [status === 'declined' ? forgetButton({ inChat }, text) : []],
      ping: [],
    };
  const terms = text('challenge-terms', { rounds: text('lobby-rounds', { rounds }), time: liveTime(dueAtMs) });
  const houseRules = houseRulesLine(rules, text);
  const answers: Button[] = [
    { id: makeButtonId('offer', { id, detail: 'accept' }), label: text('challenge-accept'), style: 'good' },
    { id: makeButtonId('offer', { id, detail: 'decline' }), label: text('challenge-decline') },
  ];
  return {
    colour: COLOURS.gold,
    head: lines(head, small(terms), houseRules && small(houseRules)),
    rows: [answers],
    ping: [offer.rivalId],
  };
}

/** In a chat, someone may play who has none of the commands. */
export function forgetButton({ inChat }: Pick<TableView, 'inChat'>, text: Text): Button[] {
  return inChat ? [{ id: makeButtonId('home-open', { detail: 'forget' }), label: text('viajero-forget') }] : [];
}

/** A message in a chat can be left behind without a word, so it says beforehand how to tell. */
export function withFreshness(screen: Screen, tappedAtMs: number, text: Text): Screen {
  // The time is rounded up, and must not read "in a second".
  const line = small(text('chat-freshness', { time: liveTime(tappedAtMs - SECOND_MS) }));
  return { ...screen, body: [...(screen.body ?? []), line] };
}

export function withChatButtons(screen: Screen, table: TableView, text: Text): Screen {
  const refresh = { id: makeButtonId('board', { id: table.id }), label: text('hand-refresh') };
  return { ...screen, rows: [...(screen.rows ?? []), [refresh, ...forgetButton(table, text)]] };
}
