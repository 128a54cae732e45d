import { cardOf } from '../../games/onepath/cards.js';
import { isLastRound } from '../../games/onepath/game.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { lines, small } from '../format.js';
import { type Button, COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { callText, cardLabel, GODS } from './cards.js';
import { joinButton, rulesButton } from './lobby.js';
import { logLines } from './log.js';
import { playerName, roundTitle, seatList } from './seats.js';
import { deadlineLine, turnTitle } from './turn.js';

const MOVES_SHOWN = 4;

function handButton({ id }: TableView, { onePath }: Text): Button {
  return { id: makeButtonId('hand', { id }), label: onePath.myHand, style: 'main' };
}

export function resumeButton({ id }: TableView, label: string): Button {
  return { id: makeButtonId('resume', { id }), label, style: 'good' };
}

export function boardScreen(table: TableView, play: PlayView, text: Text): Screen {
  const { onePath, language } = text;
  const { round } = play;
  const call = round.discardPile.at(-1);
  const card = call ? cardOf(table.rules.deck, call) : null;
  const { kind } = round.phase;
  const latecomers = table.latecomers.map((human) => playerName(human, text));
  return {
    colour: round.suit ? GODS[round.suit].colour : COLOURS.onePath,
    head: lines(
      small(roundTitle(table, play.roundNumber, text)),
      `### ${turnTitle(table, play, text)}`,
      (kind === 'resurrecting' || kind === 'second-card') && onePath.choosing[kind],
      deadlineLine(play, text),
    ),
    picture: {
      picture: { kind: 'call', card, suit: round.suit, language },
      alt: card && round.suit ? onePath.callAlt(cardLabel(card, text), GODS[round.suit].name) : onePath.anyCardOpens,
    },
    body: [
      callText(table.rules.deck, round, text),
      lines(seatList(table, play, text), latecomers.length > 0 && small(onePath.nextRoundJoins(latecomers.join(', ')))),
      lines(...logLines(table, play.log, text).slice(-MOVES_SHOWN).map(small)),
    ],
    rows: [boardButtons(table, play, text)],
  };
}

function boardButtons(table: TableView, { roundNumber }: PlayView, text: Text): Button[] {
  const { id, locked, players, shared, settings } = table;
  const { onePath } = text;
  const buttons = [handButton(table, text)];
  if (players.some((player) => player.kind === 'human' && player.presence === 'away')) {
    buttons.push(resumeButton(table, onePath.imBack));
  }
  if (shared) {
    // Join stays when it would be refused, so that a latecomer is told why.
    buttons.push(joinButton(table, text));
    const lockId = makeButtonId(locked ? 'unlock' : 'lock', { id, detail: String(roundNumber) });
    const lock = { id: lockId, label: locked ? text.seats.unlock : text.seats.lock };
    if (!isLastRound({ end: settings.end, roundNumber })) buttons.push(lock);
  }
  return [...buttons, rulesButton(text)];
}

export function reminderScreen(table: TableView, play: PlayView, userId: string, text: Text): Screen {
  return {
    colour: COLOURS.gold,
    head: lines(text.onePath.reminder(`<@${userId}>`), deadlineLine(play, text)),
    rows: [[handButton(table, text)]],
    ping: [userId],
  };
}

export function pausedScreen(table: TableView, text: Text): Screen {
  return { colour: COLOURS.quiet, head: text.onePath.pausedNotice, rows: [[resumeButton(table, text.onePath.resume)]] };
}
