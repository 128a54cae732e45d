import { InvalidArgumentError } from 'commander';
import {
  differences,
  HAND_SIZES,
  type HouseRules,
  PRESET_NAMES,
  PRESETS,
  SWITCHES,
} from '../../games/onepath/rules.js';
import { quoted } from '../../games/record-fields.js';

/** Reads a preset, a list such as `handSize=5,playDrawn`, or a preset and then changes to it. */
export function parseRules(text: string): HouseRules {
  const items = text.split(',').filter((item) => item.trim() !== '');
  let house = PRESETS.rulebook;
  for (const [index, item] of items.entries()) {
    const [word = '', value = 'true'] = item
      .toLowerCase()
      .split(/=(.*)/)
      .map((part) => part.trim());
    const preset = PRESET_NAMES.find((name) => name === item.trim().toLowerCase());
    const key = SWITCHES.find((name) => name.toLowerCase() === word);
    if (preset && index > 0) throw new InvalidArgumentError(`A preset must come first, as in ${preset},mayDraw.`);
    if (preset) house = PRESETS[preset];
    else if (key) house = { ...house, [key]: parseSwitch(key, value) };
    else if (word === 'handsize') house = { ...house, handSize: parseHandSize(value) };
    else {
      const known = [...PRESET_NAMES, 'handSize=N', ...SWITCHES];
      throw new InvalidArgumentError(`${quoted(item.trim())} is not one of ${known.join(', ')}.`);
    }
  }
  return house;
}

function parseSwitch(key: string, value: string): boolean {
  if (value === 'true' || value === 'on') return true;
  if (value === 'false' || value === 'off') return false;
  throw new InvalidArgumentError(`${key} must stand alone, or be =on or =off.`);
}

function parseHandSize(value: string): number {
  const { least, most } = HAND_SIZES;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new InvalidArgumentError(`handSize must be from ${least} to ${most}, as in handSize=5.`);
}

/** What differs from the rulebook, as `parseRules` reads it. Empty if nothing does. */
export function rulesText(house: HouseRules): string {
  return Object.entries(differences(house))
    .map(([key, value]) => (value === true ? key : `${key}=${value}`))
    .join(', ');
}
