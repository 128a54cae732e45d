import type { Human } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { lines } from '../format.js';
import { confirmation } from '../notice.js';
import type { Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { playerName } from './seats.js';

/** Whether the reader has a place in the game to lose. */
function isPlaying({ play, own }: TableView): boolean {
  return play !== null && own !== null && own.seat !== null;
}

export function endTableScreen(table: TableView, text: Text): Screen {
  const { id, play, players } = table;
  const { seats } = text;
  const names = players.map((player) => playerName(player, text)).join(', ');
  const question = lines(seats.endQuestion(names), isPlaying(table) && seats.endCountsAsLeaving);
  return confirmation(
    question,
    { id: makeButtonId('end', { id, detail: play ? 'game' : 'lobby' }), label: seats.endTable },
    text,
  );
}

export function giveUpScreen({ id, players, own }: TableView, text: Text): Screen {
  const { seats } = text;
  const others = players.some(
    (player) =>
      player.kind === 'human' && player !== own?.human && (player.presence === 'here' || player.presence === 'away'),
  );
  const question = lines(seats.leaveQuestion, others ? seats.leaveCost : seats.leaveEndsGame);
  return confirmation(question, { id: makeButtonId('give-up', { id }), label: seats.leaveGame }, text);
}

export function removeScreen(table: TableView, human: Human, text: Text): Screen {
  const { id, play, players } = table;
  const { seats } = text;
  const costs = isPlaying(table) && players.includes(human);
  const question = lines(seats.removeQuestion(playerName(human, text)), costs && seats.removalCost);
  const detail = `${play ? 'game' : 'lobby'}:${human.userId}`;
  return confirmation(question, { id: makeButtonId('remove', { id, detail }), label: seats.removePlayer }, text);
}
