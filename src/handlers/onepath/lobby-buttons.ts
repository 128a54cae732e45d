import type { Handler } from '../../discord/hosted.js';
import { type Answer, guarded, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { LEVELS } from '../../games/onepath/baseline.js';
import { RULEBOOK } from '../../games/onepath/rules.js';
import { addComputer, joinTable, removeComputer, setLocked, startGame } from '../../play/onepath/lobby.js';
import { boardMessage } from '../../play/onepath/messages.js';
import { loadTable } from '../../play/onepath/snapshot.js';
import { seatedHuman, type Table } from '../../play/onepath/table.js';
import { wantsThread } from '../../play/onepath/threads.js';
import type { LobbyAction } from '../../views/onepath/lobby-actions.js';
import { onePathRules } from '../../views/onepath/rules.js';
import type { Screen } from '../../views/screen.js';
import { CAREER_BUTTONS } from './careers.js';
import { CONFIRM_BUTTONS, leaveOrAsk } from './leaving.js';
import { openHand, ownHand } from './own-hand.js';
import { atTable, isWithinReach, rematch } from './seating.js';
import { SETTINGS_BUTTONS } from './table-settings.js';

/** Brings up to date the public message or the private one, whichever was tapped. */
function refreshTapped(interaction: Interaction, table: Table): Answer {
  return interaction.refresh(interaction.tappedInPrivate ? ownHand(interaction, table) : boardMessage(table));
}

function lockOrUnlock(locked: boolean): Handler {
  return atTable((interaction, table) => {
    setLocked(interaction.context, table, interaction.user, locked);
    return refreshTapped(interaction, table);
  });
}

function start(interaction: Interaction, table: Table): Answer {
  const { context, user, tappedInPrivate, canMakeThreads } = interaction;
  const seated = seatedHuman(table, user.userId) !== undefined;
  // The answer comes first, because the deal asks whose hands are live.
  const answer = seated && !tappedInPrivate ? openHand(interaction, table) : refreshTapped(interaction, table);
  // A player who taps a second time, or just after another, wants their cards and not a refusal.
  if (!seated || !table.play) startGame(context, table, user, canMakeThreads && wantsThread(context.store, table));
  return tappedInPrivate ? guarded(answer) : answer;
}

/** The rules as a table plays them, or the rulebook's if there is no such table. */
export function rulesPage(interaction: Interaction, tableId: number, page: string): Screen {
  const { context, text } = interaction;
  const table = context.store.tables.isReadable(tableId) ? loadTable(context.store, tableId) : null;
  if (!table || !isWithinReach(interaction, table)) return onePathRules(RULEBOOK, page, text);
  return onePathRules(table.rules, page, text, tableId);
}

export const LOBBY_BUTTONS: Readonly<Record<LobbyAction, Handler>> = {
  ...CAREER_BUTTONS,
  ...CONFIRM_BUTTONS,
  ...SETTINGS_BUTTONS,
  join: atTable((interaction, table) => {
    joinTable(interaction.context, table, interaction.user, false);
    return openHand(interaction, table);
  }),
  leave: atTable((interaction, table) => leaveOrAsk(interaction, table) ?? refreshTapped(interaction, table)),
  'add-computer': atTable((interaction, table, { detail }) => {
    addComputer(interaction.context, table, interaction.user, LEVELS.find((level) => level === detail) ?? 'normal');
    return refreshTapped(interaction, table);
  }),
  'remove-computer': atTable((interaction, table) => {
    removeComputer(interaction.context, table, interaction.user);
    return refreshTapped(interaction, table);
  }),
  start: atTable(start),
  lock: lockOrUnlock(true),
  unlock: lockOrUnlock(false),
  rematch: atTable(rematch),
  'onepath-rules': (interaction, { id }) => reply(rulesPage(interaction, id, 'summary')),
  'onepath-page': (interaction, { id, detail }) => replace(rulesPage(interaction, id, detail)),
};
