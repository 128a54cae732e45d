import { booleanOption, choiceOption, defineCommand, playerOption } from '../src/discord/incoming/command.js';
import { reply } from '../src/discord/incoming/interaction.js';
import { openBoards, openStats } from '../src/handlers/sendero/buttons.js';
import { askToAbandon, openDaily, openRun } from '../src/handlers/sendero/runs.js';
import { TRAILS } from '../src/play/sendero/run.js';
import { senderoRules } from '../src/views/sendero/rules.js';

export const sendero = defineCommand('sendero', 'command-sendero-title', {
  start: {
    description: 'command-sendero-start',
    options: [
      booleanOption('private', 'command-sendero-option-private'),
      choiceOption('trail', 'command-sendero-option-trail', TRAILS, (trail, text) =>
        text(`command-sendero-trail-${trail}`),
      ),
    ],
    run: (interaction, options) => openRun(interaction, options.boolean('private'), options.choice('trail', TRAILS)),
  },
  daily: {
    description: 'command-sendero-daily',
    run: openDaily,
  },
  abandon: {
    description: 'command-sendero-abandon',
    run: askToAbandon,
  },
  leaderboard: {
    description: 'command-sendero-leaderboard',
    run: openBoards,
  },
  stats: {
    description: 'command-sendero-stats',
    options: [playerOption('command-option-whose-stats')],
    run: (interaction, options) => openStats(interaction, options.person('player')),
  },
  rules: {
    description: 'command-sendero-rules',
    run: ({ text }) => reply(senderoRules('summary', text)),
  },
});
