import type { TopTens } from '../../play/sendero/season.js';
import { lines } from '../format.js';
import type { Text } from '../text/text.js';
import { dailyEntriesText } from './daily-board.js';
import { entriesText, scoreText } from './standings.js';

/** A paragraph for each board that has anyone on it. */
export function senderoTopTens({ relics, daily }: TopTens, text: Text): string[] {
  const paragraph = (title: string, entries: string): string[] => (entries ? [lines(`**${title}**`, entries)] : []);
  return [
    ...paragraph(
      text.sendero.kinds.rulebook,
      entriesText(relics, (best) => scoreText(best, text), text),
    ),
    ...daily.flatMap((shown) =>
      paragraph(`${text.sendero.kinds.daily} · ${text.daily.tabs[shown.tab]}`, dailyEntriesText(shown, text)),
    ),
  ];
}
