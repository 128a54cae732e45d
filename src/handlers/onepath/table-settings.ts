import type { Handler } from '../../discord/hosted.js';
import { replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { maxSeats } from '../../games/onepath/rules.js';
import { decksOnOffer, rulesOf } from '../../play/onepath/decks.js';
import { changeSettings, requireHostOfLobby } from '../../play/onepath/lobby.js';
import { PACES, type Settings } from '../../play/onepath/settings.js';
import type { Table } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { pickRules } from '../../views/onepath/house-rules.js';
import { parseEnd, tableSettingsScreen } from '../../views/onepath/table-settings.js';
import type { Screen } from '../../views/screen.js';
import { atTable, cannotRemind } from './seating.js';

function menus({ context, user, text }: Interaction, table: Table, problem: string | null): Screen {
  return tableSettingsScreen(tableView(table, user.userId), decksOnOffer(context.store), problem, text);
}

/** Makes the change, or says why not. */
function attempt(interaction: Interaction, table: Table, settings: Settings): string | null {
  const { context, user, text } = interaction;
  if (cannotRemind(interaction, settings)) return text.refusals['slow-in-private-thread'];
  if (changeSettings(context, table, user, settings)) return null;
  return text.lobby.tooFewCards(maxSeats(rulesOf(context.store, settings.rules)), table.players.length);
}

/** A pick that is not taken is also answered with the menus, so that they go back to showing what holds. */
function pick(read: (settings: Settings, value: string, interaction: Interaction) => Partial<Settings>): Handler {
  return atTable((interaction, table, { detail }) => {
    const settings = { ...table.settings, ...read(table.settings, detail, interaction) };
    const problem = attempt(interaction, table, settings);
    return replace(menus(interaction, table, problem));
  });
}

export const SETTINGS_BUTTONS = {
  'table-settings': atTable((interaction, table) => {
    requireHostOfLobby(table, interaction.user);
    return reply(menus(interaction, table, null));
  }),
  'table-length': pick(({ end }, value) => ({ end: parseEnd(value) ?? end })),
  'table-pace': pick(({ pace }, value) => ({ pace: PACES.find((other) => other === value) ?? pace })),
  'table-rules': pick(({ rules }, _, { context, picked }) => ({
    rules: pickRules(rules, picked, decksOnOffer(context.store)),
  })),
};
