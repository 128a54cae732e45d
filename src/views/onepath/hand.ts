import { type Card, type CardId, cardOf, penalty, sorted } from '../../games/onepath/cards.js';
import { legalMoves, type Seat } from '../../games/onepath/round.js';
import type { Move } from '../../games/onepath/rules.js';
import { isQuickGame } from '../../play/home.js';
import { lastChoice } from '../../play/onepath/log.js';
import { isHuman } from '../../play/onepath/table.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { GOD_NAMES, nameOfCard } from '../card-names.js';
import { fitsOneLine, fullOrBrief, latestThatFit, roomTaken } from '../fitting.js';
import { facts, lines, small } from '../format.js';
import { type Button, button, COLOURS, MAX_ALT, MAX_TEXT, row, type Screen } from '../screen.js';
import { moreButton, resumeButton } from './buttons.js';
import { briefCardList, cardList, cardName } from './cards.js';
import { type Choices, choicesOf } from './choices.js';
import { briefLog, shortName, sinceOwnChoice, unbroken } from './log.js';
import { besideCallCard, matchLine, roundTitle, turnTitle, withClock } from './turn.js';

const LOG_ROOM = 1100;
/** More cannot be taken in at a glance. */
const MOST_MOVES_TOLD = 4;
const TITLES = {
  play: 'hand-your-turn',
  suit: 'hand-name-suit',
  take: 'dirge-title-resurrection',
  'second-card': 'dirge-title-good-fortune',
} as const;

/** A hand in a round that is being played. A phone shows the foot of a message, so the question stays by its answers. */
export function handScreen(table: TableView, play: PlayView, own: Own, text: Text): Screen {
  const onTurn = play.round.phase.seat === own.seat && play.waitingFor === 'human';
  const choices = onTurn ? choicesOf(table, play, own, text) : null;
  const cards = sorted(table.rules.deck, own.hand);
  const moves = latestMoves(table, play, own, choices, text);
  const head = lines(
    // A solo game has no lobby to name its author.
    table.kind.name === 'solo' && !own.human.hasPlayed && small(facts('One Path Ends', text('onepath-rules-credit'))),
    isQuickGame(table) && !own.human.hasPlayed && small(text('quick-label')),
    own.learning && text('hand-goal'),
    small(orderOfPlay(table, play, own, text)),
    moves && small(moves),
  );
  const prompt = lines(
    withClock(`**${title(table, play, own, choices, text)}**`, play, text),
    choices && choices.question !== 'play' ? text(`hand-question-${choices.question}`) : matchLine(table, play, text),
    aside(table, play, own, text),
  );
  const warning = lines(
    own.human.overridden && text('hand-overridden'),
    isLastToStay(table, own) && small(text('hand-last-to-stay')),
  );
  const answers = choices?.answers ?? [];
  const effects = answers.flatMap((answer) =>
    typeof answer === 'string' ? answer : 'text' in answer ? answer.text : [],
  );
  const room = MAX_TEXT - THREAD_POINTER_ROOM - roomTaken(head, prompt, warning, ...effects);
  return {
    colour: !choices ? COLOURS.quiet : choices.question === 'play' ? COLOURS.gold : COLOURS.onePath,
    head,
    picture: {
      picture: { kind: 'hand', cards, dimmed: unplayable(table, play, own, choices), language: text.language },
      alt: handAlt(cards, text),
      fallback: handAsText(cards, room, text),
    },
    body: [warning, besideCallCard(prompt, table, play, text), ...answers],
    rows: [[...(choices?.others ?? []), ...tools(table, own, choices, text)]],
  };
}

/** Marking cards takes a second upload for each turn, which only a table with one player to draw for can spare. */
function unplayable({ rules, timed }: TableView, { round }: PlayView, own: Own, choices: Choices | null): CardId[] {
  if (timed || choices?.question !== 'play') return [];
  const playable = legalMoves(rules, round, own.hand).flatMap((move) => ('card' in move ? move.card : []));
  return own.hand.filter((card) => !playable.includes(card));
}

/** Kept free for the line that `besideThread` adds. */
const THREAD_POINTER_ROOM = 80;

/** For a hand in the channel above its table's thread. */
export function besideThread(screen: Screen, threadId: string, text: Text): Screen {
  const { head } = screen;
  const pointer = text('hand-plays-in', { thread: `<#${threadId}>` });
  return {
    ...screen,
    head: typeof head === 'string' ? lines(pointer, head) : { ...head, text: lines(pointer, head.text) },
  };
}

export function handAsText(cards: readonly Card[], room: number, text: Text): string {
  const full = cardList(cards, (card) => cardName(card, text), text);
  return fullOrBrief(room, lines(...full.map(small)), () => lines(...briefCardList(cards, text).map(small)));
}

function handAlt(cards: readonly Card[], text: Text): string {
  const alt = (list: readonly string[]): string => text('hand-alt', { cards: cards.length, list: list.join('. ') });
  return fullOrBrief(MAX_ALT, alt(cardList(cards, (card) => nameOfCard(card, text), text)), () =>
    alt(briefCardList(cards, text)),
  );
}

/** Each player's count of cards, from the reader on. */
function orderOfPlay(table: TableView, { round }: PlayView, own: Own, text: Text): string {
  const seats = round.clockwise ? round.seats : round.seats.toReversed();
  const first = seats.findIndex((seat) => seat === own.seat);
  const entry = (seat: Seat): string => {
    const size = round.handSizes[seat] ?? 0;
    const name = seat === own.seat ? text('hand-you') : shortName(table, seat, text);
    return unbroken(size === 1 ? `**${name}: 1** ⚠️` : `${name}: **${size}**`);
  };
  return [...seats.slice(first), ...seats.slice(0, first)].map(entry).join(' › ');
}

/** Where the answers take much of the screen, the others' older moves give way to keep this to one line. */
function latestMoves(table: TableView, play: PlayView, { seat }: Own, choices: Choices | null, text: Text): string {
  const { log, round } = play;
  // By the player's next turn, the move that they chose themselves is no news.
  const chosen = choices && round.phase.kind === 'playing' ? log[lastChoice(log, seat)] : undefined;
  const telling = (moves: number): string => {
    const news = sinceOwnChoice(log, seat, moves).filter(
      (happening) => happening.event !== chosen?.event || happening.event.kind === 'drew' || chosen === log.at(-1),
    );
    return facts(...latestThatFit(LOG_ROOM, briefLog(table, news, text)));
  };
  let moves = Math.min(MOST_MOVES_TOLD, round.seats.length - (choices ? 1 : 0));
  let told = telling(moves);
  while (choices?.tall && moves > 0 && !fitsOneLine(told)) {
    const fewer = telling(--moves);
    if (fewer === '') break;
    told = fewer;
  }
  return told;
}

function title(table: TableView, play: PlayView, own: Own, choices: Choices | null, text: Text): string {
  const { round, waitingFor } = play;
  if (choices) return text(TITLES[choices.question]);
  if (round.phase.seat !== own.seat || waitingFor !== 'forced') return turnTitle(table, play, text);
  if (round.phase.kind === 'drawn') return text('hand-playing-drawn');
  return legalMoves(table.rules, round, own.hand)[0]?.kind === 'draw' ? text('hand-no-match') : text('hand-only-move');
}

/** One line, so that the buttons stay where they are. */
function aside(table: TableView, play: PlayView, own: Own, text: Text): string {
  if (own.human.presence === 'away') return text('hand-away');
  if (own.hint) return small(`💡 **${hintWords(table, own.hint, text)}**`);
  const { end } = table.settings;
  const holding = text('hand-holding', { points: penalty(table.rules.deck, own.hand) });
  const onlyRound = 'rounds' in end && end.rounds === 1;
  return small(facts(holding, !onlyRound && roundTitle(table, play.roundNumber, text)));
}

function hintWords({ rules }: TableView, move: Move, text: Text): string {
  if (!('card' in move)) return text(`hand-${move.kind}`);
  const name = cardName(cardOf(rules.deck, move.card), text);
  return move.kind === 'play' && move.suit ? `${name} → ${GOD_NAMES[move.suit]}` : name;
}

function tools(table: TableView, { human, mayHint, hint }: Own, choices: Choices | null, text: Text): Button[] {
  const { id, revision } = table;
  const more = moreButton(table, text);
  if (human.presence === 'away') return [resumeButton(table, text('table-im-back')), more];
  // Discord stops a private message's updates 15 minutes after its owner's last tap, and Refresh is a tap.
  if (!choices) return row(table.kind.name !== 'solo' && button(text('hand-refresh'), 'resume', { id }), more);
  const offersHint = mayHint && choices.open;
  return row(offersHint && button(text('hand-hint'), 'hint', { id, revision, disabled: hint !== null }), more);
}

function isLastToStay({ players }: TableView, { human }: Own): boolean {
  const others = players.filter(isHuman).filter((other) => other !== human);
  return others.length > 0 && others.every(({ presence }) => presence === 'left');
}
