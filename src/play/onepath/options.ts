import { PRESETS, type Preset, presetOf } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';
import { Refusal } from '../refusal.js';
import { serverSettings } from '../server/settings.js';
import { type Pace, ROUNDS, type Settings } from './settings.js';

/** The options of a command that opens a table. One that was not given is null or left out. */
export interface TableOptions {
  readonly rounds?: number | null;
  readonly limit?: number | null;
  readonly pace?: Pace | null;
  readonly rules?: Preset | null;
}

/** What was asked for, or else the server's defaults, or else the game's. */
export function settingsFor(store: Store, scope: string, asked: TableOptions): Settings {
  const { rounds, limit } = asked;
  if (rounds && limit) throw new Refusal('rounds-and-limit');
  const defaults = serverSettings(store, scope);
  const pace = asked.pace ?? defaults.pace ?? 'normal';
  const usualEnd = defaults.end ?? { rounds: pace === 'slow' ? 1 : ROUNDS.usual };
  const end = rounds ? { rounds } : limit ? { limit } : usualEnd;
  const { house, deck } = defaults.rules;
  return { end, pace, rules: { house: asked.rules ? PRESETS[asked.rules] : house, deck } };
}

/** Whether a lobby's settings differ from any option that was given. */
export function overrides({ end, pace, rules }: Settings, asked: TableOptions): boolean {
  const granted: TableOptions = { ...end, pace, rules: presetOf(rules.house) };
  return (['rounds', 'limit', 'pace', 'rules'] as const).some((key) => asked[key] && asked[key] !== granted[key]);
}
