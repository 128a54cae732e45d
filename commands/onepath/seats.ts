import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import { type Answer, reply } from '../../src/discord/incoming/answer.js';
import { type Command } from '../../src/discord/incoming/command.js';
import { described, playerOption, translations } from '../../src/discord/incoming/definition.js';
import type { Interaction } from '../../src/discord/incoming/interaction.js';
import { openOnePathRules } from '../../src/handlers/onepath/lobby-buttons.js';
import { seatOf, takeSeat } from '../../src/handlers/onepath/seating.js';
import { careerOf, ratedEntry, ratingBoard } from '../../src/play/onepath/careers.js';
import { leaveTable, removePlayer, requireAuthority } from '../../src/play/onepath/leaving.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../../src/play/onepath/settings.js';
import type { Table } from '../../src/play/onepath/table.js';
import { tableView } from '../../src/play/onepath/view.js';
import { Refusal } from '../../src/play/refusal.js';
import { lines, plainName } from '../../src/views/format.js';
import { notice } from '../../src/views/notice.js';
import { endTableScreen } from '../../src/views/onepath/questions.js';
import { careerScreen, ratingsScreen } from '../../src/views/onepath/standings.js';
import { TEXTS } from '../../src/views/text/text.js';

const { Integer } = ApplicationCommandOptionType;

const JOIN_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    type: Integer,
    name: 'rounds',
    ...described((text) => text.onePathCommand.options.rounds),
    min_value: ROUNDS.least,
    max_value: ROUNDS.most,
  },
  {
    type: Integer,
    name: 'limit',
    ...described((text) => text.onePathCommand.options.limit),
    min_value: LIMIT.least,
    max_value: LIMIT.most,
  },
  {
    type: ApplicationCommandOptionType.String,
    name: 'pace',
    ...described((text) => text.onePathCommand.options.pace),
    choices: PACES.map((pace) => ({
      name: TEXTS.en.lobby.paces[pace](TURN_MS[pace]),
      name_localizations: translations(({ lobby }) => lobby.paces[pace](TURN_MS[pace])),
      value: pace,
    })),
  },
];

function farewell({ user, text }: Interaction, table: Table): Answer {
  return reply(notice(tableView(table, user.userId).own ? text.seats.leftGame : text.seats.leftLobby));
}

export const SEAT_COMMANDS: Command['subcommands'] = {
  join: {
    description: (text) => text.onePathCommand.join,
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
  leave: {
    description: (text) => text.onePathCommand.leave,
    run(interaction) {
      const table = seatOf(interaction, interaction.user.userId, 'no-table-here');
      leaveTable(interaction.context, table, interaction.user);
      return farewell(interaction, table);
    },
  },
  remove: {
    description: (text) => text.onePathCommand.remove,
    options: [playerOption((text) => text.onePathCommand.options.whomToRemove, true)],
    run(interaction, options) {
      const player = options.person('player');
      if (!player) throw new Refusal('player-not-seated');
      const { context, user, text } = interaction;
      const table = seatOf(interaction, player.userId, 'player-not-seated');
      removePlayer(context, table, user, player.userId);
      if (player.userId === user.userId) return farewell(interaction, table);
      const paysForIt = tableView(table, user.userId).own?.human.removedSomeone;
      return reply(notice(lines(text.seats.removed(plainName(player.name)), paysForIt && text.seats.removalCost)));
    },
  },
  end: {
    description: (text) => text.onePathCommand.end,
    options: [playerOption((text) => text.onePathCommand.options.whoseTable)],
    run(interaction, options) {
      const { user, text } = interaction;
      const player = options.person('player');
      const table = seatOf(interaction, (player ?? user).userId, player ? 'player-not-seated' : 'name-a-player');
      requireAuthority(table, user);
      return reply(endTableScreen(tableView(table, user.userId), text));
    },
  },
  leaderboard: {
    description: (text) => text.onePathCommand.leaderboard,
    run: ({ context, user, text }) => reply(ratingsScreen(ratingBoard(context.store, user, 0), text)),
  },
  stats: {
    description: (text) => text.onePathCommand.stats,
    options: [playerOption((text) => text.common.whoseStats)],
    run(interaction, options) {
      const { store } = interaction.context;
      const { scope } = interaction.user;
      const { userId, name } = interaction.lookUp(options.person('player'));
      return reply(
        careerScreen(name, careerOf(store, scope, userId), ratedEntry(store, scope, userId, name), interaction.text),
      );
    },
  },
  rules: {
    description: (text) => text.onePathCommand.rules,
    run: openOnePathRules,
  },
};
