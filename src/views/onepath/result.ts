import type { Standing, Standings } from '../../play/onepath/standings.js';
import type { EndReason } from '../../play/onepath/table.js';
import { seatEmoji } from '../emojis.js';
import { change, figure, lines, placeMark, small } from '../format.js';
import type { Text } from '../text/text.js';
import { playerName } from './seats.js';

/** A removed player wins nothing, though the computer that took their seat can. */
function winnerName({ player, reason }: Standing, text: Text): string {
  const name = playerName(player, text);
  return reason === 'removed' ? text.result.standIn(name) : name;
}

/** Who won, in one line. */
export function winnerLine({ winners, scored, handsDecide }: Standings, text: Text): string {
  if (handsDecide) return text.result.handsDecide;
  if (winners.length === 0) return scored ? text.result.noWinner : text.result.noScore;
  return `🏆 ${text.result.won(winners.map((winner) => winnerName(winner, text)))}`;
}

/** Why a game stopped short, or null if it was played out or the line above has said why. */
export function endingLine(reason: EndReason, { rows, handsDecide }: Standings, { result }: Text): string | null {
  if (reason === 'played-out' || handsDecide) return null;
  const outOnPoints = rows.some((row) => row.player.kind === 'human' && row.reason === 'out');
  return reason === 'deserted' && outOnPoints ? result.humansOut : result.endedEarly[reason];
}

/** A line for each place, with its reason and any change of rating. */
export function placeLines({ rows, scored }: Standings, text: Text): string {
  const { result } = text;
  const line = ({ seat, player, place, total, reason, outAfter, rating }: Standing): string => {
    const name = playerName(player, text);
    const parts = [
      `${scored ? `${placeMark(place)} ${seatEmoji(seat)}` : '▫️'} ${player.kind === 'computer' ? `${name} (${text.seats.levels[player.level]})` : name}`,
      scored && figure(result.points(total)),
      reason === 'out' ? result.outAfter(outAfter ?? 0) : reason && result.reasons[reason],
      rating && text.careers.rating(rating.after, change(rating.after - rating.before)),
    ];
    return parts.filter(Boolean).join(' · ');
  };
  const heldBack = rows.some(({ rating }) => rating && rating.before === rating.after);
  return lines(...rows.map(line), heldBack && small(text.careers.noGain));
}
