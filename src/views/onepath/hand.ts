import { type Card, penalty, sorted } from '../../games/onepath/cards.js';
import { matches, type Seat } from '../../games/onepath/round.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { lines, small } from '../format.js';
import { notice } from '../notice.js';
import type { HandPicture } from '../pictures/onepath/picture.js';
import { type Button, COLOURS, MAX_TEXT, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { resumeButton } from './board.js';
import { byGod, callText, cardLabel, costedLabel, GODS, type God, godTitle } from './cards.js';
import { type Choices, choicesOf } from './choices.js';
import { leaveButton, rulesButton, settingsText, startButton } from './lobby.js';
import { logLines } from './log.js';
import { playerName, roundTitle, seatList } from './seats.js';
import { deadlineLine, turnTitle } from './turn.js';

const MAX_LOG_CHARACTERS = 1500;
/** With more cards to choose from, too many pictures would be painted in vain. */
const MAX_PAINTED_AHEAD = 2;

/** Why a player's private screen has nothing more to show, or null while it has. */
export function handEnding({ own, ending, play }: TableView, { hand, lobby }: Text): string | null {
  if (own?.human.presence === 'removed') return hand.removed;
  if (ending) return play ? hand.gameOver : lobby.closed;
  if (!own) return hand.noSeat;
  if (own.human.presence === 'left') return hand.left;
  return play && own.seat !== null && play.outAfter[own.seat] !== null ? hand.outOnPoints : null;
}

/** A player's private screen: a place to wait, and then their hand. */
export function handScreen(table: TableView, text: Text): Screen {
  const { own, play } = table;
  const ending = handEnding(table, text);
  if (ending !== null || !own) return notice(ending ?? text.hand.noSeat);
  if (!play || own.seat === null) return waitingScreen(table, own, text);
  const { round } = play;
  const away = own.human.presence === 'away';
  const onTurn = round.phase.seat === own.seat && play.waitingFor === 'human';
  const choices = onTurn ? choicesOf(table, round, own, text) : null;
  const cards = sorted(table.rules.deck, own.hand);
  const seats = lines(small(roundTitle(table, play.roundNumber, text)), seatList(table, play, text));
  const over = round.phase.kind === 'over';
  const held =
    cards.length > 0
      ? lines(cardList(cards, choices, text), !over && small(text.hand.cost(penalty(table.rules.deck, own.hand))))
      : '';
  const prompt = lines(
    isLastToStay(table, own) && text.hand.lastToStay,
    `### ${title(table, play, own, text)}`,
    away ? text.hand.away : deadlineLine(play, text),
    over ? text.hand.nextRound : promptText(table, play, own, choices, text),
  );
  const room = MAX_TEXT - lines(seats, '\n', held, prompt).length;
  const moves = recentMoves(table, play, own.seat, Math.min(room, MAX_LOG_CHARACTERS), text);
  const names = cards.map((card) => cardLabel(card, text)).join(', ');
  const pictureOf = (shown: readonly Card[]): HandPicture => ({
    kind: 'hand',
    cards: shown,
    language: text.language,
  });
  const likely = choices && choices.playable.length <= MAX_PAINTED_AHEAD ? choices.playable : [];
  const next = likely.map((played) => pictureOf(cards.filter((card) => card !== played)));
  return {
    colour: onTurn ? COLOURS.gold : COLOURS.quiet,
    // A phone shows the foot of a long message, so the table comes first, and the turn stays beside its buttons.
    head: lines(seats, moves && `\n${moves}`),
    picture: { picture: pictureOf(cards), alt: text.hand.alt(cards.length, names), next },
    body: [held, prompt],
    rows: [
      ...(choices?.rows ?? []),
      [away ? resumeButton(table, text.onePath.imBack) : refreshButton(table, text), rulesButton(text)],
    ],
  };
}

/** Discord stops a private screen's updates 15 minutes after its owner's last tap, and this is a tap. */
function refreshButton(table: TableView, { hand }: Text): Button {
  return { id: makeButtonId('resume', { id: table.id }), label: hand.refresh };
}

function waitingScreen(table: TableView, { human }: Own, text: Text): Screen {
  const { hand } = text;
  const starts = !table.play && table.hostId === human.userId && table.players.length >= MIN_SEATS;
  return {
    colour: COLOURS.quiet,
    head: lines(
      table.play ? hand.dealtInNextRound : hand.waiting,
      !table.play && table.players.length < MIN_SEATS && hand.needsRival,
      table.paused && text.onePath.pausedNotice,
      human.overridden && hand.overridden(settingsText(table.settings, text)),
    ),
    rows: [[...(starts ? [startButton(table, text)] : []), refreshButton(table, text), leaveButton(table, text)]],
  };
}

function isLastToStay({ players }: TableView, { human }: Own): boolean {
  const others = players.filter((player) => player.kind === 'human' && player !== human);
  return others.length > 0 && others.every((player) => player.kind === 'human' && player.presence === 'left');
}

function title(table: TableView, play: PlayView, { seat, hand }: Own, text: Text): string {
  const { round, waitingFor } = play;
  if (round.phase.kind === 'over') {
    const winner = playerName(table.players[round.phase.seat], text);
    return hand.length === 0 ? text.hand.wentOut : text.hand.scored(winner, penalty(table.rules.deck, hand));
  }
  if (round.phase.seat !== seat || waitingFor === 'computer') return turnTitle(table, play, text);
  if (waitingFor === 'human') return text.hand.yourTurn;
  const drawing = round.phase.kind === 'playing' && !hand.some((card) => matches(table.rules, round, card));
  return drawing ? text.hand.noMatch : text.hand.onlyMove;
}

function promptText(
  { rules }: TableView,
  { round }: PlayView,
  { naming }: Own,
  choices: Choices | null,
  text: Text,
): string {
  // Only an ordinary turn has to match the Call Card.
  const matching = !choices || (round.phase.kind === 'playing' && !naming);
  return lines(matching && callText(rules.deck, round, text), choices?.says);
}

function cardList(cards: readonly Card[], choices: Choices | null, text: Text): string {
  const entry = (card: Card): string => {
    const marked = choices?.playable.includes(card) && choices.playable.length < cards.length;
    return marked ? `**${costedLabel(card, text)}**` : costedLabel(card, text);
  };
  const heading = (god: God): string => (god === 'abaddon' ? GODS[god].emoji : `${godTitle(god)}:`);
  return lines(...byGod(cards).map((group) => small(`${heading(group.god)} ${group.cards.map(entry).join(', ')}`)));
}

/** All since the player's own last choice, that choice included. The oldest lines give way if there is no room. */
function recentMoves(table: TableView, { log }: PlayView, seat: Seat, room: number, text: Text): string {
  const from = log.findLastIndex(({ event, by }) => event.seat === seat && by === 'player' && event.kind === 'played');
  const told = logLines(table, log.slice(Math.max(0, from)), text).map(small);
  while (told.length > 0 && lines(...told).length > room) told.shift();
  return lines(...told);
}
