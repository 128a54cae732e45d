import { type Handler } from '../../discord/hosted.js';
import { type Answer, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { LEVELS } from '../../games/onepath/baseline.js';
import { RULEBOOK } from '../../games/onepath/rules.js';
import { ratingBoard } from '../../play/onepath/careers.js';
import { leaveTable, stopTable } from '../../play/onepath/leaving.js';
import { addComputer, joinTable, removeComputer, setLocked, startGame } from '../../play/onepath/lobby.js';
import { postBoard, publicMessage } from '../../play/onepath/messages.js';
import { optionsFor } from '../../play/onepath/settings.js';
import { seatedHuman, type Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import { notice } from '../../views/notice.js';
import { type LobbyAction } from '../../views/onepath/lobby-actions.js';
import { endTableScreen } from '../../views/onepath/questions.js';
import { onePathRules } from '../../views/onepath/rules.js';
import { ratingsScreen } from '../../views/onepath/standings.js';
import { atTable, openHand, ownHand, takeSeat } from './seating.js';

/** An earlier round's board has become its scores, perhaps in another message, so a late tap gets the current one. */
function refreshBoard(interaction: Interaction, table: Table, roundNumber: number): Answer {
  if (roundNumber < (table.play?.game.roundNumber ?? 1))
    return interaction.openAdded(postBoard(interaction.context, table));
  return interaction.refresh(publicMessage(table, 'board', roundNumber));
}

/** Brings up to date the lobby or the waiting screen, whichever was tapped. */
function refreshLobby(interaction: Interaction, table: Table): Answer {
  return interaction.tappedInPrivate
    ? interaction.refresh(ownHand(interaction, table))
    : refreshBoard(interaction, table, 1);
}

function lockOrUnlock(locked: boolean): Handler {
  return atTable((interaction, table, { detail }) => {
    setLocked(interaction.context, table, interaction.user, locked);
    return refreshBoard(interaction, table, Number(detail));
  });
}

export function openOnePathRules({ text }: Interaction): Answer {
  return reply(onePathRules(RULEBOOK, 'summary', text));
}

// A handler answers before it plays where the play asks whose hands are live: the answer stores this tap's token.
export const LOBBY_BUTTONS: Readonly<Record<LobbyAction, Handler>> = {
  join: atTable((interaction, table) => {
    joinTable(interaction.context, table, interaction.user, false);
    return openHand(interaction, table);
  }),
  leave: atTable((interaction, table) => {
    // A tap that crossed with Start must not forfeit a game.
    const human = seatedHuman(table, interaction.user.userId);
    if (table.play && human && table.players.includes(human)) throw new Refusal('already-started');
    leaveTable(interaction.context, table, interaction.user);
    return refreshLobby(interaction, table);
  }),
  'add-computer': atTable((interaction, table, { detail }) => {
    addComputer(interaction.context, table, interaction.user, LEVELS.find((level) => level === detail) ?? 'normal');
    return refreshLobby(interaction, table);
  }),
  'remove-computer': atTable((interaction, table) => {
    removeComputer(interaction.context, table, interaction.user);
    return refreshLobby(interaction, table);
  }),
  start: atTable((interaction, table) => {
    const { context, user } = interaction;
    const answer = interaction.tappedInPrivate ? refreshLobby(interaction, table) : openHand(interaction, table);
    startGame(context, table, user);
    return answer;
  }),
  lock: lockOrUnlock(true),
  unlock: lockOrUnlock(false),
  end: atTable(({ context, user, text }, table, { detail }) => {
    // Closing a lobby costs nothing and ending a game does, so a question that crossed with Start is asked again.
    if (detail === 'lobby' && table.play && !table.ending) {
      return replace(endTableScreen(tableView(table, user.userId), text));
    }
    stopTable(context, table, user);
    return replace(notice(text.seats.ended));
  }),
  rematch: atTable((interaction, { settings, players }) => {
    const computers = players.flatMap((player) => (player.kind === 'computer' ? player.level : []));
    return takeSeat(interaction, optionsFor(settings), computers);
  }),
  'ratings-page': ({ context, user, text }, { id }) =>
    replace(ratingsScreen(ratingBoard(context.store, user, id), text)),
  'onepath-rules': openOnePathRules,
  'onepath-page': ({ text }, { detail }) => replace(onePathRules(RULEBOOK, detail, text)),
};
