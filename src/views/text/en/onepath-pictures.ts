import type { Card } from '../../../games/onepath/cards.js';

/** The words painted on One Path Ends pictures. They must stay short: there is no room to wrap them. */
export const onePathPictures = {
  cardName: (card: Card): string => card.name,
  kinds: {
    creature: 'Creature',
    boss: 'Boss',
    dirge: 'Dirge',
    bronze: 'Bronze Medal',
    silver: 'Silver Medal',
    gold: 'Gold Medal',
    abaddon: 'Wild card',
  },
  titles: {
    resurrection: 'Resurrection',
    'good-fortune': 'Good Fortune',
    quickness: 'Quickness',
    confusion: 'Confusion',
    destruction: 'Destruction',
  },
  effects: {
    resurrection: 'Take one back',
    'good-fortune': 'Play again',
    quickness: 'Skip next',
    confusion: 'Reverse',
    destruction: 'Others draw',
  },
  penaltyPoints: 'Penalty Points',
  points: (points: string): string => `${points} ${/^−?1$/.test(points) ? 'pt' : 'pts'}`,
  chancel: 'The Chancel of Echoes',
  landing: 'Siren’s Landing',
  round: 'Round',
  champions: (count: number): string => (count === 1 ? 'Champion' : 'Champions'),
  night: (players: number): string => `Game night · ${players} ${players === 1 ? 'player' : 'players'}`,
  emptyHand: 'No cards left',
};
