import type { onePathPictures as english } from '../en/onepath-pictures.js';

export const onePathPictures: typeof english = {
  kinds: {
    creature: 'Criatura',
    boss: 'Jefe',
    dirge: 'Endecha',
    bronze: 'Medalla de bronce',
    silver: 'Medalla de plata',
    gold: 'Medalla de oro',
    abaddon: 'Comodín',
  },
  effects: {
    resurrection: 'Recupera una',
    'good-fortune': 'Juega otra',
    quickness: 'Salta un turno',
    confusion: 'Cambia el sentido',
    destruction: 'Los demás roban',
  },
  follow: 'Palo en juego',
  orNumber: (number) => `o cualquier ${number}`,
  orAbaddon: 'o un Abaddon',
  opening: 'Vale cualquier carta',
  penaltyPoints: 'Puntos de penalización',
  emptyHand: 'No quedan cartas',
};
