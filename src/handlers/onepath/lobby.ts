import type { Handler } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import { LEVELS } from '../../games/onepath/baseline.js';
import { maxSeats, RULEBOOK } from '../../games/onepath/rules.js';
import { decksOnOffer, rulesOf } from '../../play/onepath/decks.js';
import {
  addComputer,
  changeTableSettings,
  joinTable,
  removeComputer,
  requireLobby,
  setLocked,
  startGame,
} from '../../play/onepath/lobby.js';
import { boardIn } from '../../play/onepath/messages.js';
import { loadTable } from '../../play/onepath/storage.js';
import { PACES, type Settings, seatedHuman, type Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import type { LobbyAction } from '../../views/actions.js';
import { refusalText } from '../../views/notice.js';
import { pickRules } from '../../views/onepath/house-rules.js';
import { onePathRules } from '../../views/onepath/rules.js';
import { parseEnd, tableSettingsScreen } from '../../views/onepath/table-settings.js';
import type { Screen } from '../../views/screen.js';
import { CAREER_BUTTONS } from './careers.js';
import { answerOffer, challengeAgain } from './challenge.js';
import {
  atTable,
  CONFIRM_BUTTONS,
  cannotRemind,
  isWithinReach,
  leaveOrAsk,
  openHand,
  ownHand,
  rematch,
  startsInThread,
} from './seating.js';

function menus({ context, user, text }: Interaction, table: Table, problem: string | null): Screen {
  return tableSettingsScreen(tableView(table, user.userId), decksOnOffer(context.store, table.scope), problem, text);
}

/** Makes the change, or says why not. */
function attempt(interaction: Interaction, table: Table, settings: Settings): string | null {
  const { context, user, text } = interaction;
  if (cannotRemind(interaction, settings)) return refusalText('slow-in-private-thread', text);
  if (changeTableSettings(context, table, user, settings)) return null;
  return text('lobby-too-few-cards', {
    most: maxSeats(rulesOf(context.store, settings.rules)),
    seated: table.players.length,
  });
}

/** A pick that is not taken is also answered with the menus, so that they go back to showing what holds. */
function pick(read: (settings: Settings, value: string, interaction: Interaction) => Partial<Settings>): Handler {
  return atTable((interaction, table, { detail }) => {
    const settings = { ...table.settings, ...read(table.settings, detail, interaction) };
    const problem = attempt(interaction, table, settings);
    return replace(menus(interaction, table, problem));
  });
}

/** Brings up to date the public message or the private one, whichever was tapped. */
function refreshTapped(interaction: Interaction, table: Table, afterwards?: () => void): Answer {
  return interaction.refresh(
    interaction.tappedInPrivate ? ownHand(interaction, table) : boardIn(table, interaction.place.id),
    afterwards,
  );
}

/** Computers are seated from the lobby, or from the private page behind its More. */
function showSeats(interaction: Interaction, table: Table): Answer {
  return interaction.tappedInPrivate ? replace(menus(interaction, table, null)) : refreshTapped(interaction, table);
}

function lockOrUnlock(locked: boolean): Handler {
  return atTable((interaction, table) => {
    setLocked(interaction.context, table, interaction.user, locked);
    return refreshTapped(interaction, table);
  });
}

function start(interaction: Interaction, table: Table): Answer {
  const { context, user, tappedInPrivate } = interaction;
  const seated = seatedHuman(table, user.userId) !== undefined;
  const deal = (): void => {
    // A player who taps just after another wants their cards, and not a refusal.
    if (!seated || !table.play) startGame(context, table, user, startsInThread(interaction, table));
  };
  return seated && !tappedInPrivate ? openHand(interaction, table, deal) : refreshTapped(interaction, table, deal);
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
  join: atTable((interaction, table) => {
    joinTable(interaction.context, table, interaction.user);
    return openHand(interaction, table);
  }),
  leave: atTable((interaction, table) => leaveOrAsk(interaction, table) ?? refreshTapped(interaction, table)),
  'add-computer': atTable((interaction, table, { detail }) => {
    addComputer(interaction.context, table, interaction.user, LEVELS.find((level) => level === detail) ?? 'normal');
    return showSeats(interaction, table);
  }),
  'remove-computer': atTable((interaction, table) => {
    removeComputer(interaction.context, table, interaction.user);
    return showSeats(interaction, table);
  }),
  start: atTable(start),
  lock: lockOrUnlock(true),
  unlock: lockOrUnlock(false),
  rematch: atTable((interaction, table) =>
    (table.kind.name === 'challenge' ? challengeAgain : rematch)(interaction, table),
  ),
  offer: answerOffer,
  board: atTable((interaction, table) => interaction.refresh(boardIn(table, interaction.place.id))),
  'onepath-rules': (interaction, { id }) => reply(rulesPage(interaction, id, 'summary')),
  'onepath-page': (interaction, { id, detail }) => replace(rulesPage(interaction, id, detail)),
  'table-settings': atTable((interaction, table) => {
    requireLobby(table);
    return reply(menus(interaction, table, null));
  }),
  'table-length': pick(({ end }, value) => ({ end: parseEnd(value) ?? end })),
  'table-pace': pick(({ pace }, value) => ({ pace: PACES.find((other) => other === value) ?? pace })),
  'table-rules': pick(({ rules }, _, { context, user, picked }) => ({
    rules: pickRules(rules, picked, decksOnOffer(context.store, user.scope)),
  })),
};
