import { defineCommand } from '../src/discord/incoming/command.js';
import { reply } from '../src/discord/incoming/interaction.js';
import { requireManager } from '../src/handlers/places.js';
import { settingsScreen } from '../src/handlers/server/settings.js';
import { aboutScreen, forgetScreen, helpScreen } from '../src/views/viajero.js';

export const viajero = defineCommand('viajero', (text) => text.viajeroCommand.title, {
  help: {
    description: (text) => text.viajeroCommand.help,
    run: ({ text }) => reply(helpScreen(text)),
  },
  settings: {
    description: (text) => text.viajeroCommand.settings,
    run(interaction) {
      requireManager(interaction);
      return reply(settingsScreen(interaction, 'server'));
    },
  },
  about: {
    description: (text) => text.viajeroCommand.about,
    run: ({ text }) => reply(aboutScreen(text)),
  },
  forget: {
    description: (text) => text.viajeroCommand.forget,
    run: ({ text }) => reply(forgetScreen(text)),
  },
});
