import { LEVELS } from '../../games/onepath/baseline.js';
import type { Leaderboard, Placed } from '../../play/leaderboard.js';
import type { Career, Rated } from '../../play/onepath/careers.js';
import { makeButtonId } from '../button-id.js';
import { lines, plainName, small } from '../format.js';
import { leaderboardBody, pageButtons } from '../leaderboard.js';
import { COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';

export function ratingsScreen(board: Leaderboard<Rated>, text: Text): Screen {
  const { scores } = text;
  const entries = leaderboardBody(board, (entry) => `**${entry.rating}** · ${scores.tally(entry)}`, text);
  return {
    colour: COLOURS.onePath,
    head: lines(small('One Path Ends'), `### ${text.common.leaderboard}`),
    body: [...(board.entries.length > 0 ? entries : [scores.nobodyRated]), small(scores.whatIsRated)],
    rows: [pageButtons(board, (page) => makeButtonId('ratings-page', { id: page }), text)],
  };
}

export function careerScreen(name: string, career: Career, rated: Placed<Rated> | null, text: Text): Screen {
  const { scores, onePath } = text;
  const head = lines(small('One Path Ends'), `### ${plainName(name)}`);
  if (career.all.games === 0) return { colour: COLOURS.onePath, head, body: [scores.noGames] };
  const against = LEVELS.map(
    (level) => `🤖 ${scores.against(onePath.levels[level])}: ${scores.tally(career.against[level])}`,
  );
  const figures = lines(
    `**${scores.tally(career.all)}**`,
    career.rounds > 0 && scores.meanPoints(career.points / career.rounds),
    rated
      ? `${scores.rated(rated.rating, rated.place)}\n${scores.againstHumans}: ${scores.tally(rated)}`
      : scores.unrated,
  );
  return { colour: COLOURS.onePath, head, body: [figures, lines(...against)] };
}
