import { reply } from '../../src/discord/incoming/answer.js';
import type { Command } from '../../src/discord/incoming/command.js';
import { openHand, seatOf } from '../../src/handlers/onepath/seating.js';
import { tablesIn } from '../../src/play/onepath/channel.js';
import { tableOf } from '../../src/play/onepath/leaving.js';
import { postBoard } from '../../src/play/onepath/messages.js';
import { notice } from '../../src/views/notice.js';

export const PLAY_COMMANDS: Command['subcommands'] = {
  hand: {
    description: (text) => text.playCommand.hand,
    run: (interaction) => openHand(interaction, seatOf(interaction, interaction.user.userId, 'no-table-here')),
  },
  board: {
    description: (text) => text.playCommand.board,
    run(interaction) {
      const { context, user, text } = interaction;
      // An open lobby is always a channel's newest table.
      const table = tableOf(context, user.channelId, user.userId) ?? tablesIn(context, user.channelId).at(-1);
      return table ? interaction.openAdded(postBoard(context, table)) : reply(notice(text.onePath.noTable));
    },
  },
};
