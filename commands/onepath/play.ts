import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { type Answer, reply } from '../../src/discord/incoming/answer.js';
import type { Command } from '../../src/discord/incoming/command.js';
import { choiceOption, described } from '../../src/discord/incoming/definition.js';
import type { Interaction } from '../../src/discord/incoming/interaction.js';
import { LEVELS } from '../../src/games/onepath/baseline.js';
import { MAX_SEATS } from '../../src/games/onepath/rules.js';
import { seatOf } from '../../src/handlers/onepath/seating.js';
import { playSolo } from '../../src/handlers/onepath/solo.js';
import { showCards } from '../../src/handlers/onepath/table-buttons.js';
import { newestTable } from '../../src/play/onepath/channel.js';
import { tableOf } from '../../src/play/onepath/leaving.js';
import { postBoard } from '../../src/play/onepath/messages.js';
import { settingsFor } from '../../src/play/onepath/options.js';
import { tableLeftOnPoints } from '../../src/play/onepath/rounds.js';
import { notice } from '../../src/views/notice.js';
import { TABLE_OPTIONS, tableOptions } from './options.js';

const USUAL_OPPONENTS = 2;

function showHand(interaction: Interaction): Answer {
  const { context, user } = interaction;
  const outOf = tableOf(context, user.channelId, user.userId) ? null : tableLeftOnPoints(context, user);
  return showCards(interaction, outOf ?? seatOf(interaction, user.userId, 'no-table-here'));
}

function showBoard(interaction: Interaction): Answer {
  const { context, user, text } = interaction;
  const table = tableOf(context, user.channelId, user.userId) ?? newestTable(context, user.channelId);
  if (!table) return reply(notice(text.onePath.noTable));
  // The message that a thread hangs on is never replaced.
  if (table.threadWantedUntilMs !== null) return reply(notice(text.onePath.makingThread));
  if (table.channelId !== user.channelId) return reply(notice(text.onePath.playingIn(`<#${table.channelId}>`)));
  return interaction.openAdded(postBoard(context, table));
}

export const PLAY_COMMANDS: Command['subcommands'] = {
  solo: {
    description: (text) => text.playCommand.solo,
    options: [
      {
        type: ApplicationCommandOptionType.Integer,
        name: 'opponents',
        ...described((text) => text.playCommand.opponents),
        min_value: 1,
        max_value: MAX_SEATS - 1,
      },
      choiceOption(
        'level',
        (text) => text.playCommand.level,
        LEVELS,
        (level, { seats }) => seats.levels[level],
      ),
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.rules,
    ],
    run(interaction, options) {
      // With no clock a pace means nothing, but a server's slow one would make single moves for the player.
      const asked = { ...tableOptions(options), pace: 'normal' } as const;
      const settings = settingsFor(interaction.context.store, interaction.user.scope, asked);
      const level = options.choice('level', LEVELS) ?? 'normal';
      const computers = Array.from({ length: options.integer('opponents') ?? USUAL_OPPONENTS }, () => level);
      return playSolo(interaction, settings, computers);
    },
  },
  hand: { description: (text) => text.playCommand.hand, run: showHand },
  board: { description: (text) => text.playCommand.board, run: showBoard },
};
