import type * as english from '../../en/deck/house-rules.js';

export const houseRules: typeof english.houseRules = {
  title: 'Reglas de la casa',
  presets: {
    rulebook: { name: 'Reglamento', about: 'El juego tal como se publicó.' },
    brisk: { name: 'Ágil', about: 'Nuestras reglas de la casa para rondas más cortas: la mitad entre dos.' },
  },
  handSize: (cards) => `${cards} cartas por mano`,
  inPlaceOf: (cards) => `El reglamento reparte ${cards}.`,
  switches: {
    playDrawn: {
      name: 'Jugar lo robado',
      rule: 'Si no tienes jugada y robas una carta que vale, la juegas en el acto.',
    },
    mayDraw: { name: 'Robo voluntario', rule: 'Puedes robar una carta en vez de jugar, y ahí acaba tu turno.' },
    kindsMatch: {
      name: 'Coincidir por tipo',
      rule: 'Toda Endecha vale sobre otra Endecha, y todo aliado sobre otro aliado.',
    },
    reverseSkips: { name: 'Invertir salta', rule: 'Entre dos, la Endecha de la Confusión salta el turno del rival.' },
  },
  deck: (name) => `Baraja: ${name}`,
  ourDeck: 'Baraja estándar',
  withdrawn: 'Tal como era cuando esta mesa la eligió.',
  menus: {
    preset: 'Tu propia mezcla de reglas',
    hand: 'Cartas repartidas',
    switches: 'Añadir reglas de la casa',
    deck: 'Baraja',
  },
};
