import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord-api-types/v10';
import type { Options } from '../../src/discord/incoming/command.js';
import { described, translations } from '../../src/discord/incoming/definition.js';
import { PRESET_NAMES } from '../../src/games/onepath/rules.js';
import type { TableOptions } from '../../src/play/onepath/options.js';
import { LIMIT, PACES, ROUNDS, TURN_MS } from '../../src/play/onepath/settings.js';
import { TEXTS, type Text } from '../../src/views/text/text.js';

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

function choiceOption<Value extends string>(
  name: 'pace' | 'rules',
  values: readonly Value[],
  label: (value: Value, text: Text) => string,
): APIApplicationCommandBasicOption {
  return {
    type: ApplicationCommandOptionType.String,
    name,
    ...described((text) => text.onePathCommand.options[name]),
    choices: values.map((value) => ({
      name: label(value, TEXTS.en),
      name_localizations: translations((text) => label(value, text)),
      value,
    })),
  };
}

/** For the commands that open a table. */
export const TABLE_OPTIONS = {
  rounds: numberOption('rounds', ROUNDS),
  limit: numberOption('limit', LIMIT),
  pace: choiceOption('pace', PACES, (pace, { lobby }) => lobby.paces[pace](TURN_MS[pace])),
  rules: choiceOption('rules', PRESET_NAMES, (preset, { houseRules }) => houseRules.presets[preset].name),
};

export function tableOptions(options: Options): TableOptions {
  return {
    rounds: options.integer('rounds'),
    limit: options.integer('limit'),
    pace: options.choice('pace', PACES),
    rules: options.choice('rules', PRESET_NAMES),
  };
}
