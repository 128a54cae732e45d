import { count } from '../../count.js';

export const hand = {
  waiting: '**You have a seat.** Your cards will appear here when the game starts.',
  needsRival: 'Wait for a friend, or press **Add computer** in the lobby.',
  dealtInNextRound: '**You have a seat.** You will be dealt in at the next round, on the highest total still in.',
  overridden: (settings: string): string =>
    `The lobby was already open, so its settings stand in place of your options: ${settings}.`,
  yourTurn: 'Your turn',
  noMatch: 'No match: drawing a card for you…',
  onlyMove: 'Making your only move…',
  wentOut: 'You went out!',
  scored: (winner: string, points: number): string => `${winner} went out. You add ${count(points, 'point')}`,
  lastToStay: 'The others have left, and the computer plays their cards. Finish the game to be rated above them.',
  nextRound: 'The next round is being dealt.',
  away: 'The computer is playing for you. Press **I’m back** to take over.',
  cost: (points: number): string =>
    `If the round ends now, these cost you **${count(points, 'pt')}**: each its number, unless marked.`,
  alt: (cards: number, names: string): string => `Your hand of ${count(cards, 'card')}: ${names}`,
  playOne: 'Tap a card to play it.',
  playSecond: '**Melandru’s Dirge:** play any second card, matching or not, or stop here.',
  takeOne: '**Dwayna’s Dirge:** take one card from the Discard Pile into your hand. Allies take points off.',
  nameSuit: '**Abaddon:** name the suit that the next player must follow.',
  keepAllies: 'An ally has no number, and takes points off your hand while you hold it.',
  stop: 'Stop',
  back: 'Back',
  refresh: 'Refresh',
  noSeat: 'You no longer have a seat at this table.',
  left: 'You have left this game.',
  removed: 'You have been removed from this table.',
  outOnPoints: 'You have reached the limit, so you are out. The standings will follow when the game ends.',
  gameOver: 'The game is over. The standings are in the channel.',
};

/** A null `who` is the reader. */
export const log = {
  played: (who: string | null, card: string): string => `${who ?? 'You'} played ${card}`,
  suitIs: (suit: string): string => `the suit is ${suit}`,
  othersDraw: 'everyone else draws',
  took: (who: string | null, card: string): string => `${who ?? 'You'} took back ${card}`,
  drew: (who: string | null): string => `${who ?? 'You'} drew a card`,
  youDrew: {
    'no-match': (card: string): string => `You had no match, and drew ${card}`,
    turn: (card: string): string => `You drew ${card}`,
    dirge: (card: string): string => `You drew ${card}`,
  },
  passed: (who: string | null): string => `${who ?? 'You'} had no match, and nothing to draw`,
  stopped: (who: string | null): string => `${who ?? 'You'} played no second card`,
  skipped: (who: string | null): string => `${who ? `${who} was` : 'You were'} skipped`,
  'went-out': (who: string | null): string => `${who ?? 'You'} went out`,
  reversed: 'Play changed direction',
  refilled: 'The discards became the new Draw Pile',
  timedOut: 'time ran out',
};
