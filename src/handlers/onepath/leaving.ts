import { type Answer, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { holdsCards, leaveTable, removePlayer, requireAuthority, stopTable } from '../../play/onepath/leaving.js';
import { seatedHuman, type Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import { notice } from '../../views/notice.js';
import { endTableScreen, giveUpScreen, removeScreen } from '../../views/onepath/questions.js';
import { playerName } from '../../views/onepath/seats.js';
import type { Screen } from '../../views/screen.js';
import { atTable } from './seating.js';

/** Gives up a seat at once if that costs nothing, and then returns null. Otherwise it asks first. */
export function leaveOrAsk({ context, user, text }: Interaction, table: Table): Answer | null {
  if (holdsCards(table, user.userId)) return reply(giveUpScreen(tableView(table, user.userId), text));
  leaveTable(context, table, user);
  return null;
}

export function removalQuestion({ user, text }: Interaction, table: Table, userId: string): Screen {
  requireAuthority(table, user);
  const human = seatedHuman(table, userId);
  if (!human) throw new Refusal('player-not-seated');
  return removeScreen(tableView(table, user.userId), human, text);
}

export function endQuestion({ user, text }: Interaction, table: Table): Screen {
  requireAuthority(table, user);
  return endTableScreen(tableView(table, user.userId), text);
}

/** What costs nothing in a lobby does in a game, so a question that crossed with Start is asked again. */
function startedSince(askedOf: string | undefined, table: Table): boolean {
  return askedOf === 'lobby' && table.play !== null;
}

/** The buttons that answer yes to those questions. */
export const CONFIRM_BUTTONS = {
  'give-up': atTable(({ context, user, text }, table) => {
    leaveTable(context, table, user);
    return replace(notice(text.seats.leftGame));
  }),
  remove: atTable((interaction, table, { detail }) => {
    const { context, user, text } = interaction;
    const [askedOf, userId = ''] = detail.split(':');
    if (startedSince(askedOf, table)) return replace(removalQuestion(interaction, table, userId));
    const name = playerName(seatedHuman(table, userId), text);
    removePlayer(context, table, user, userId);
    return replace(notice(text.seats.removed(name)));
  }),
  end: atTable((interaction, table, { detail }) => {
    if (startedSince(detail, table)) return replace(endQuestion(interaction, table));
    stopTable(interaction.context, table, interaction.user);
    return replace(notice(interaction.text.seats.ended));
  }),
};
