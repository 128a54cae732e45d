import { LEVELS } from '../../games/onepath/baseline.js';
import type { Leaderboard, Placed } from '../../play/leaderboard.js';
import type { Career, Rated } from '../../play/onepath/careers.js';
import { makeButtonId } from '../button-id.js';
import { lines, plainName, small } from '../format.js';
import { leaderboardBody, pageButtons } from '../leaderboard.js';
import { COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';

export function ratingsScreen(board: Leaderboard<Rated>, text: Text): Screen {
  const entries = leaderboardBody(board, (entry) => `**${entry.rating}** · ${text.careers.tally(entry)}`, text);
  return {
    colour: COLOURS.onePath,
    head: lines(small('One Path Ends'), `### ${text.common.leaderboard}`),
    body: [...(board.entries.length > 0 ? entries : [text.careers.nobodyRated]), small(text.careers.whatIsRated)],
    rows: [pageButtons(board, (page) => makeButtonId('ratings-page', { id: page }), text)],
  };
}

export function careerScreen(name: string, career: Career, rated: Placed<Rated> | null, text: Text): Screen {
  const head = lines(small('One Path Ends'), `### ${plainName(name)}`);
  if (career.all.games === 0) return { colour: COLOURS.onePath, head, body: [text.careers.noGames] };
  const against = LEVELS.map(
    (level) => `🤖 ${text.careers.against(text.seats.levels[level])}: ${text.careers.tally(career.against[level])}`,
  );
  const figures = lines(
    `**${text.careers.tally(career.all)}**`,
    career.rounds > 0 && text.careers.meanPoints(career.points / career.rounds),
    rated
      ? `${text.careers.rated(rated.rating, rated.place)}\n${text.careers.againstHumans}: ${text.careers.tally(rated)}`
      : text.careers.unrated,
  );
  return { colour: COLOURS.onePath, head, body: [figures, lines(...against)] };
}
