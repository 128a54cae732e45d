import type { TopTens } from '../../play/sendero/season.js';
import { lines, placeMark, plainName } from '../format.js';
import type { Text } from '../text/text.js';

/** A paragraph for each board that has anyone on it. */
export function senderoTopTens({ relics }: TopTens, text: Text): string[] {
  const entries = relics.entries.map(
    (entry) => `${placeMark(entry.place)} ${plainName(entry.name)} · ${text.sendero.relics(entry.relics)}`,
  );
  return entries.length > 0 ? [lines('**El Sendero del Norte**', ...entries)] : [];
}
