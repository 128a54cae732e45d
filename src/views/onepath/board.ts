import { isLastRound } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import { type Human, isHuman, type Player, traitsOf } from '../../play/onepath/table.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { facts, lines, small } from '../format.js';
import { type Button, button, COLOURS, inRows, row, type Screen } from '../screen.js';
import { championMark } from '../server/champions.js';
import { handButton, playerName, playerTitle, resumeButton, scoresButton } from './buttons.js';
import { cardTitle, GOD_COLOURS } from './cards.js';
import { joinButton, rulesButton } from './lobby.js';
import { briefLog, sinceOwnChoice } from './log.js';
import { byScore, scoreLine, wentOut } from './scores.js';
import { callAlt, callCard, matchLine, roundTitle, turnTitle, withClock } from './turn.js';

const MOVES_SHOWN = 3;

export function tableTitle({ name }: TableView): string {
  return `One Path Ends · ${name}`;
}

/** `scored` is the round, once it is over. */
export function boardScreen(table: TableView, play: PlayView, scored: ScoredRound | null, text: Text): Screen {
  const { round } = play;
  const latecomers = table.latecomers.map((human) => playerName(human, text));
  const moves = facts(...briefLog(table, sinceOwnChoice(play.log, null, MOVES_SHOWN), text));
  const card = callCard(table, play);
  const state = scored
    ? lines(`**${wentOut(table, scored, text)}**`, table.paused && text('table-paused'), card && cardTitle(card, text))
    : lines(
        withClock(`**${turnTitle(table, play, text)}**`, play, text),
        matchLine(table, play, text),
        card && small(text('table-call-card', { card: cardTitle(card, text) })),
      );
  const seats = scored ? scoreList(table, scored, text) : seatList(table, play, text);
  return {
    colour: round.suit ? GOD_COLOURS[round.suit] : COLOURS.onePath,
    head: small(facts(tableTitle(table), roundTitle(table, play.roundNumber, text))),
    picture: {
      picture: { kind: 'table', callCard: card, suit: round.suit, language: text.language },
      alt: card && round.suit ? callAlt(card, round.suit, text) : text('table-any-card-opens'),
    },
    body: [
      state,
      lines(seats, latecomers.length > 0 && small(text('table-next-round-joins', { names: latecomers.join(', ') }))),
      small(moves || text('table-setting')),
    ],
    rows: inRows(boardButtons(table, play, text)),
  };
}

/** The crown means something only while there are other humans to host. */
function hostMark({ shared, players, hostId }: TableView, seat: Seat, text: Text): string {
  const player = players[seat];
  const hosts = isHuman(player) && player.userId !== null && player.userId === hostId;
  const hasGuests = shared && players.some((other) => isHuman(other) && other !== player);
  return hosts && hasGuests ? `👑 ${text('table-host')}` : '';
}

function scoreList(table: TableView, scored: ScoredRound, text: Text): string {
  const line = (seat: Seat): string => facts(scoreLine(table, scored, seat, text), hostMark(table, seat, text));
  return lines(...byScore(table, scored).map(({ seat }) => line(seat)));
}

/** One line a seat, in seat order, then the direction and the Draw Pile. */
export function seatList(table: TableView, { round, totals, roundsScored }: PlayView, text: Text): string {
  const line = (player: Player, seat: Seat): string => {
    const title = playerTitle(player, text) + championMark(table, player);
    const total = roundsScored > 0 && text('table-points', { points: totals[seat] ?? 0 });
    if (!round.seats.includes(seat)) return facts(`▫️ ${title}`, text('table-out'), total);
    const size = round.handSizes[seat] ?? 0;
    const cards = size === 1 ? `⚠️ **${text('table-last-card')}**` : text('table-cards', { cards: size });
    const onTurn = seat === round.phase.seat && round.phase.kind !== 'over';
    return facts(onTurn ? `▶️ **${title}**` : `▫️ ${title}`, cards, total, hostMark(table, seat, text));
  };
  const direction = round.seats.length > 2 && (round.clockwise ? text('table-clockwise') : text('table-anticlockwise'));
  return lines(
    ...table.players.map(line),
    small(facts(direction, text('table-draw-pile', { cards: round.drawPileSize }))),
  );
}

function boardButtons(table: TableView, { roundNumber }: PlayView, text: Text): Button[] {
  const { id, locked, players, shared, settings } = table;
  if (table.ending) return scoresButton(table, text);
  const someoneIsAway = players.some((player) => isHuman(player) && player.presence === 'away');
  const joinable = shared && traitsOf(table).joinable;
  const lock = locked ? 'unlock' : 'lock';
  return row(
    handButton(table, text),
    someoneIsAway && resumeButton(table, text('table-im-back')),
    ...scoresButton(table, text),
    // Join stays when it would be refused, so that a latecomer is told why.
    joinable && joinButton(table, text),
    joinable && !isLastRound({ end: settings.end, roundNumber }) && button(text(`seats-${lock}`), lock, { id }),
    rulesButton(text, id),
  );
}

/** The message that a table's thread hangs on, while the game goes on. */
export function homeScreen(table: TableView, text: Text): Screen {
  const { threadId, players } = table;
  const where = threadId ? text('table-playing-in', { thread: `<#${threadId}>` }) : text('table-making-thread');
  return {
    colour: COLOURS.onePath,
    head: lines(`**${tableTitle(table)}**`, small(players.map((player) => playerName(player, text)).join(', ')), where),
  };
}

function mentioning(
  userIds: readonly string[],
  words: (mentions: string) => string,
  table: TableView,
  text: Text,
): Screen {
  const head = words(userIds.map((userId) => `<@${userId}>`).join(' '));
  return { colour: COLOURS.gold, head, rows: [[handButton(table, text)]], ping: userIds };
}

/** Null once everyone who was called has come, or has had their turn. */
export function arrivalScreen(table: TableView, play: PlayView, text: Text): Screen | null {
  const awaited = (player: Player): player is Human =>
    isHuman(player) && player.presence === 'here' && player.extraTime;
  const userIds = table.players.filter(awaited).flatMap(({ userId }) => userId ?? []);
  if (table.ending || play.roundsScored > 0 || userIds.length === 0) return null;
  return mentioning(userIds, (mentions) => text('table-arrival', { mentions, table: table.name }), table, text);
}

export function reminderScreen(table: TableView, play: PlayView, userId: string, text: Text): Screen {
  return mentioning([userId], (mention) => withClock(text('table-reminder', { mention }), play, text), table, text);
}

export function pausedScreen(table: TableView, text: Text): Screen {
  return {
    colour: COLOURS.quiet,
    head: text('table-paused-notice'),
    rows: [[resumeButton(table, text('table-resume'))]],
  };
}
