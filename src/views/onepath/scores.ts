import { type Card, penalty, sorted } from '../../games/onepath/cards.js';
import { handOf, type Seat } from '../../games/onepath/round.js';
import { isMove } from '../../play/onepath/log.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { GOD_NAMES } from '../card-names.js';
import { cardEmoji, seatEmoji } from '../emojis.js';
import { latestThatFit, roomTaken } from '../fitting.js';
import { change, figure, lines, small } from '../format.js';
import type { RoundEndPicture } from '../pictures/picture.js';
import { button, COLOURS, chunks, MAX_ALT, MAX_TEXT, row, type Screen } from '../screen.js';
import { moreButton, playerName, resumeButton } from './buttons.js';
import { byGod, cardName, pointsSum } from './cards.js';
import { NEXT } from './choices.js';
import { briefLog, logLines, shortName, sinceOwnChoice } from './log.js';
import { roundTitle, withClock } from './turn.js';

const CLOSING_MOVES = 3;
/** Left for a line that points to the table's thread. */
const SPARE_ROOM = 100;
/** More seats and cards than this, with a line each, would not fit a phone's screen. */
const MOST_SUMS = 9;
/** From this many hands on, a line for each would push a round's end off a phone's screen. */
const CROWD = 6;

type Hand = RoundEndPicture['hands'][number];

/** The seats of a scored round, best first. */
export function byScore({ rules }: TableView, { round }: ScoredRound): Hand[] {
  return round.seats
    .map((seat) => ({
      seat,
      cards: sorted(rules.deck, handOf(round, seat)),
      penalty: penalty(rules.deck, handOf(round, seat)),
    }))
    .sort((a, b) => a.penalty - b.penalty || a.cards.length - b.cards.length);
}

export function wentOut(table: TableView, { round }: ScoredRound, text: Text): string {
  const { seat } = round.phase;
  return text('log-went-out', { you: seat === table.own?.seat, name: playerName(table.players[seat], text) });
}

function isCrowded({ round }: ScoredRound): boolean {
  return round.seats.length >= CROWD;
}

function outMark({ outAfter, roundNumber }: ScoredRound, seat: Seat, text: Text): string {
  return outAfter[seat] === roundNumber ? ` · **${text('table-out')}**` : '';
}

/** What a seat added in the round, and its new total. */
export function scoreLine(table: TableView, scored: ScoredRound, seat: Seat, text: Text): string {
  const added = change(penalty(table.rules.deck, handOf(scored.round, seat)));
  const name = playerName(table.players[seat], text);
  const total = text('scores-total', { total: scored.totals[seat] ?? 0 });
  return `${seatEmoji(seat)} ${name} **${added}** · ${total}${outMark(scored, seat, text)}`;
}

/** The same for every hand, two to a line. */
function pairedScores(table: TableView, scored: ScoredRound, text: Text): string[] {
  const entries = byScore(table, scored).map(({ seat, penalty: added }) => {
    const name = seat === table.own?.seat ? `**${text('hand-you')}**` : shortName(table, seat, text);
    return `${seatEmoji(seat)} ${name} ${change(added)} → **${scored.totals[seat] ?? 0}**${outMark(scored, seat, text)}`;
  });
  return chunks(entries, 2).map((pair) => small(pair.join(' · ')));
}

/** Why a hand scored 0, if its cards add up to less. */
function floorNote(cards: readonly Card[], text: Text): string {
  const points = cards.reduce((sum, card) => sum + card.points, 0);
  return points < 0 ? small(text('scores-floor', { sum: figure(points) })) : '';
}

/** The reader's cards added up in one line. */
function ownSum({ cards }: Hand, text: Text): string {
  const terms = cards.map(({ points }) => figure(points)).join(' + ');
  const floor = floorNote(cards, text);
  return lines(
    (cards.length > 1 || floor !== '') && small(text('scores-own-cards', { sum: terms.replaceAll('+ −', '− ') })),
    floor,
  );
}

/** The last moves in brief, and then the one that ended the round in a sentence, unless the table is crowded. */
function closingMoves(table: TableView, scored: ScoredRound, room: number, text: Text): string {
  const crowded = isCrowded(scored);
  const closing = sinceOwnChoice(scored.log, table.own?.seat ?? null, crowded ? 1 : CLOSING_MOVES);
  const last = crowded ? closing.length : closing.findLastIndex(({ event }) => isMove(event));
  const told = latestThatFit(room, logLines(table, closing.slice(last), text).slice(0, -1).map(small));
  const earlier = briefLog(table, closing.slice(0, last), text);
  const brief = latestThatFit(room - roomTaken(lines(...told)), earlier).join(' · ');
  return lines(small(brief), ...told);
}

function scoredScreen(
  table: TableView,
  scored: ScoredRound,
  body: readonly string[],
  fallback: string,
  text: Text,
): Screen {
  const news = wentOut(table, scored, text);
  const title = lines(
    small(roundTitle(table, scored.roundNumber, text)),
    isCrowded(scored) ? `**${news}**` : `### ${news}`,
  );
  const room = MAX_TEXT - SPARE_ROOM - roomTaken(title, fallback, ...body);
  const picture = { kind: 'round-end', hands: byScore(table, scored), language: text.language } as const;
  const hands = picture.hands.map(({ seat, cards }) => `${seatEmoji(seat)} ${briefSums(cards) || 0}`).join('; ');
  return {
    colour: COLOURS.onePath,
    head: lines(title, closingMoves(table, scored, room, text)),
    picture: { picture, alt: text('scores-alt', { hands }).slice(0, MAX_ALT), fallback },
    body,
  };
}

/** How a round ended, with every hand added up card by card if that fits. */
export function roundSumsScreen(table: TableView, scored: ScoredRound, text: Text): Screen {
  const sums = byScore(table, scored).flatMap(({ seat, cards }) => [
    scoreLine(table, scored, seat, text),
    ...cards.map((card) => small(`${cardEmoji(card)} ${cardName(card, text)}: ${pointsSum(card)}`)),
    floorNote(cards, text),
  ]);
  if (sums.filter(Boolean).length > MOST_SUMS) return roundScreen(table, scored, '', text);
  return scoredScreen(table, scored, [lines(...sums)], '', text);
}

/** How a round ended, for a hand: the picture shows the cards, so the text keeps to the figures. */
export function roundScreen(table: TableView, scored: ScoredRound, foot: string, text: Text): Screen {
  const hands = byScore(table, scored);
  const own = hands.find(({ seat }) => seat === table.own?.seat);
  const totals = isCrowded(scored)
    ? pairedScores(table, scored, text)
    : [...hands.map(({ seat }) => scoreLine(table, scored, seat, text)), own && ownSum(own, text)];
  const fallback = hands
    .filter(({ cards }) => cards.length > 0)
    .map(({ seat, cards }) => small(`${shortName(table, seat, text)} — ${briefSums(cards)}`));
  return scoredScreen(table, scored, [lines(...totals), foot], lines(...fallback), text);
}

function briefSums(cards: readonly Card[]): string {
  const sum = ({ god, cards: own }: ReturnType<typeof byGod>[number]): string =>
    `${GOD_NAMES[god]} ${own.map(({ points }) => figure(points)).join(', ')}`;
  return byGod(cards).map(sum).join(' · ');
}

/** A hand between rounds. Only its last line and its buttons change, so that the scores can be read at leisure. */
export function betweenRoundsScreen(
  table: TableView,
  play: PlayView,
  own: Own,
  scored: ScoredRound,
  text: Text,
): Screen {
  const label = text(table.ending ? 'scores-see-result' : 'scores-next-round');
  const next = button(label, 'move', { id: table.id, revision: scored.roundNumber, detail: NEXT, style: 'good' });
  const refresh = table.inChat && resumeButton(table, text('hand-refresh'));
  const goOn =
    own.human.presence === 'away' ? resumeButton(table, text('table-im-back')) : own.reading ? next : refresh;
  const waits = (table.timed || (table.inChat && !own.reading)) && !table.ending;
  const screen = roundScreen(table, scored, waits ? whatIsNext(play, own, text) : '', text);
  return { ...screen, rows: [row(goOn, moreButton(table, text))] };
}

function whatIsNext(play: PlayView, { seat, reading }: Own, text: Text): string {
  const { phase } = play.round;
  if (phase.kind === 'over') return reading ? text('scores-dealing') : text('scores-waiting');
  const onTurn = phase.seat === seat && play.waitingFor === 'human';
  return onTurn
    ? withClock(`**${text('hand-your-turn')}**`, play, text)
    : text('scores-begun', { round: play.roundNumber });
}
