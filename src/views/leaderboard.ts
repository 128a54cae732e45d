import { freeNamesake, type Named } from '../names.js';
import type { Leaderboard, Placed } from '../play/leaderboard.js';
import type { Text } from '../text.js';
import { lines, placeMark, plainName, small } from './format.js';
import type { Button } from './screen.js';

interface Player {
  readonly userId: string;
  readonly name: string;
}

/** An entry of any kind of board, with its score in words. */
type Line = Placed<Player & { readonly score: string }>;
export type Scores = Leaderboard<Line>;

export function scored<Entry extends Player>(board: Leaderboard<Entry>, words: (entry: Entry) => string): Scores {
  const withScore = (entry: Placed<Entry>): Line => ({ ...entry, score: words(entry) });
  return { ...board, entries: board.entries.map(withScore), own: board.own && withScore(board.own) };
}

/** A line for each entry, with the reader's in bold. Names are text, so nobody is pinged. */
export function entryLines(entries: readonly Line[], readerId?: string): string {
  const listed: Named[] = [];
  const line = ({ userId, name, place, score }: Line): string => {
    const namesake = freeNamesake(name, listed);
    listed.push({ name, namesake });
    const shown = plainName(name, namesake);
    return `${placeMark(place)} ${userId === readerId ? `**${shown}**` : shown} · ${score}`;
  };
  return lines(...entries.map(line));
}

/** A page of entries, and then the reader's own place. */
export function leaderboardBody({ entries, own, page, pages }: Scores, text: Text): string[] {
  return [
    lines(entryLines(entries, own?.userId), pages > 1 && small(text('common-page', { page: page + 1, pages }))),
    own ? `${text('common-your-place', { place: own.place })} · ${own.score}` : text('common-not-placed'),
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
