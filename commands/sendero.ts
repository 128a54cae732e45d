import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { choiceOption, defineCommand, described, playerOption } from '../src/discord/incoming/command.js';
import { reply } from '../src/discord/incoming/interaction.js';
import { openBests, openStats } from '../src/handlers/sendero/buttons.js';
import { askToAbandon, openDaily, openRun } from '../src/handlers/sendero/runs.js';
import { TRAILS } from '../src/play/sendero/runs.js';
import { senderoRules } from '../src/views/sendero/rules.js';

export const sendero = defineCommand('sendero', (text) => text.senderoCommand.title, {
  start: {
    description: (text) => text.senderoCommand.start,
    options: [
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'private',
        ...described((text) => text.senderoCommand.options.private),
      },
      choiceOption(
        'trail',
        (text) => text.senderoCommand.options.trail,
        TRAILS,
        (trail, text) => text.senderoCommand.trails[trail],
      ),
    ],
    run: (interaction, options) => openRun(interaction, options.boolean('private'), options.choice('trail', TRAILS)),
  },
  daily: {
    description: (text) => text.senderoCommand.daily,
    run: openDaily,
  },
  abandon: {
    description: (text) => text.senderoCommand.abandon,
    run: askToAbandon,
  },
  leaderboard: {
    description: (text) => text.senderoCommand.leaderboard,
    run: (interaction) => openBests(interaction, ''),
  },
  stats: {
    description: (text) => text.senderoCommand.stats,
    options: [playerOption((text) => text.common.whoseStats)],
    run: (interaction, options) => openStats(interaction, options.person('player')),
  },
  rules: {
    description: (text) => text.senderoCommand.rules,
    run: ({ text }) => reply(senderoRules('summary', text)),
  },
});
