import { defineCommand } from '../src/discord/incoming/command.js';
import { reply } from '../src/discord/incoming/interaction.js';
import { requireManager } from '../src/handlers/places.js';
import { settingsScreen } from '../src/handlers/server/settings.js';
import { aboutScreen, forgetScreen, helpScreen } from '../src/views/viajero.js';

export const viajero = defineCommand('viajero', 'command-viajero-title', {
  help: {
    description: 'command-viajero-help',
    run: ({ text }) => reply(helpScreen(text)),
  },
  settings: {
    description: 'command-viajero-settings',
    run(interaction) {
      requireManager(interaction);
      return reply(settingsScreen(interaction, 'server'));
    },
  },
  about: {
    description: 'command-viajero-about',
    run: ({ text }) => reply(aboutScreen(text)),
  },
  forget: {
    description: 'command-viajero-forget',
    run: ({ text }) => reply(forgetScreen(text)),
  },
});
