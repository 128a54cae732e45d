import { defineCommand } from '../src/discord/incoming/command.js';
import { reply } from '../src/discord/incoming/interaction.js';
import { openHome, openSettings } from '../src/handlers/home.js';
import { openHall } from '../src/handlers/server/boards.js';
import { aboutScreen, forgetScreen, helpScreen } from '../src/views/home.js';

export const viajero = defineCommand('viajero', 'command-viajero-title', {
  play: { description: 'command-viajero-play', run: openHome },
  champions: { description: 'command-viajero-champions', run: openHall },
  help: {
    description: 'command-viajero-help',
    run: ({ text }) => reply(helpScreen(text)),
  },
  settings: { description: 'command-viajero-settings', run: openSettings },
  about: {
    description: 'command-viajero-about',
    run: ({ text }) => reply(aboutScreen(text)),
  },
  forget: {
    description: 'command-viajero-forget',
    run: ({ text }) => reply(forgetScreen(text)),
  },
});
