import { type Answer, reply } from '../../src/discord/incoming/answer.js';
import type { Command } from '../../src/discord/incoming/command.js';
import { playerOption } from '../../src/discord/incoming/definition.js';
import type { Interaction } from '../../src/discord/incoming/interaction.js';
import { careerPage, ratingsPage } from '../../src/handlers/onepath/careers.js';
import { endQuestion, leaveOrAsk, removalQuestion } from '../../src/handlers/onepath/leaving.js';
import { rulesPage } from '../../src/handlers/onepath/lobby-buttons.js';
import { seatOf, takeSeat } from '../../src/handlers/onepath/seating.js';
import { Refusal } from '../../src/play/refusal.js';
import { notice } from '../../src/views/notice.js';
import { TABLE_OPTIONS, tableOptions } from './options.js';

function leave(interaction: Interaction): Answer {
  const { user, text } = interaction;
  const table = seatOf(interaction, user.userId, 'no-table-here');
  return leaveOrAsk(interaction, table) ?? reply(notice(text.seats.leftLobby));
}

export const SEAT_COMMANDS: Command['subcommands'] = {
  join: {
    description: (text) => text.onePathCommand.join,
    options: Object.values(TABLE_OPTIONS),
    run: (interaction, options) => takeSeat(interaction, tableOptions(options)),
  },
  leave: {
    description: (text) => text.onePathCommand.leave,
    run: leave,
  },
  remove: {
    description: (text) => text.onePathCommand.remove,
    options: [playerOption((text) => text.onePathCommand.options.whomToRemove, true)],
    run(interaction, options) {
      const userId = options.person('player')?.userId;
      if (!userId) throw new Refusal('player-not-seated');
      if (userId === interaction.user.userId) return leave(interaction);
      return reply(removalQuestion(interaction, seatOf(interaction, userId, 'player-not-seated'), userId));
    },
  },
  end: {
    description: (text) => text.onePathCommand.end,
    options: [playerOption((text) => text.onePathCommand.options.whoseTable)],
    run(interaction, options) {
      const player = options.person('player');
      const { userId } = player ?? interaction.user;
      const table = seatOf(interaction, userId, player ? 'player-not-seated' : 'name-a-player');
      return reply(endQuestion(interaction, table));
    },
  },
  leaderboard: {
    description: (text) => text.onePathCommand.leaderboard,
    run: (interaction) => reply(ratingsPage(interaction, 0)),
  },
  stats: {
    description: (text) => text.onePathCommand.stats,
    options: [playerOption((text) => text.common.whoseStats)],
    run: (interaction, options) => reply(careerPage(interaction, interaction.lookUp(options.person('player')))),
  },
  rules: {
    description: (text) => text.onePathCommand.rules,
    run(interaction) {
      const { tables } = interaction.context.store;
      const { scope, channelId, userId } = interaction.user;
      const tableId = tables.seatedAt(channelId, userId) ?? tables.soloOf(scope, userId);
      return reply(rulesPage(interaction, tableId ?? 0, 'summary'));
    },
  },
};
