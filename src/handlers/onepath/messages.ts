import type { Drawing } from '../../discord/outgoing/sender.js';
import { parseGameKey, Unreadable } from '../../play/game-key.js';
import { parseRole } from '../../play/onepath/messages.js';
import { loadRoundResult, readTable } from '../../play/onepath/snapshot.js';
import { type TableView, tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import { loadRun } from '../../play/sendero/run.js';
import { runView } from '../../play/sendero/view.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import { boardScreen, pausedScreen, reminderScreen } from '../../views/onepath/board.js';
import { handEnding, handScreen } from '../../views/onepath/hand.js';
import { lobbyScreen } from '../../views/onepath/lobby.js';
import { roundScreen, standingsScreen } from '../../views/onepath/scores.js';
import type { Screen } from '../../views/screen.js';
import { runScreen } from '../../views/sendero/run.js';
import { type Text, textOf } from '../../views/text/text.js';

type Content = Omit<Drawing, 'pictures'>;

const live = (screen: Screen): Content => ({ screen, final: false, essential: false });
const final = (screen: Screen): Content => ({ screen, final: true, essential: false });

/** What a message should show now, from the store alone. Null if it should not exist. */
export function drawMessage(store: Store, message: Message): Drawing | null {
  const channel = store.channels.get(message.channelId);
  const content = contentOf(store, message, textOf(message.locale ?? channel?.locale ?? ''));
  return content && { ...content, pictures: channel?.pictures ?? false };
}

function contentOf(store: Store, message: Message, text: Text): Content | null {
  const { kind, id } = parseGameKey(message.gameKey);
  try {
    if (kind === 'table') return tableContent(store, tableView(readTable(store, id), message.ownerId), message, text);
    const run = runView(store, loadRun(store, id));
    return (run.status === 'playing' ? live : final)(runScreen(run, text));
  } catch (error) {
    if (error instanceof Unreadable) return final(notice(text.common.setAside));
    if (error instanceof Refusal) return final(notice(text.refusals[error.reason]));
    throw error;
  }
}

function tableContent(store: Store, table: TableView, message: Message, text: Text): Content | null {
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

function boardContent(store: Store, table: TableView, roundNumber: number, text: Text): Content {
  const { play, ending } = table;
  if (!play) return { screen: lobbyScreen(table, text), final: ending !== null, essential: !ending };
  const scored = roundNumber < play.roundNumber || play.round.phase.kind === 'over';
  const result = scored ? loadRoundResult(store, table.id, roundNumber) : null;
  // Until the next deal the scores are still the board, which may be posted anew.
  const superseded = roundNumber < play.roundNumber || ending !== null;
  if (result) return { screen: roundScreen(table, result, text), final: superseded, essential: true };
  return ending ? final(notice(text.scores.unfinished)) : { ...live(boardScreen(table, play, text)), essential: true };
}
