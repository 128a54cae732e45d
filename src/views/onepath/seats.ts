import type { Player } from '../../play/onepath/table.js';
import { plainName } from '../format.js';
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
