import type { TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { lines } from '../format.js';
import { confirmation } from '../notice.js';
import type { Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { playerName } from './seats.js';

export function endTableScreen(table: TableView, text: Text): Screen {
  const names = table.players.map((player) => playerName(player, text)).join(', ');
  const question = lines(text.seats.endQuestion(names), table.play && table.own && text.seats.endCountsAsLeaving);
  return confirmation(
    question,
    { id: makeButtonId('end', { id: table.id, detail: table.play ? 'game' : 'lobby' }), label: text.seats.endTable },
    text,
  );
}
