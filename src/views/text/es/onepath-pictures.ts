import type { onePathPictures as english } from '../en/onepath-pictures.js';

export const onePathPictures: typeof english = {
  cardName: (card) => card.nameEs ?? card.name,
  kinds: {
    creature: 'Criatura',
    boss: 'Jefe',
    dirge: 'Endecha',
    bronze: 'Medalla de bronce',
    silver: 'Medalla de plata',
    gold: 'Medalla de oro',
    abaddon: 'Comodín',
  },
  titles: {
    resurrection: 'Resurrección',
    'good-fortune': 'Buena fortuna',
    quickness: 'Celeridad',
    confusion: 'Confusión',
    destruction: 'Destrucción',
  },
  effects: {
    resurrection: 'Recupera una',
    'good-fortune': 'Juega otra',
    quickness: 'Salta un turno',
    confusion: 'Cambia el sentido',
    destruction: 'Los demás roban',
  },
  penaltyPoints: 'Puntos de penalización',
  points: (points) => `${points} ${/^−?1$/.test(points) ? 'pt' : 'pts'}`,
  chancel: 'El Presbiterio de los Ecos',
  landing: 'Desembarco de la Sirena',
  round: 'Ronda',
  champions: (count) => (count === 1 ? 'Primer puesto' : 'Título compartido'),
  night: (players) => `Noche de juego · ${players} ${players === 1 ? 'participante' : 'participantes'}`,
  emptyHand: 'No quedan cartas',
};
