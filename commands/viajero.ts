import { reply } from '../src/discord/incoming/answer.js';
import { defineCommand } from '../src/discord/incoming/definition.js';
import { aboutScreen, forgetScreen, helpScreen } from '../src/views/viajero.js';

export const viajero = defineCommand('viajero', {
  help: { run: ({ text }) => reply(helpScreen(text)) },
  about: { run: ({ text }) => reply(aboutScreen(text)) },
  forget: { run: ({ text }) => reply(forgetScreen(text)) },
});
