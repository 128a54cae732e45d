import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import { type Answer, reply } from '../src/discord/incoming/answer.js';
import { defineCommand, described, playerOption, translations } from '../src/discord/incoming/definition.js';
import type { Interaction } from '../src/discord/incoming/interaction.js';
import { openHand, takeSeat } from '../src/handlers/onepath/seating.js';
import { openOnePathRules } from '../src/handlers/onepath/table-buttons.js';
import { careerOf, ratedEntry, ratingBoard } from '../src/play/onepath/careers.js';
import { tablesIn } from '../src/play/onepath/channel.js';
import { leaveTable, removePlayer, requireAuthority, tableOf } from '../src/play/onepath/leaving.js';
import { postBoard } from '../src/play/onepath/messages.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../src/play/onepath/settings.js';
import type { Table } from '../src/play/onepath/table.js';
import { tableView } from '../src/play/onepath/view.js';
import { type Reason, Refusal } from '../src/play/refusal.js';
import { lines, plainName } from '../src/views/format.js';
import { notice } from '../src/views/notice.js';
import { endTableScreen } from '../src/views/onepath/scores.js';
import { careerScreen, ratingsScreen } from '../src/views/onepath/standings.js';
import { TEXTS } from '../src/views/text/text.js';

const { Integer } = ApplicationCommandOptionType;

const JOIN_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    type: Integer,
    name: 'rounds',
    ...described(({ options }) => options.rounds),
    min_value: ROUNDS.least,
    max_value: ROUNDS.most,
  },
  {
    type: Integer,
    name: 'limit',
    ...described(({ options }) => options.limit),
    min_value: LIMIT.least,
    max_value: LIMIT.most,
  },
  {
    type: ApplicationCommandOptionType.String,
    name: 'pace',
    ...described(({ options }) => options.pace),
    choices: PACES.map((pace) => ({
      name: TEXTS.en.lobby.paces[pace](TURN_MS[pace]),
      name_localizations: translations(({ lobby }) => lobby.paces[pace](TURN_MS[pace])),
      value: pace,
    })),
  },
];

function seatOf({ context, user }: Interaction, userId: string, otherwise: Reason): Table {
  const table = tableOf(context, user.channelId, userId);
  if (!table) throw new Refusal(otherwise);
  return table;
}

function farewell({ user, text }: Interaction, table: Table): Answer {
  return reply(notice(tableView(table, user.userId).own ? text.onePath.leftGame : text.onePath.leftLobby));
}

export const onepath = defineCommand('onepath', {
  join: {
    options: JOIN_OPTIONS,
    run(interaction, options) {
      const asked = {
        rounds: options.integer('rounds'),
        limit: options.integer('limit'),
        pace: options.choice('pace', PACES),
      };
      return takeSeat(interaction, asked, []);
    },
  },
  hand: { run: (interaction) => openHand(interaction, seatOf(interaction, interaction.user.userId, 'no-table-here')) },
  board: {
    run(interaction) {
      const { context, user, text } = interaction;
      // An open lobby is always a channel's newest table.
      const table = tableOf(context, user.channelId, user.userId) ?? tablesIn(context, user.channelId).at(-1);
      return table ? interaction.openAdded(postBoard(context, table)) : reply(notice(text.onePath.noTable));
    },
  },
  leave: {
    run(interaction) {
      const table = seatOf(interaction, interaction.user.userId, 'no-table-here');
      leaveTable(interaction.context, table, interaction.user);
      return farewell(interaction, table);
    },
  },
  remove: {
    options: [playerOption(({ options }) => options.whomToRemove, true)],
    run(interaction, options) {
      const player = options.person('player');
      if (!player) throw new Refusal('player-not-seated');
      const { context, user, text } = interaction;
      const table = seatOf(interaction, player.userId, 'player-not-seated');
      removePlayer(context, table, user, player.userId);
      if (player.userId === user.userId) return farewell(interaction, table);
      const paysForIt = tableView(table, user.userId).own?.human.removedSomeone;
      return reply(notice(lines(text.onePath.removed(plainName(player.name)), paysForIt && text.onePath.removalCost)));
    },
  },
  end: {
    options: [playerOption(({ options }) => options.whoseTable)],
    run(interaction, options) {
      const { user, text } = interaction;
      const player = options.person('player');
      const table = seatOf(interaction, (player ?? user).userId, player ? 'player-not-seated' : 'name-a-player');
      requireAuthority(table, user);
      return reply(endTableScreen(tableView(table, user.userId), text));
    },
  },
  leaderboard: {
    run: ({ context, user, text }) => reply(ratingsScreen(ratingBoard(context.store, user, 0), text)),
  },
  stats: {
    options: [playerOption(({ options }) => options.whoseStats)],
    run(interaction, options) {
      const { store } = interaction.context;
      const { scope } = interaction.user;
      const { userId, name } = interaction.lookUp(options.person('player'));
      return reply(
        careerScreen(name, careerOf(store, scope, userId), ratedEntry(store, scope, userId, name), interaction.text),
      );
    },
  },
  rules: { run: openOnePathRules },
});
