import { isLastRound } from '../../games/onepath/game.js';
import type { Seat } from '../../games/onepath/round.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import { type Human, type Player, traitsOf } from '../../play/onepath/table.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { lines, small } from '../format.js';
import { type Button, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { championMark } from '../server/champions.js';
import { handButton, playerName, playerTitle, resumeButton, scoresButton } from './buttons.js';
import { cardLabel, cardTitle, GODS } from './cards.js';
import { inRows } from './choices.js';
import { joinButton, rulesButton } from './lobby.js';
import { briefLog, sinceOwnChoice } from './log.js';
import { byScore, scoreLine, wentOut } from './scores.js';
import { callCard, matchLine, roundTitle, turnTitle, withClock } from './turn.js';

const MOVES_SHOWN = 3;

export function tableTitle({ name }: TableView): string {
  return `One Path Ends · ${name}`;
}

/** `scored` is the round, once it is over. */
export function boardScreen(table: TableView, play: PlayView, scored: ScoredRound | null, text: Text): Screen {
  const { round } = play;
  const latecomers = table.latecomers.map((human) => playerName(human, text));
  const moves = briefLog(table, sinceOwnChoice(play.log, null, MOVES_SHOWN), text).join(' · ');
  const card = callCard(table, play);
  const state = scored
    ? lines(`**${wentOut(table, scored, text)}**`, table.paused && text('table-paused'), card && cardTitle(card, text))
    : lines(
        withClock(`**${turnTitle(table, play, text)}**`, play, text),
        matchLine(table, play, text),
        card && small(text('table-call-card', { card: cardTitle(card, text) })),
      );
  const seats = scored
    ? lines(
        ...byScore(table, scored).map(({ seat }) => scoreLine(table, scored, seat, text) + hostMark(table, seat, text)),
      )
    : seatList(table, play, text);
  const alt =
    card && round.suit ? text('table-call-alt', { card: cardLabel(card, text), suit: GODS[round.suit].name }) : null;
  return {
    colour: round.suit ? GODS[round.suit].colour : COLOURS.onePath,
    head: small(`${tableTitle(table)} · ${roundTitle(table, play.roundNumber, text)}`),
    picture: {
      picture: { kind: 'table', callCard: card, suit: round.suit, language: text.language },
      alt: alt ?? text('table-any-card-opens'),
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
  const hosts = player?.kind === 'human' && player.userId !== null && player.userId === hostId;
  const hasGuests = shared && players.some((other) => other.kind === 'human' && other !== player);
  return hosts && hasGuests ? ` · 👑 ${text('table-host')}` : '';
}

/** One line a seat, in seat order, then the direction and the Draw Pile. */
export function seatList(table: TableView, { round, totals, roundsScored }: PlayView, text: Text): string {
  const line = (player: Player, seat: Seat): string => {
    const title = playerTitle(player, text) + championMark(table, player);
    const host = hostMark(table, seat, text);
    const total = roundsScored > 0 ? ` · ${text('table-points', { points: totals[seat] ?? 0 })}` : '';
    if (!round.seats.includes(seat)) return `▫️ ${title} · ${text('table-out')}${total}`;
    const size = round.handSizes[seat] ?? 0;
    const cards = size === 1 ? `⚠️ **${text('table-last-card')}**` : text('table-cards', { cards: size });
    const onTurn = seat === round.phase.seat && round.phase.kind !== 'over';
    return `${onTurn ? `▶️ **${title}**` : `▫️ ${title}`} · ${cards}${total}${host}`;
  };
  const direction = round.seats.length > 2 && (round.clockwise ? text('table-clockwise') : text('table-anticlockwise'));
  return lines(
    ...table.players.map(line),
    small([direction, text('table-draw-pile', { cards: round.drawPileSize })].filter(Boolean).join(' · ')),
  );
}

function boardButtons(table: TableView, { roundNumber }: PlayView, text: Text): Button[] {
  const { id, locked, players, shared, settings } = table;
  if (table.ending) return scoresButton(table, text);
  const buttons = [handButton(table, text)];
  if (players.some((player) => player.kind === 'human' && player.presence === 'away')) {
    buttons.push(resumeButton(table, text('table-im-back')));
  }
  buttons.push(...scoresButton(table, text));
  if (shared && traitsOf(table).joinable) {
    // Join stays when it would be refused, so that a latecomer is told why.
    buttons.push(joinButton(table, text));
    const lock = {
      id: makeButtonId(locked ? 'unlock' : 'lock', { id }),
      label: locked ? text('seats-unlock') : text('seats-lock'),
    };
    if (!isLastRound({ end: settings.end, roundNumber })) buttons.push(lock);
  }
  return [...buttons, rulesButton(text, id)];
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
    player.kind === 'human' && player.presence === 'here' && player.extraTime;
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
