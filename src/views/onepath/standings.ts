import { LEVELS } from '../../games/onepath/baseline.js';
import type { Leaderboard, Placed } from '../../play/leaderboard.js';
import type { Career, Rated } from '../../play/onepath/ratings.js';
import type { TitleKind } from '../../play/server/boards.js';
import type { Text } from '../../text.js';
import { lines, plainName, small, titled } from '../format.js';
import { entryLines, leaderboardBody, pageButtons, type Scores, scored } from '../leaderboard.js';
import { button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { titlesLine } from '../server/champions.js';

export interface Figures {
  readonly userId: string;
  readonly name: string;
  readonly titles: readonly TitleKind[];
  readonly career: Career;
  readonly rated: Placed<Rated> | null;
}

function headed(title: string): Screen {
  return { colour: COLOURS.onePath, head: titled('One Path Ends', title) };
}

function ratings(board: Leaderboard<Rated>, text: Text): Scores {
  return scored(board, ({ rating, games }) => `**${rating}** · ${text('careers-games', { games })}`);
}

export function ratingsScreen(board: Leaderboard<Rated>, inServer: boolean, text: Text): Screen {
  const screen = headed(text('common-leaderboard'));
  if (!inServer) return { ...screen, body: [text('careers-not-in-dms')] };
  if (board.entries.length === 0)
    return { ...screen, body: [text('careers-nobody-rated'), small(text('careers-what-is-rated'))] };
  const share = button(text('common-share'), 'ratings-share', { id: board.page });
  return {
    ...screen,
    body: [...leaderboardBody(ratings(board, text), text), small(text('careers-what-is-rated'))],
    rows: [[...pageButtons(board, (page) => makeButtonId('ratings-page', { id: page }), text), share]],
  };
}

export function sharedRatingsScreen(board: Leaderboard<Rated>, text: Text): Screen {
  return { ...headed(text('common-leaderboard')), body: [entryLines(ratings(board, text).entries)] };
}

/** The top ten at the end of a season, or nothing if nobody was rated. */
export function finalRatingsText(board: Leaderboard<Rated>, text: Text): string {
  return board.entries.length > 0 ? lines('**One Path Ends**', entryLines(ratings(board, text).entries)) : '';
}

export function sharedCareerScreen({ name, titles, career, rated }: Figures, text: Text): Screen {
  const screen = headed(plainName(name));
  if (career.all.games === 0) return { ...screen, body: [text('careers-no-games'), titlesLine(titles, text)] };
  const overall = lines(
    `**${text('careers-tally', career.all)}**`,
    career.rounds > 0 && text('careers-mean-points', { mean: career.points / career.rounds }),
  );
  const humans = lines(
    rated
      ? text('careers-rated', { rating: rated.rating, place: rated.place })
      : text(career.rated.games > 0 ? 'careers-rating-cleared' : 'careers-unrated'),
    career.rated.games > 0 && text('careers-best-human', career.rated),
  );
  const computers = LEVELS.map((level) => {
    const tally = career.against[level];
    return tally?.games ? `🤖 ${text('careers-ahead-of', { ...tally, level: text(`level-${level}`) })}` : null;
  });
  return { ...screen, body: [overall, humans, lines(...computers), titlesLine(titles, text)] };
}

export function careerScreen(figures: Figures, inServer: boolean, text: Text): Screen {
  const share = button(text('common-share'), 'career-share', { detail: figures.userId });
  return { ...sharedCareerScreen(figures, text), rows: inServer && figures.career.all.games > 0 ? [[share]] : [] };
}
