import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { openBests, openRun, openSenderoRules } from '../src/discord/actions/sendero.js';
import { reply } from '../src/discord/answer.js';
import { defineCommand, described, playerOption } from '../src/discord/definition.js';
import { runInProgress } from '../src/play/sendero/runs.js';
import { runStats } from '../src/play/sendero/standings.js';
import { runView } from '../src/play/sendero/view.js';
import { abandonScreen } from '../src/views/sendero/run.js';
import { runStatsScreen } from '../src/views/sendero/standings.js';

export const sendero = defineCommand('sendero', {
  start: {
    options: [
      { type: ApplicationCommandOptionType.Boolean, name: 'private', ...described(({ options }) => options.private) },
    ],
    run: (visit, options) => openRun(visit, options.boolean('private')),
  },
  abandon: {
    run: ({ context, visitor, text }) =>
      reply(abandonScreen(runView(context.store, runInProgress(context, visitor)), text)),
  },
  leaderboard: { run: openBests },
  stats: {
    options: [playerOption(({ options }) => options.whoseStats)],
    run(visit, options) {
      const { userId, name } = visit.lookUp(options.person('player'));
      return reply(runStatsScreen(name, runStats(visit.context.store, visit.visitor.scope, userId), visit.text));
    },
  },
  rules: { run: openSenderoRules },
});
