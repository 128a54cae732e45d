import { describe, expect, test } from 'vitest';
import { FIRST_DECK_ID, OUR_DECK, OUR_DECK_ID } from '../../../src/games/onepath/deck.js';
import { places } from '../../../src/games/onepath/game.js';
import { recordedRules } from '../../../src/games/onepath/record.js';
import { replayOnePath } from '../../../src/games/onepath/replay.js';
import { RULEBOOK } from '../../../src/games/onepath/rules.js';
import { cards, seededRecord, tables } from './support.js';

// Unshuffled, seat 0 holds Dwayna's 1, 3, 5, 7, 9 and 15, and seat 1 her 2, 4, 6, 8, 10 and Dirge.
const WHOLE = { deck: OUR_DECK.ids, moves: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15].map((number) => `dwayna-${number}`) };
// The same, but seat 1 plays its Dirge and is left with the 10 and the 1.
const SCORING = {
  deck: OUR_DECK.ids,
  moves: [...WHOLE.moves.slice(0, 9), 'dirge-dwayna', 'take:dwayna-1', 'dwayna-15'],
};
const FRESH = { deck: OUR_DECK.ids, moves: [] };
const replay = (changes) =>
  replayOnePath({ game: 'onepath', players: 2, end: { rounds: 3 }, rounds: [SCORING], ...changes });
const CARDS = OUR_DECK.cards.map(({ id, name, kind, suit, number, points }) => ({
  id,
  name,
  kind,
  suit,
  number,
  points,
}));
const withCard = (changes) => ({ cards: CARDS.with(0, { ...CARDS[0], ...changes }) });
const withMoves = (moves) => ({ rounds: [{ deck: OUR_DECK.ids, moves: cards(moves) }] });

test('a finished game gives its scores, standings and last position', () => {
  expect(replay({ end: { rounds: 1 }, note: 'ignored' }).result).toEqual({
    status: 'finished',
    scores: [[0, 11]],
    totals: [0, 11],
    winners: [0],
    places: [1, 2],
    turn: null,
    call: 'dwayna-15',
    suit: 'dwayna',
    drawPile: 60,
    hands: [[], cards('dwayna-1 dwayna-10')],
  });
});

test('a game in play has no winners, and no call before the opening card', () => {
  expect(replay({ rounds: [SCORING, FRESH] }).result).toMatchObject({
    status: 'playing',
    scores: [[0, 11]],
    winners: [],
    places: [],
    turn: 1,
    call: null,
    suit: null,
  });
  expect(replay({}).result).toMatchObject({ status: 'playing', turn: null });
});

test('a latecomer has null for the rounds that it missed', () => {
  expect(replay({ rounds: [SCORING, { ...FRESH, joined: 1 }] }).result).toMatchObject({
    scores: [[0, 11, null]],
    totals: [0, 11, 11],
    drawPile: 54,
  });
});

test('a game ended early is finished, and its unfinished round is not scored', () => {
  expect(replay({ rounds: [SCORING, FRESH], endedEarly: true }).result).toMatchObject({
    status: 'finished',
    scores: [[0, 11]],
    winners: [0],
    turn: null,
  });
  expect(replay({ endedEarly: false }).result.status).toBe('playing');
});

test('a seat that gave up does not win', () => {
  expect(replay({ end: { rounds: 1 }, forfeits: [[0]] }).result).toMatchObject({ places: [2, 1], winners: [1] });
});

test('a record is scored by its own cards, and a Dirge that names no effect has its god’s', () => {
  expect(replay(withCard({ points: 50 })).result.scores).toEqual([[0, 60]]);
});

test('rules and cards that are empty or null mean the rulebook', () => {
  expect(replay({ rules: { handSize: null }, cards: null }).result).toEqual(replay({}).result);
});

test('a list of a million bad items is read only as far as the first', () => {
  let read = 0;
  const bad = {
    get deck() {
      return read++;
    },
  };
  expect(replay({ rounds: Array(1_000_000).fill(bad) }).error).toMatch(/^rounds\[0\]\.deck must be a list/);
  expect(read).toBeLessThan(5);
});

test('letter case and stray spaces change nothing', () => {
  const shout = (text) => ` ${text.toUpperCase().replace(':', ' : ')} `;
  const rounds = [{ deck: OUR_DECK.ids.map(shout), moves: SCORING.moves.map(shout) }];
  expect(replay({ game: 'OnePath', seats: ['Human', 'HARD'], rounds }).result).toEqual(replay({}).result);
});

describe('a refusal names the field or move', () => {
  test.each([
    [{ players: 9 }, 'players must be a whole number from 2 to 8, not 9'],
    [{ players: '2' }, 'players must be a whole number from 2 to 8, not "2", which its quotes make text'],
    [{ end: undefined }, 'end is missing'],
    [{ end: { rounds: 1, limit: 50 } }, 'end must hold exactly one'],
    [{ end: { limit: 0 } }, 'end.limit must be a whole number of 1 or more'],
    [{ rounds: [] }, 'rounds must hold at least one round'],
    [
      { rounds: [{ deck: OUR_DECK.ids.slice(1), moves: [] }] },
      'rounds[0].deck has 71 of the 72 cards: it lacks dwayna-1',
    ],
    [
      { rounds: [{ deck: OUR_DECK.ids.with(5, 'dwayna-1'), moves: [] }] },
      'holds dwayna-1 twice, the second time as card 6',
    ],
    [{ rounds: [{ deck: OUR_DECK.ids.with(5, 'kormir-1'), moves: [] }] }, 'has "kormir-1" as card 6'],
    [
      { rounds: [{ deck: OUR_DECK.ids, moves: ['dwayna-1', 7] }] },
      'rounds[0].moves[1] must be a move in quotes, not 7',
    ],
    [withMoves('dwayna-1 pass'), 'round 1, move 2 ("pass"): there is no such move or card'],
    [withMoves('dwayna-2'), 'round 1, move 1 ("dwayna-2"): seat 0 does not hold that card'],
    [withMoves('dwayna-1 draw'), 'move 2 ("draw"): seat 1 may not draw'],
    [withMoves('dwayna-1 dirge-dwayna stop'), 'seat 1 must take a discard'],
    [withMoves(`${WHOLE.moves.join(' ')} draw`), 'move 12 ("draw"): the round was over'],
    [{ rounds: [FRESH, FRESH] }, 'round 2: it cannot be dealt, as round 1 is unfinished'],
    [{ end: { limit: 11 }, rounds: [SCORING, FRESH] }, 'round 2: the game had already ended'],
    [{ rounds: [{ ...FRESH, joined: 1 }] }, 'round 1: "joined" is for later rounds'],
    [{ rounds: [SCORING, { ...FRESH, joined: 7 }] }, '"joined" makes 9 players'],
    [{ rules: 'brisk' }, 'rules must be an object'],
    [{ rules: { handSize: 9 } }, 'rules.handSize must be a whole number from 3 to 8, not 9'],
    [{ rules: { mayDraw: 'yes' } }, 'rules.mayDraw must be true or false'],
    [{ cards: CARDS.slice(0, 39) }, 'cards must have 40 to 120 cards, not 39'],
    [
      { cards: CARDS.filter(({ suit }) => suit !== 'lyssa') },
      'cards must have at least 2 cards of the suit lyssa, not 0',
    ],
    [withCard({ id: 'dwayna-2' }), 'cards holds two cards with the id dwayna-2'],
    [withCard({ id: 'draw' }), 'cards[0].id must be 1 to 32 of'],
    [withCard({ id: 'other' }), 'rounds[0].deck has "dwayna-1" as card 1, and there is no such card'],
    [withCard({ number: null }), 'cards[0].number is missing'],
    [withCard({ points: undefined }), 'cards[0].points is missing'],
    [withCard({ points: 100 }), 'cards[0].points must be a whole number from -99 to 99, not 100'],
    [withCard({ effect: 'quickness' }), 'cards[0].effect must be left out'],
    [
      { players: 8, rules: { handSize: 8 }, cards: CARDS.slice(0, 71), rounds: [] },
      'players is 8, and a table seats 7 with 71 cards and hands of 8',
    ],
    [{ seats: ['human'] }, 'seats must name all 2 seats'],
    [{ seats: ['human', 'wizard'] }, 'seats[1] must be "human" or a level'],
    [{ forfeits: [[2]] }, 'forfeits names seat 2, and the seats are 0 to 1'],
    [{ forfeits: [[1], [1]] }, 'forfeits names seat 1 twice'],
  ])('case %#', (changes, error) => expect(replay(changes).error).toContain(error));

  test('briefly, and with nothing that a terminal would obey', () => {
    expect(replay(withMoves(`\x9b2J${'x'.repeat(5000)}`)).error).toMatch(/^round 1, move 1 \("\?2Jx{37}"…\)/);
  });
});

test.each(tables(14))('a played game replays to the same end: $seed', ({ seed, players, rules }) => {
  const { record, game } = seededRecord(seed, players, { limit: 50 }, rules);
  const { result } = replayOnePath(JSON.parse(JSON.stringify(record)));
  expect(result).toMatchObject({ status: 'finished', totals: game.totals, places: places(game) });
});

test('the first deck never changes, since older records and stored games mean it', () => {
  expect([OUR_DECK_ID, FIRST_DECK_ID]).toEqual(['viajero-eaaa5d15', 'viajero-eaaa5d15']);
});

test('a record names its deck, and is not replayed with another', () => {
  expect(recordedRules(RULEBOOK)).toEqual({ deckId: FIRST_DECK_ID });
  expect(replay({ deckId: FIRST_DECK_ID }).result).toEqual(replay({}).result);
  expect(replay({ deckId: 'viajero-2' }).error).toMatch(/^deckId is "viajero-2", and this release has only/);
});

test('a seat that gave up, or that the table gave no win, is placed and does not win', () => {
  const finished = (keys) => replay({ end: { rounds: 1 }, ...keys });
  expect(finished({ noWin: [0] }).result).toMatchObject({ places: [1, 2], winners: [] });
  expect(finished({ forfeits: [[0, 1]] }).result).toMatchObject({ places: [1, 1], winners: [] });
  expect(finished({ noWin: [2] }).error).toBe('noWin names seat 2, and the seats are 0 to 1');
});
