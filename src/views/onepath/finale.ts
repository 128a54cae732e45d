import { LEVELS } from '../../games/onepath/baseline.js';
import { MOST_MOVES } from '../../games/onepath/rules.js';
import { isQuickGame } from '../../play/home.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import type { Standing, Standings } from '../../play/onepath/standings.js';
import type { Ending, EndReason } from '../../play/onepath/table.js';
import type { TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { seatEmoji } from '../emojis.js';
import { change, channelLink, facts, lines, placeMark, small } from '../format.js';
import { notice } from '../notice.js';
import type { FinalePicture } from '../pictures/picture.js';
import { type Button, button, COLOURS, chunks, row, type Screen } from '../screen.js';
import { tableTitle } from './board.js';
import { playerName, playerTitle, scoresButton } from './buttons.js';
import { houseRulesLine } from './house-rules.js';
import { roundScreen } from './scores.js';

/** A removed player wins nothing, though the computer that took their seat can. */
function winnerName({ player, reason }: Standing, text: Text): string {
  const name = playerName(player, text);
  return reason === 'removed' ? text('result-stand-in', { name }) : name;
}

/** Who won, in one line. */
export function winnerLine({ winners, scored, handsDecide, isVoid }: Standings, text: Text): string {
  if (handsDecide) return text('result-hands-decide');
  if (!scored) return text('result-no-score');
  if (winners.length === 0) return text(isVoid ? 'result-void' : 'result-no-winner');
  const names = winners.map((winner) => winnerName(winner, text));
  return `🏆 ${text('result-won', { names, winners: names.length })}`;
}

/** Why a game stopped short, or null if it was played out or the line above has said why. */
function endingLine(reason: EndReason, { rows, handsDecide }: Standings, text: Text): string | null {
  if (reason === 'played-out' || handsDecide) return null;
  const humans = rows.filter(({ player }) => player.kind === 'human');
  const [lone, other] = humans;
  if (reason === 'deserted' && lone?.reason === 'left' && !other)
    return text('result-left', { name: playerName(lone.player, text) });
  const outOnPoints = humans.some((row) => row.reason === 'out');
  return reason === 'deserted' && outOnPoints
    ? text('result-humans-out')
    : text(`result-ended-early-${reason}`, { mostMoves: MOST_MOVES });
}

/** A line for each place, with its reason and any change of rating. */
function placeLines({ rows, scored, handsDecide }: Standings, text: Text): string {
  const placed = scored || handsDecide;
  const line = ({ seat, player, place, total, reason, outAfter, rating }: Standing): string => {
    // A human's reason follows, so only a computer needs its title.
    const name = (player.kind === 'computer' ? playerTitle : playerName)(player, text);
    return facts(
      `${placed ? `${placeMark(place)} ${seatEmoji(seat)}` : '▫️'} ${name}`,
      placed && text('table-points', { points: total }),
      reason === 'out' ? text('result-out-after', { round: outAfter ?? 0 }) : reason && text(`result-reason-${reason}`),
      rating && text('careers-rating', { rating: rating.after, change: change(rating.after - rating.before) }),
    );
  };
  const heldBack = rows.some(({ rating }) => rating && rating.before === rating.after);
  return lines(...rows.map(line), heldBack && small(text('careers-no-gain')));
}

/** All that is told of a game that has ended. */
export interface Result {
  readonly ending: Ending;
  readonly standings: Standings;
  readonly rounds: FinalePicture['rounds'];
}

function runningScore({ kind, players }: TableView, text: Text): string | null {
  if (kind.name !== 'challenge' || !kind.wins) return null;
  const side = (wins: number, seat: number): [number, string] => [wins, playerName(players[seat], text)];
  const [[firstWins, first] = [0, ''], [secondWins, second] = [0, '']] = kind.wins
    .map(side)
    .toSorted(([a], [b]) => b - a);
  return text('challenge-score', { first, second, firstWins, secondWins });
}

function resultScreen(table: TableView, { ending, standings, rounds }: Result, text: Text): Screen {
  const { end } = table.settings;
  const winners = standings.winners.map(({ seat }) => seat);
  const picture: FinalePicture = {
    kind: 'finale',
    rounds,
    winners,
    names: standings.winners.flatMap(({ player, reason }) => (reason === 'removed' ? [] : player.name)),
    limit: 'limit' in end ? end.limit : null,
    language: text.language,
  };
  const bySeat = standings.rows.map(
    ({ seat }) => `${seatEmoji(seat)} ${rounds.map((round) => round[seat] ?? '–').join(', ')}`,
  );
  const houseRules = isQuickGame(table) ? text('quick-label') : houseRulesLine(table.settings.rules, text);
  return {
    colour: standings.scored ? COLOURS.gold : COLOURS.quiet,
    head: small(`${table.kind.name === 'solo' ? 'One Path Ends' : tableTitle(table)} · ${text('scores-standings')}`),
    ...(rounds.length > 0 && { picture: { picture, alt: text('scores-finale-alt', { rounds: bySeat.join('; ') }) } }),
    body: [
      lines(
        `### ${winnerLine(standings, text)}`,
        endingLine(ending.reason, standings, text),
        placeLines(standings, text),
        runningScore(table, text),
        small(houseRules),
      ),
    ],
  };
}

/** What a player may want after a quick game: the rulebook's, or stronger rivals. */
function stepsUp({ players }: TableView, text: Text): Button[] {
  const level = players.find((player) => player.kind === 'computer')?.level ?? 'normal';
  const harder = LEVELS[LEVELS.indexOf(level) + 1];
  const full = button(text('home-full-game'), 'full-game', { detail: level });
  return harder ? [full, button(text('quick-harder'), 'quick-game', { detail: harder })] : [full];
}

function playOn({ id, kind }: TableView, text: Text): Button {
  if (kind.name === 'solo') return button(text('scores-play-again'), 'solo-again', { id, style: 'main' });
  if (kind.name === 'night') return button(text('night-what-next'), 'night-news', { id: kind.nightId, style: 'main' });
  return button(text('scores-rematch'), 'rematch', { id, style: 'main' });
}

/** The one message that a finished game leaves. */
export function finaleScreen(table: TableView, result: Result, text: Text): Screen {
  const { id, kind } = table;
  const buttons = row(
    playOn(table, text),
    kind.name === 'solo' && button(text('common-share'), 'solo-share', { id }),
    button(text('review-button'), 'table-review', { id }),
    ...(isQuickGame(table) ? stepsUp(table, text) : []),
    button(text('hand-more'), 'finale-more', { id }),
  );
  return { ...resultScreen(table, result, text), rows: chunks(buttons, buttons.length > 4 ? 3 : 4) };
}

/** A solo game's finale, for the channel. */
export function sharedFinaleScreen(table: TableView, result: Result, text: Text): Screen {
  const screen = resultScreen(table, result, text);
  const body = [...(screen.body ?? []), small(text('scores-try-solo'))];
  return { ...screen, body, rows: [scoresButton(table, text)] };
}

/** The message that a table's thread hangs on, once the game has ended. */
export function homeResultScreen(table: TableView, standings: Standings, text: Text): Screen {
  const title = table.threadId ? channelLink(tableTitle(table), table.scope, table.threadId) : tableTitle(table);
  return { colour: COLOURS.gold, head: lines(`**${title}**`, winnerLine(standings, text)) };
}

/** A hand that has no more to play. If a round's score ended its part, that round stays to be read. */
export function lastHandScreen(table: TableView, scored: ScoredRound | null, why: string, text: Text): Screen {
  return { ...(scored ? roundScreen(table, scored, why, text) : notice(why)), rows: [scoresButton(table, text)] };
}
