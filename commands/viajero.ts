import { defineCommand } from '../src/discord/incoming/command.js';
import { openHome, PAGES } from '../src/handlers/home.js';

export const viajero = defineCommand('viajero', 'command-viajero-title', {
  play: { description: 'command-viajero-play', run: openHome },
  champions: { description: 'command-viajero-champions', run: PAGES.champions },
  help: { description: 'command-viajero-help', run: PAGES.help },
  settings: { description: 'command-viajero-settings', run: PAGES.settings },
  about: { description: 'command-viajero-about', run: PAGES.about },
  forget: { description: 'command-viajero-forget', run: PAGES.forget },
});
