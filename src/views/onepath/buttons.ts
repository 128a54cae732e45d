import type { Player } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { plainName } from '../format.js';
import { type Button, button } from '../screen.js';

export function handButton({ id }: TableView, text: Text): Button {
  return button(text('table-my-hand'), 'hand', { id, style: 'main' });
}

export function resumeButton({ id }: TableView, label: string): Button {
  return button(label, 'resume', { id, style: 'good' });
}

export function moreButton({ id }: TableView, text: Text): Button {
  return button(text('hand-more'), 'more', { id });
}

/** Opens the latest round's scores, if there are any. From one of a player's own pages it turns that page. */
export function scoresButton(
  { id, play }: TableView,
  text: Text,
  action: 'scores' | 'scores-page' = 'scores',
): Button[] {
  return play?.roundsScored ? [button(text('scores-button'), action, { id })] : [];
}

export function playerName(player: Player | undefined, text: Text): string {
  if (player?.kind === 'computer') return `🤖 ${player.name}`;
  return player?.userId ? plainName(player.name, player.namesake) : text('seats-former-player');
}

/** A name with a computer's level, or with why a human is not playing their own cards. */
export function playerTitle(player: Player | undefined, text: Text): string {
  const name = playerName(player, text);
  if (player?.kind === 'computer') return `${name} (${text(`level-${player.level}`)})`;
  return !player || player.presence === 'here' ? name : `${name} (${text(`presence-${player.presence}`)})`;
}
