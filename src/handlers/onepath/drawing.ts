import { type Drawing, essential, final, type Hosted, live } from '../../discord/hosted.js';
import { TOKEN_LIFE_MS } from '../../discord/incoming/store-answer.js';
import { restartClock, threadSettled } from '../../play/onepath/channels.js';
import { TABLES } from '../../play/onepath/due.js';
import { scoredRound, scoresByRound } from '../../play/onepath/rounds.js';
import { standingsOf } from '../../play/onepath/standings.js';
import { readTable } from '../../play/onepath/storage.js';
import { type Ending, hasMoved, type Table, traitsOf } from '../../play/onepath/table.js';
import { type PlayView, type TableView, tableView } from '../../play/onepath/view.js';
import { messageText } from '../../play/server/settings.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Text } from '../../text.js';
import { notice } from '../../views/notice.js';
import { arrivalScreen, boardScreen, homeScreen, pausedScreen, reminderScreen } from '../../views/onepath/board.js';
import { withChatButtons, withFreshness } from '../../views/onepath/challenge.js';
import { finaleScreen, homeResultScreen, lastHandScreen, type Result, winnerLine } from '../../views/onepath/finale.js';
import { besideThread, handScreen } from '../../views/onepath/hand.js';
import { lobbyScreen, waitingScreen } from '../../views/onepath/lobby.js';
import { betweenRoundsScreen } from '../../views/onepath/scores.js';

export function resultOf(store: Store, table: Readonly<Table>, ending: Ending): Result {
  return { ending, standings: standingsOf(table), rounds: scoresByRound(store, table) };
}

function drawTableMessage(store: Store, id: number, message: Message): Drawing | null {
  const table = readTable(store, id);
  const text = messageText(store, message, table.locale);
  const champions = store.titles.reigning(table.scope).map(({ userId }) => userId);
  const view = tableView(table, message.ownerId, champions);
  const drawing = drawRole(store, table, view, message, text);
  if (!view.inChat || !view.shared || !drawing || drawing.final) return drawing;
  // A hand that is on turn stays true, since the game waits for it.
  const onTurn = view.play?.waitingFor === 'human' && view.play.round.phase.seat === view.own?.seat;
  const screen = onTurn ? drawing.screen : withFreshness(drawing.screen, message.liveUntilMs - TOKEN_LIFE_MS, text);
  return { ...drawing, screen: message.private ? screen : withChatButtons(screen, view, text) };
}

function drawRole(store: Store, table: Readonly<Table>, view: TableView, message: Message, text: Text): Drawing | null {
  const { play, threadId } = view;
  if (message.role === 'hand') {
    const onClock = table.play?.turn.clock && play?.round.phase.seat === view.own?.seat && !message.retired;
    const hand = { turn: onClock ? table.play?.turn.number : undefined, ...drawHand(store, table, view, text) };
    return threadId && threadId !== message.channelId
      ? { ...hand, screen: besideThread(hand.screen, threadId, text) }
      : hand;
  }
  if (!play) return table.ending ? null : essential(lobbyScreen(view, text));
  switch (message.role) {
    case 'board':
      return hasMoved(table) || table.threadWantedUntilMs !== null
        ? drawHome(table, view, text)
        : drawBoard(store, table, view, play, text);
    case 'thread-board':
      return drawBoard(store, table, view, play, text);
    case 'arrival': {
      const screen = arrivalScreen(view, play, text);
      return screen && live(screen);
    }
    case 'paused':
      return view.paused ? essential(pausedScreen(view, text)) : null;
    default: {
      const isShown = message.role === `reminder:${play.remindedTurn}`;
      const player = isShown ? view.players[play.round.phase.seat] : undefined;
      return player?.kind === 'human' && player.userId ? live(reminderScreen(view, play, player.userId, text)) : null;
    }
  }
}

function drawHome(table: Readonly<Table>, view: TableView, text: Text): Drawing {
  if (table.ending) return final(homeResultScreen(view, standingsOf(table), text));
  return { ...essential(homeScreen(view, text)), ...(!hasMoved(table) && { thread: { name: table.name } }) };
}

function drawBoard(store: Store, table: Readonly<Table>, view: TableView, play: PlayView, text: Text): Drawing {
  if (table.ending?.finaleAtMs === null) return final(finaleScreen(view, resultOf(store, table, table.ending), text));
  const scored = play.round.phase.kind === 'over' ? scoredRound(store, table.id, play.roundNumber, null) : null;
  return essential(boardScreen(view, play, scored, text));
}

function gameOver(table: Readonly<Table>, text: Text): string {
  return `${text('hand-game-over')} ${winnerLine(standingsOf(table), text)}`;
}

/** A player's private message: a place to wait, then their hand and each round's scores, and at last why it is over. */
function drawHand(store: Store, table: Readonly<Table>, view: TableView, text: Text): Drawing {
  const { own, play, ending } = view;
  const solo = !traitsOf(table).public;
  if (ending && !play) return final(notice(text('lobby-closed')));
  if (!own) return final(notice(text('hand-no-seat')));
  // A table that lost its channel never posted its finale, and in a chat the board may be beyond reach.
  const noFinale = ending?.reason === 'channel-gone' || (view.inChat && ending?.finaleAtMs === null);
  if (ending && (solo ? !(own.reading && play?.round.phase.kind === 'over') : noFinale)) {
    return final(finaleScreen(view, resultOf(store, table, ending), text));
  }
  const { presence } = own.human;
  if (presence === 'left' || presence === 'removed') return final(notice(text(`hand-${presence}`)));
  if (!play || own.seat === null)
    return ending ? final(notice(gameOver(table, text))) : live(waitingScreen(view, own, text));
  const over = play.round.phase.kind === 'over';
  const outAfter = play.outAfter[own.seat] ?? null;
  const shown = outAfter ?? (over || (own.reading && !ending) ? play.roundsScored : null);
  const scored = shown === null ? null : scoredRound(store, table.id, shown, own.seat);
  if (!solo && (ending || outAfter !== null))
    return (view.inChat && ending ? live : final)(
      lastHandScreen(view, scored, ending ? gameOver(table, text) : text('hand-out-on-points'), text),
    );
  return live(scored ? betweenRoundsScreen(view, play, own, scored, text) : handScreen(view, play, own, text));
}

export const HOSTED_TABLES: Hosted = {
  ...TABLES,
  draw: drawTableMessage,
  pings: (role) => role === 'arrival' || role.startsWith('reminder:'),
  restartClock,
  threadSettled,
};
