import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { reply } from '../src/discord/incoming/answer.js';
import { defineCommand, described, playerOption, translations } from '../src/discord/incoming/definition.js';
import { askToAbandon, openDaily, openRun } from '../src/handlers/sendero/runs.js';
import { openBests, openStats } from '../src/handlers/sendero/standings.js';
import { TRAILS } from '../src/play/sendero/runs.js';
import { senderoRules } from '../src/views/sendero/rules.js';
import { TEXTS } from '../src/views/text/text.js';

export const sendero = defineCommand('sendero', (text) => text.senderoCommand.title, {
  start: {
    description: (text) => text.senderoCommand.start,
    options: [
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'private',
        ...described((text) => text.senderoCommand.options.private),
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'trail',
        ...described((text) => text.senderoCommand.options.trail),
        choices: TRAILS.map((value) => ({
          name: TEXTS.en.senderoCommand.trails[value],
          name_localizations: translations((text) => text.senderoCommand.trails[value]),
          value,
        })),
      },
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
