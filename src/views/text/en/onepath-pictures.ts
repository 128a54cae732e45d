/** The words painted on One Path Ends pictures. They must stay short: there is no room to wrap them. */
export const onePathPictures = {
  kinds: {
    creature: 'Creature',
    boss: 'Boss',
    dirge: 'Dirge',
    bronze: 'Bronze Medal',
    silver: 'Silver Medal',
    gold: 'Gold Medal',
    abaddon: 'Wild card',
  },
  effects: {
    resurrection: 'Take one back',
    'good-fortune': 'Play again',
    quickness: 'Skip next',
    confusion: 'Reverse',
    destruction: 'Others draw',
  },
  follow: 'Suit to follow',
  orNumber: (number: number): string => `or any ${number}`,
  orAbaddon: 'or an Abaddon',
  opening: 'Any card may open',
  penaltyPoints: 'Penalty Points',
  emptyHand: 'No cards left',
};
