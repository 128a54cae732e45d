import type { Seat } from '../../games/onepath/round.js';
import type { Player } from '../../play/onepath/table.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import { lines, plainName, small } from '../format.js';
import type { Text } from '../text/text.js';

export function playerName(player: Player | undefined, text: Text): string {
  if (player?.kind === 'computer') return `🤖 ${player.name}`;
  return player?.userId ? plainName(player.name, player.namesake) : text.seats.formerPlayer;
}

/** A name with a computer's level, or with why a human is not playing their own cards. */
export function playerTitle(player: Player | undefined, text: Text): string {
  const { levels, presences } = text.seats;
  const name = playerName(player, text);
  if (player?.kind === 'computer') return `${name} (${levels[player.level]})`;
  return !player || player.presence === 'here' ? name : `${name} (${presences[player.presence]})`;
}

export function roundTitle({ settings: { end } }: TableView, round: number, { onePath }: Text): string {
  return `One Path Ends · ${'rounds' in end ? onePath.roundOf(round, end.rounds) : onePath.roundTo(round, end.limit)}`;
}

/** One line a seat, in seat order, then the direction and the Draw Pile. */
export function seatList(table: TableView, { round, totals }: PlayView, text: Text): string {
  const { onePath } = text;
  const line = (player: Player, seat: Seat): string => {
    const title = playerTitle(player, text);
    const total = onePath.points(totals[seat] ?? 0);
    if (!round.seats.includes(seat)) return `▫️ ${title} · ${onePath.out} · ${total}`;
    const size = round.handSizes[seat] ?? 0;
    const cards = size === 1 ? `⚠️ **${onePath.lastCard}**` : onePath.cards(size);
    return `${seat === round.phase.seat ? `▶️ **${title}**` : `▫️ ${title}`} · ${cards} · ${total}`;
  };
  const direction = round.clockwise ? onePath.clockwise : onePath.anticlockwise;
  return lines(...table.players.map(line), small(`${direction} · ${onePath.drawPile(round.drawPileSize)}`));
}
