import { cardOf } from '../../games/onepath/cards.js';
import type { Happening } from '../../play/onepath/play.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../text/text.js';
import { cardTitle, godTitle } from './cards.js';
import { playerName } from './seats.js';

/** What happened, a line for each event, oldest first. The reader's own moves are told in the second person. */
export function logLines(table: TableView, log: readonly Happening[], text: Text): string[] {
  return log.flatMap((happening, index) => {
    const line = tell(table, happening, log[index + 1], text);
    if (line === null) return [];
    const chosen = ['played', 'took', 'stopped'].includes(happening.event.kind);
    return happening.by === 'timeout' && chosen ? `${line} (${text.log.timedOut})` : line;
  });
}

function tell(table: TableView, { event }: Happening, next: Happening | undefined, text: Text): string | null {
  const { log } = text;
  const { deck } = table.rules;
  const who = event.seat === table.own?.seat ? null : playerName(table.players[event.seat], text);
  switch (event.kind) {
    case 'played': {
      const played = log.played(who, cardTitle(cardOf(deck, event.card), text));
      if (cardOf(deck, event.card).effect === 'destruction') return `${played}: ${log.othersDraw}`;
      const names = cardOf(deck, event.card).kind === 'abaddon' && next?.event.kind !== 'went-out';
      return names ? `${played}: ${log.suitIs(godTitle(event.suit))}` : played;
    }
    case 'took':
      return log.took(who, cardTitle(cardOf(deck, event.card), text));
    case 'drew':
      if (event.card) return `**${log.youDrew[event.cause](cardTitle(cardOf(deck, event.card), text))}**`;
      return event.cause === 'dirge' ? null : log.drew(who);
    case 'reversed':
    case 'refilled':
      return log[event.kind];
    default:
      return log[event.kind](who);
  }
}
