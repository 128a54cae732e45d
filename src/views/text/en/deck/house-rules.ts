/** Each `about` and `rule` is also a menu's description, which Discord limits to 100 characters. */
export const houseRules = {
  title: 'House rules',
  presets: {
    rulebook: { name: 'Rulebook', about: 'The game as its author wrote it.' },
    brisk: { name: 'Brisk', about: 'Our house rules for shorter rounds: half as long for two players.' },
  },
  handSize: (cards: number): string => `${cards} cards each`,
  inPlaceOf: (cards: number): string => `The rulebook deals ${cards}.`,
  switches: {
    playDrawn: { name: 'Play what you draw', rule: 'If you have no match and draw one, you play it at once.' },
    mayDraw: { name: 'Draw by choice', rule: 'You may draw a card instead of playing, which ends your turn.' },
    kindsMatch: { name: 'Kinds match', rule: 'Any Dirge goes on any Dirge, and any ally on any ally.' },
    reverseSkips: { name: 'Reverse skips', rule: 'With two players, the Dirge of Confusion skips the other.' },
  },
  deck: (name: string): string => `Deck: ${name}`,
  ourDeck: 'Standard deck',
  withdrawn: 'As it was when this table picked it.',
  menus: { preset: 'Your own mix of rules', hand: 'Cards dealt', switches: 'Add house rules', deck: 'Deck' },
};
