import { defineCommand } from '../../src/discord/incoming/definition.js';
import { NIGHT_COMMANDS } from './night.js';
import { PLAY_COMMANDS } from './play.js';
import { SEAT_COMMANDS } from './seats.js';

export const onepath = defineCommand('onepath', (text) => text.onePathCommand.title, {
  ...SEAT_COMMANDS,
  ...PLAY_COMMANDS,
  ...NIGHT_COMMANDS,
});
