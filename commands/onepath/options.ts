import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import type { Options } from '../../src/discord/incoming/command.js';
import { choiceOption, described } from '../../src/discord/incoming/definition.js';
import { PRESET_NAMES } from '../../src/games/onepath/rules.js';
import type { TableOptions } from '../../src/play/onepath/options.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../../src/play/onepath/settings.js';

function numberOption(
  name: 'rounds' | 'limit',
  range: { least: number; most: number },
): APIApplicationCommandBasicOption {
  return {
    type: ApplicationCommandOptionType.Integer,
    name,
    ...described((text) => text.onePathCommand.options[name]),
    min_value: range.least,
    max_value: range.most,
  };
}

/** For the commands that open a table. */
export const TABLE_OPTIONS = {
  rounds: numberOption('rounds', ROUNDS),
  limit: numberOption('limit', LIMIT),
  pace: choiceOption(
    'pace',
    (text) => text.onePathCommand.options.pace,
    PACES,
    (pace, { lobby }) => lobby.paces[pace](TURN_MS[pace]),
  ),
  rules: choiceOption(
    'rules',
    (text) => text.onePathCommand.options.rules,
    PRESET_NAMES,
    (preset, { houseRules }) => houseRules.presets[preset].name,
  ),
};

export function tableOptions(options: Options): TableOptions {
  return {
    rounds: options.integer('rounds'),
    limit: options.integer('limit'),
    pace: options.choice('pace', PACES),
    rules: options.choice('rules', PRESET_NAMES),
  };
}
