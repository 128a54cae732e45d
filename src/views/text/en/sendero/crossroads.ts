import { BARGAIN } from '../../../../games/sendero/encounter.js';
import { count } from '../../count.js';

export const crossroads = {
  aim: (cards: number): string =>
    `**Two cards lie ahead: meet either.** The other waits. Live through all ${cards}, and gather Relics.`,
  practice: 'Our own variant of The Northern Trail. This is practice, for no leaderboard.',
  alt: (scenes: readonly string[]): string =>
    scenes.length > 1
      ? `The trail forks: left to ${scenes[0]}, right to ${scenes[1]}`
      : `One way is left: ${scenes[0]}`,
  go: 'Go',
  inFull: (effect: string): string => `The card says: ${effect}`,
  stakes: (loss: string): string => `Even odds: +${BARGAIN.relics} Relics or ${loss}`,
  showUnseen: 'Cards left',
  showPicture: 'Picture',
  unseen: (cards: number): string => `${count(cards, 'card')} not yet seen`,
  bestPossible: (relics: number): string => `Best possible score for a survivor: **${relics}**`,
  perfect: (relics: number): string => `🏆 The best possible: no way beats **${relics}**!`,
  bestWay: 'Best way',
  bestWayTitle: 'The best way through',
  noWay: 'There is none: no choices could have survived this deck.',
  yours: (relics: number, fellAt: number | null): string =>
    `Yours: **${relics}**${fellAt === null ? '' : `, fallen at card ${fellAt}`}`,
  columns: { best: 'Best', own: 'Yours' },
  legend: 'Each card, then the Vida and Relics that it left. » marks a flight, and ★ a joker.',
};
