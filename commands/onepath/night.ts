import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import type { Command } from '../../src/discord/incoming/command.js';
import { described } from '../../src/discord/incoming/definition.js';
import { holdNight } from '../../src/handlers/night/opening.js';
import { STARTS_IN } from '../../src/play/night/sign-up.js';
import { TABLE_OPTIONS, tableOptions } from './options.js';

export const NIGHT_COMMANDS: Command['subcommands'] = {
  night: {
    description: (text) => text.nightCommand.night,
    options: [
      TABLE_OPTIONS.rounds,
      TABLE_OPTIONS.pace,
      TABLE_OPTIONS.rules,
      {
        type: ApplicationCommandOptionType.Integer,
        name: 'starts_in',
        ...described((text) => text.nightCommand.startsIn),
        min_value: STARTS_IN.least,
        max_value: STARTS_IN.most,
      },
    ],
    run: (interaction, options) =>
      holdNight(interaction, {
        ...tableOptions(options),
        startsInMinutes: options.integer('starts_in'),
      }),
  },
};
