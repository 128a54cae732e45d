import { type Drawing, final, live } from '../../discord/hosted.js';
import { parseRole } from '../../play/onepath/messages.js';
import { loadRoundResult, readTable } from '../../play/onepath/snapshot.js';
import { type TableView, tableView } from '../../play/onepath/view.js';
import { sharedLocale } from '../../play/server/language.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import { boardScreen, pausedScreen, reminderScreen } from '../../views/onepath/board.js';
import { handEnding, handScreen } from '../../views/onepath/hand.js';
import { lobbyScreen } from '../../views/onepath/lobby.js';
import { roundScreen, standingsScreen } from '../../views/onepath/scores.js';
import { type Text, textOf } from '../../views/text/text.js';

export function drawTable(store: Store, id: number, message: Message): Drawing | null {
  const text = textOf(message.locale ?? sharedLocale(store, message.channelId, null));
  return tableContent(store, tableView(readTable(store, id), message.ownerId), message, text);
}

function tableContent(store: Store, table: TableView, message: Message, text: Text): Drawing | null {
  const { play, ending } = table;
  const { kind, number } = parseRole(message.role);
  switch (kind) {
    case 'board':
      return boardContent(store, table, number, text);
    case 'hand':
      return (handEnding(table, text) === null ? live : final)(handScreen(table, text));
    case 'reminder': {
      const player = play?.remindedTurn === number ? table.players[play.round.phase.seat] : undefined;
      return play && player?.kind === 'human' && player.userId
        ? live(reminderScreen(table, play, player.userId, text))
        : null;
    }
    case 'paused':
      return table.paused ? { ...live(pausedScreen(table, text)), essential: true } : null;
    case 'standings':
      return play && ending && final(standingsScreen(table, play, ending, text));
  }
}

function boardContent(store: Store, table: TableView, roundNumber: number, text: Text): Drawing {
  const { play, ending } = table;
  if (!play) return { screen: lobbyScreen(table, text), final: ending !== null, essential: !ending };
  const scored = roundNumber < play.roundNumber || play.round.phase.kind === 'over';
  const result = scored ? loadRoundResult(store, table.id, roundNumber) : null;
  // Until the next deal the scores are still the board, which may be posted anew.
  const superseded = roundNumber < play.roundNumber || ending !== null;
  if (result) return { screen: roundScreen(table, result, text), final: superseded, essential: true };
  return ending ? final(notice(text.scores.unfinished)) : { ...live(boardScreen(table, play, text)), essential: true };
}
