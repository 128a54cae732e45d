import type { TopTens } from '../../play/sendero/season.js';
import { lines } from '../format.js';
import type { Text } from '../text/text.js';
import { dailyEntriesText } from './daily-board.js';
import { entriesText, scoreText } from './standings.js';

/** A paragraph for each board that has anyone on it. */
export function senderoTopTens({ relics, survivors, daily }: TopTens, text: Text): string[] {
  const { kinds, survivorsOnly } = text.sendero;
  const scores = (board: TopTens['relics']): string => entriesText(board, (best) => scoreText(best, text));
  const boards = [
    [kinds.rulebook, scores(relics)],
    [`${kinds.rulebook} · ${survivorsOnly}`, scores(survivors)],
    ...daily.map((shown) => [`${kinds.daily} · ${text.daily.tabs[shown.tab]}`, dailyEntriesText(shown, text)]),
  ];
  return boards.flatMap(([title, entries]) => (entries ? lines(`**${title}**`, entries) : []));
}
