import type { SenderoPictures } from '../../en/sendero/pictures.js';

export const SENDERO_PICTURES: SenderoPictures = {
  title: 'El Sendero del Norte',
  heads: 'Cara',
  tails: 'Cruz',
  victory: 'Lo lograste',
  defeat: 'Fin del camino',
  vida: 'Vida',
  relics: 'Reliquias',
  cards: (drawn, total) => `Carta ${drawn} de ${total}`,
};
