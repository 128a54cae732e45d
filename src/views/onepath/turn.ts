import type { PlayView, TableView } from '../../play/onepath/view.js';
import { liveTime } from '../format.js';
import type { Text } from '../text/text.js';
import { playerName } from './seats.js';

/** Whose turn it is, as an onlooker is told. */
export function turnTitle(table: TableView, { round }: PlayView, text: Text): string {
  if (table.paused) return text.onePath.paused;
  return text.onePath.turnOf(playerName(table.players[round.phase.seat], text));
}

export function deadlineLine({ deadlineMs }: PlayView, { onePath }: Text): string | null {
  return deadlineMs === null ? null : `⏳ ${onePath.deadline(liveTime(deadlineMs))}`;
}
