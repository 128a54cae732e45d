import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { reply } from '../src/discord/incoming/answer.js';
import { defineCommand, described, playerOption } from '../src/discord/incoming/definition.js';
import { openBests, openRun, openSenderoRules } from '../src/handlers/sendero/buttons.js';
import { runInProgress } from '../src/play/sendero/runs.js';
import { runStats } from '../src/play/sendero/standings.js';
import { runView } from '../src/play/sendero/view.js';
import { abandonScreen } from '../src/views/sendero/run.js';
import { runStatsScreen } from '../src/views/sendero/standings.js';

export const sendero = defineCommand('sendero', (text) => text.senderoCommand.title, {
  start: {
    description: (text) => text.senderoCommand.start,
    options: [
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'private',
        ...described((text) => text.senderoCommand.options.private),
      },
    ],
    run: (interaction, options) => openRun(interaction, options.boolean('private')),
  },
  abandon: {
    description: (text) => text.senderoCommand.abandon,
    run: ({ context, user, text }) => reply(abandonScreen(runView(context.store, runInProgress(context, user)), text)),
  },
  leaderboard: {
    description: (text) => text.senderoCommand.leaderboard,
    run: openBests,
  },
  stats: {
    description: (text) => text.senderoCommand.stats,
    options: [playerOption((text) => text.common.whoseStats)],
    run(interaction, options) {
      const { userId, name } = interaction.lookUp(options.person('player'));
      return reply(
        runStatsScreen(name, runStats(interaction.context.store, interaction.user.scope, userId), interaction.text),
      );
    },
  },
  rules: {
    description: (text) => text.senderoCommand.rules,
    run: openSenderoRules,
  },
});
