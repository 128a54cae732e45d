/** The words painted into Sendero's pictures. */
export const SENDERO_PICTURES = {
  title: 'El Sendero del Norte',
  heads: 'Heads',
  tails: 'Tails',
  victory: 'You made it',
  defeat: 'The trail ends',
  vida: 'Vida',
  relics: 'Relics',
  cards: (drawn: number, total: number): string => `Card ${drawn} of ${total}`,
};

export type SenderoPictures = typeof SENDERO_PICTURES;
