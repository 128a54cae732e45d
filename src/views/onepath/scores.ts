import { type CardId, cardOf, type Deck, handPoints, penalty, sorted } from '../../games/onepath/cards.js';
import type { Game } from '../../games/onepath/game.js';
import { handOf, type Seat } from '../../games/onepath/round.js';
import type { Ending } from '../../play/onepath/table.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { change, figure, lines, placeMark, small } from '../format.js';
import { COLOURS, type Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { cardTitle, GODS, godOf, pointsSum } from './cards.js';
import { playerName, playerTitle, roundTitle } from './seats.js';

/** A scored round, whose hands are no longer secret. */
export function roundScreen(table: TableView, game: Game, text: Text): Screen {
  const { round, roundNumber, totals, outAfter } = game;
  const { scores } = text;
  const { deck } = table.rules;
  const name = (seat: Seat): string => playerName(table.players[seat], text);
  const addedUp = (seat: Seat): string => {
    const hand = handOf(round, seat);
    const out = outAfter[seat] === roundNumber ? ` · **${text.onePath.out}**` : '';
    const headline = `**${name(seat)}** ${change(penalty(deck, hand))} · ${scores.total(totals[seat] ?? 0)}${out}`;
    return lines(headline, ...workings(deck, hand, text).map(small));
  };
  const lastCard = round.discardPile.at(-1);
  const byScore = round.seats.toSorted((a, b) => penalty(deck, handOf(round, a)) - penalty(deck, handOf(round, b)));
  const explains = (god: 'balthazar' | 'lyssa'): string | false =>
    sorted(deck, round.hands.flat()).some((card) => godOf(card) === god && /[×→]/.test(pointsSum(card))) &&
    small(scores.why[god]);
  return {
    colour: COLOURS.onePath,
    head: lines(
      small(roundTitle(table, roundNumber, text)),
      `### ${scores.wentOut(name(round.phase.seat))}`,
      lastCard && small(scores.lastCard(cardTitle(cardOf(deck, lastCard), text))),
    ),
    body: [...byScore.map(addedUp), lines(explains('balthazar'), explains('lyssa'))],
  };
}

function workings(deck: Deck, hand: readonly CardId[], text: Text): string[] {
  const cards = sorted(deck, hand).map(
    (card) => `${GODS[godOf(card)].emoji} ${text.onePathCard(card)}: ${pointsSum(card)}`,
  );
  return handPoints(deck, hand) < 0 ? [...cards, text.scores.floor(figure(handPoints(deck, hand)))] : cards;
}

export function standingsScreen(table: TableView, { places, totals }: PlayView, ending: Ending, text: Text): Screen {
  const { id, players } = table;
  const { scores } = text;
  const ranked = players
    .map((player, seat) => ({ player, seat, place: places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
  const undecided = ending.reason !== 'played-out' && places.every((place) => place === 1);
  const rows = ranked.map(({ player, seat, place }) => {
    const rating = ending.ratings.find((rated) => rated.seat === seat);
    const moved = rating ? ` · ${text.careers.rating(rating.after, change(rating.after - rating.before))}` : '';
    return `${undecided ? '▫️' : placeMark(place)} ${playerTitle(player, text)} · ${text.onePath.points(totals[seat] ?? 0)}${moved}`;
  });
  const winners = ranked
    .filter(({ place }) => place === 1)
    .map(({ player }) => {
      const name = playerName(player, text);
      return player.kind === 'human' && player.presence === 'removed' ? scores.standIn(name) : name;
    });
  return {
    colour: COLOURS.gold,
    head: lines(
      small(`One Path Ends · ${scores.standings}`),
      `### ${ending.reason === 'played-out' ? `🏆 ${scores.won(winners)}` : scores.endedEarly[ending.reason]}`,
    ),
    body: [
      lines(...rows),
      ending.ratings.some(({ before, after }) => before === after) ? small(text.careers.noGain) : '',
    ],
    rows: [
      [
        { id: makeButtonId('rematch', { id }), label: scores.rematch, style: 'main' },
        { id: makeButtonId('table-record', { id }), label: text.common.record },
      ],
    ],
  };
}
