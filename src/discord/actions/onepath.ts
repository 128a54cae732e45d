import { LEVELS } from '../../games/onepath/baseline.js';
import { ratingBoard } from '../../play/onepath/careers.js';
import { leaveTable, stopTable } from '../../play/onepath/leaving.js';
import { addComputer, joinTable, removeComputer, setLocked, startGame } from '../../play/onepath/lobby.js';
import { comeBack, submit } from '../../play/onepath/moves.js';
import { recordOfTable } from '../../play/onepath/record.js';
import { wishesFor } from '../../play/onepath/settings.js';
import { hasLiveHand, postBoard, publicMessage } from '../../play/onepath/slots.js';
import { loadTable } from '../../play/onepath/snapshot.js';
import { humanOf, seatedHuman, type Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import type { ButtonId } from '../../views/button-id.js';
import { notice } from '../../views/notice.js';
import { parseRequest } from '../../views/onepath/choices.js';
import { onePathRules } from '../../views/onepath/rules.js';
import { endTableScreen } from '../../views/onepath/scores.js';
import { ratingsScreen } from '../../views/onepath/standings.js';
import { type Answer, replace, reply } from '../answer.js';
import type { Visit } from '../visit.js';
import { type Handler, sendRecord } from './action.js';
import { openHand, ownHand, takeSeat } from './seating.js';

/** A handler for a button of the table that its id names. */
function atTable(handle: (visit: Visit, table: Table, button: ButtonId) => Answer): Handler {
  return (visit, button) => {
    const table = loadTable(visit.context.store, button.id);
    if (table.channelId !== visit.visitor.channelId) throw new Refusal('game-gone');
    return handle(visit, table, button);
  };
}

/** An earlier round's board has become its scores, perhaps in another message, so a late tap gets the current one. */
function refreshBoard(visit: Visit, table: Table, roundNumber: number): Answer {
  if (roundNumber < (table.play?.game.roundNumber ?? 1)) return visit.openAdded(postBoard(visit.context, table));
  return visit.refresh(publicMessage(table, 'board', roundNumber));
}

/** Brings up to date the lobby or the waiting screen, whichever was tapped. */
function refreshLobby(visit: Visit, table: Table): Answer {
  return visit.tappedInPrivate ? visit.refresh(ownHand(visit, table)) : refreshBoard(visit, table, 1);
}

function lockOrUnlock(locked: boolean): Handler {
  return atTable((visit, table, { detail }) => {
    setLocked(visit.context, table, visit.visitor, locked);
    return refreshBoard(visit, table, Number(detail));
  });
}

export function openOnePathRules({ text }: Visit): Answer {
  return reply(onePathRules('summary', text));
}

// A handler answers before it plays where the play asks whose hands are live: the answer stores this tap's token.
export const ONE_PATH_ACTIONS = {
  join: atTable((visit, table) => {
    joinTable(visit.context, table, visit.visitor, false);
    return openHand(visit, table);
  }),
  leave: atTable((visit, table) => {
    // A tap that crossed with Start must not forfeit a game.
    const human = seatedHuman(table, visit.visitor.userId);
    if (table.play && human && table.players.includes(human)) throw new Refusal('already-started');
    leaveTable(visit.context, table, visit.visitor);
    return refreshLobby(visit, table);
  }),
  'add-computer': atTable((visit, table, { detail }) => {
    addComputer(visit.context, table, visit.visitor, LEVELS.find((level) => level === detail) ?? 'normal');
    return refreshLobby(visit, table);
  }),
  'remove-computer': atTable((visit, table) => {
    removeComputer(visit.context, table, visit.visitor);
    return refreshLobby(visit, table);
  }),
  start: atTable((visit, table) => {
    const { context, visitor } = visit;
    const answer = refreshLobby(visit, table);
    if (!hasLiveHand(context, table, visitor.userId)) context.store.messages.replace(ownHand(visit, table));
    startGame(context, table, visitor);
    return answer;
  }),
  lock: lockOrUnlock(true),
  unlock: lockOrUnlock(false),
  hand: atTable((visit, table) => {
    if (!humanOf(table, visit.visitor.userId)) throw new Refusal(table.ending ? 'table-over' : 'not-seated');
    return openHand(visit, table);
  }),
  resume: atTable((visit, table) => {
    const { context, visitor, tappedInPrivate } = visit;
    const answer = tappedInPrivate ? visit.refresh(ownHand(visit, table)) : openHand(visit, table);
    if (!tappedInPrivate || seatedHuman(table, visitor.userId)) comeBack(context, table, visitor);
    return answer;
  }),
  move: atTable((visit, table, { revision, detail }) => {
    const request = parseRequest(detail);
    // Answering on a public message would put the hand there.
    if (!request || !visit.tappedInPrivate) throw new Refusal('illegal-move');
    const answer = visit.refresh(ownHand(visit, table));
    submit(visit.context, table, visit.visitor, revision, request);
    return answer;
  }),
  end: atTable(({ context, visitor, text }, table, { detail }) => {
    // Closing a lobby costs nothing and ending a game does, so a question that crossed with Start is asked again.
    if (detail === 'lobby' && table.play && !table.ending) {
      return replace(endTableScreen(tableView(table, visitor.userId), text));
    }
    stopTable(context, table, visitor);
    return replace(notice(text.onePath.ended));
  }),
  rematch: atTable((visit, { settings, players }) => {
    const computers = players.flatMap((player) => (player.kind === 'computer' ? player.level : []));
    return takeSeat(visit, wishesFor(settings), computers);
  }),
  'table-record': atTable((visit, table) =>
    sendRecord(visit, `onepath-${table.id}.json`, recordOfTable(visit.context.store, table)),
  ),
  'ratings-page': ({ context, visitor, text }, { id }) =>
    replace(ratingsScreen(ratingBoard(context.store, visitor, id), text)),
  'onepath-rules': openOnePathRules,
  'onepath-page': ({ text }, { detail }) => replace(onePathRules(detail, text)),
} satisfies Record<string, Handler>;
