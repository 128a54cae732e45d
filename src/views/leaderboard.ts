import { freeNamesake, type Named } from '../names.js';
import type { Leaderboard, Placed } from '../play/leaderboard.js';
import type { Text } from '../text.js';
import { lines, placeMark, plainName, small } from './format.js';
import type { Button } from './screen.js';

interface Player {
  readonly userId: string;
  readonly name: string;
}

/** A line for each entry of a page, with the reader's in bold. Names are text, so nobody is pinged. */
export function entryLines<Entry extends Player>(
  { entries, own }: Leaderboard<Entry>,
  score: (entry: Entry) => string,
): string {
  const listed: Named[] = [];
  const line = (entry: Placed<Entry>): string => {
    const namesake = freeNamesake(entry.name, listed);
    listed.push({ name: entry.name, namesake });
    const name = plainName(entry.name, namesake);
    return `${placeMark(entry.place)} ${entry.userId === own?.userId ? `**${name}**` : name} · ${score(entry)}`;
  };
  return lines(...entries.map(line));
}

/** A page of entries, and then the reader's own place. */
export function leaderboardBody<Entry extends Player>(
  board: Leaderboard<Entry>,
  score: (entry: Entry) => string,
  text: Text,
): string[] {
  const { own, page, pages } = board;
  return [
    lines(entryLines(board, score), pages > 1 && small(text('common-page', { page: page + 1, pages }))),
    own ? `${text('common-your-place', { place: own.place })} · ${score(own)}` : text('common-not-placed'),
  ];
}

export function pageButtons(
  { page, pages }: Pick<Leaderboard<unknown>, 'page' | 'pages'>,
  idOf: (page: number) => string,
  text: Text,
): Button[] {
  if (pages === 1) return [];
  return [
    { id: idOf(Math.max(0, page - 1)), label: text('common-previous'), disabled: page === 0 },
    { id: idOf(page + 1), label: text('common-next'), disabled: page === pages - 1 },
  ];
}
