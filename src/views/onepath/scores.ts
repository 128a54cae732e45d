import { type Card, handPoints, penalty, sorted } from '../../games/onepath/cards.js';
import { handOf, type Seat } from '../../games/onepath/round.js';
import type { ScoredRound } from '../../play/onepath/rounds.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { cardEmoji, seatEmoji } from '../emojis.js';
import { change, figure, lines, small } from '../format.js';
import type { RoundEndPicture } from '../pictures/onepath/picture.js';
import { type Button, COLOURS, MAX_TEXT, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { moreButton, resumeButton } from './buttons.js';
import { byGod, cardName, GODS, pointsSum } from './cards.js';
import { NEXT } from './choices.js';
import { fullOrBrief, latestThatFit, roomTaken } from './fit.js';
import { logLines, shortName, sinceOwnChoice } from './log.js';
import { playerName } from './seats.js';
import { roundTitle, withClock } from './turn.js';

const CLOSING_MOVES = 3;
/** Left for a line that points to the table's thread. */
const SPARE_ROOM = 100;
const SUMS_ROOM = 2500;
const OWN_SUM_ROOM = 800;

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
  return text.log['went-out'](seat === table.own?.seat ? null : playerName(table.players[seat], text));
}

/** What a seat added in the round, and its new total. */
export function scoreLine(table: TableView, scored: ScoredRound, seat: Seat, text: Text): string {
  const added = change(penalty(table.rules.deck, handOf(scored.round, seat)));
  const out = scored.outAfter[seat] === scored.roundNumber ? ` · **${text.onePath.out}**` : '';
  const name = playerName(table.players[seat], text);
  return `${seatEmoji(seat)} ${name} **${added}** · ${text.scores.total(scored.totals[seat] ?? 0)}${out}`;
}

/** Each of these hands added up card by card, below a line for its seat. */
function sums(
  table: TableView,
  hands: readonly Hand[],
  heading: (seat: Seat) => string,
  room: number,
  text: Text,
): string {
  const listing = (listed: (cards: readonly Card[]) => string): string =>
    lines(
      ...hands.flatMap(({ seat, cards }) => {
        const points = handPoints(
          table.rules.deck,
          cards.map(({ id }) => id),
        );
        return [
          heading(seat),
          cards.length > 0 && listed(cards),
          points < 0 && small(text.scores.floor(figure(points))),
        ];
      }),
    );
  const named = (cards: readonly Card[]): string =>
    lines(...cards.map((card) => small(`${cardEmoji(card)} ${cardName(card, text)}: ${pointsSum(card)}`)));
  return fullOrBrief(room, listing(named), () => listing((cards) => small(briefSums(cards))));
}

function scoredScreen(
  table: TableView,
  scored: ScoredRound,
  body: readonly string[],
  fallback: string,
  text: Text,
): Screen {
  const title = lines(small(roundTitle(table, scored.roundNumber, text)), `### ${wentOut(table, scored, text)}`);
  const closing = sinceOwnChoice(scored.log, table.own?.seat ?? null, CLOSING_MOVES);
  const told = logLines(table, closing, text).slice(0, -1).map(small);
  const picture = { kind: 'round-end', hands: byScore(table, scored), language: text.language } as const;
  return {
    colour: COLOURS.onePath,
    head: lines(title, ...latestThatFit(MAX_TEXT - SPARE_ROOM - roomTaken(title, fallback, ...body), told)),
    picture: { picture, alt: text.scores.alt, fallback },
    body,
  };
}

/** How a round ended, with every hand added up. */
export function roundSumsScreen(table: TableView, scored: ScoredRound, text: Text): Screen {
  const added = sums(table, byScore(table, scored), (seat) => scoreLine(table, scored, seat, text), SUMS_ROOM, text);
  return scoredScreen(table, scored, [added], '', text);
}

/** How a round ended, for a hand: the picture shows the others' cards, and only the reader's are added up. */
export function roundScreen(table: TableView, scored: ScoredRound, foot: string, text: Text): Screen {
  const hands = byScore(table, scored);
  const totals = hands.map((hand) => {
    const line = scoreLine(table, scored, hand.seat, text);
    return hand.seat === table.own?.seat ? sums(table, [hand], () => line, OWN_SUM_ROOM, text) : line;
  });
  const others = hands.filter(({ seat, cards }) => seat !== table.own?.seat && cards.length > 0);
  const fallback = others.map(({ seat, cards }) => small(`${shortName(table, seat, text)} — ${briefSums(cards)}`));
  return scoredScreen(table, scored, [lines(...totals), foot], lines(...fallback), text);
}

function briefSums(cards: readonly Card[]): string {
  const sum = ({ god, cards: own }: ReturnType<typeof byGod>[number]): string =>
    `${GODS[god].name} ${own.map(({ points }) => figure(points)).join(', ')}`;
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
  const { scores, onePath } = text;
  const next: Button = {
    id: makeButtonId('move', { id: table.id, revision: scored.roundNumber, detail: NEXT }),
    label: table.ending ? scores.seeResult : scores.nextRound,
    style: 'good',
  };
  const goOn = own.human.presence === 'away' ? [resumeButton(table, onePath.imBack)] : own.reading ? [next] : [];
  const screen = roundScreen(table, scored, table.timed && !table.ending ? whatIsNext(play, own, text) : '', text);
  return { ...screen, rows: [[...goOn, moreButton(table, text)]] };
}

function whatIsNext(play: PlayView, { seat, reading }: Own, text: Text): string {
  const { scores, hand } = text;
  const { phase } = play.round;
  if (phase.kind === 'over') return reading ? scores.dealing : scores.waiting;
  const onTurn = phase.seat === seat && play.waitingFor === 'human';
  return onTurn ? withClock(`**${hand.yourTurn}**`, play, text) : scores.begun(play.roundNumber);
}
