import { type Suit } from '../../../../games/sendero/cards.js';
import { TRAIL } from '../../trail-figures.js';

export const senderoRules = {
  summary: (mark: (suit: Suit | null) => string): string[] => [
    `Walk a trail of **${TRAIL.cards} cards**, one at a time. Reach the end alive to win. Either way, your **Relics** are your score.`,
    `You set out with **${TRAIL.start.vida} Vida**, your life, and **${TRAIL.start.fuerza} Fuerza**, your strength to fight.`,
    `${mark('H')} Hearts heal you.\n${mark('D')} Diamonds bring Relics.\n${mark('C')} Clubs hurt you.\n${mark('S')} Spades are enemies: attack or flee.\n${mark(null)} Jokers reset your Vida and Fuerza, at a price in Relics.`,
    '-# The Northern Trail, a game by Ronald Roybal.',
  ],
  details: [
    `**Fights**\nOne choice settles a fight. To attack, you spend 1 Fuerza for every ${TRAIL.hpPerFuerza} of the enemy’s HP, rounded up, and lose its DMG ÷ ${TRAIL.woundDivisor} in Vida, rounded down. To flee, you lose ${TRAIL.fleeFuerza} Fuerza and its whole DMG. You can always flee.`,
    `**The Devil’s Bargain** (K♦️)\nFlip a coin or roll the die. Heads, or ${TRAIL.bargain.lowestWinningRoll} and up, wins ${TRAIL.bargain.relics} Relics. Anything else costs ${TRAIL.bargain.vida} Vida.`,
    `**Limits**\nVida stops at ${TRAIL.maxVida} and Fuerza at ${TRAIL.maxFuerza}, and nothing goes below 0. At 0 Vida the run is lost, even on the last card.`,
    '**Your run**\nYou have one in each server, and it waits for you. `/sendero start` brings it back.',
  ],
  crossroadsTab: 'Crossroads',
  crossroads: [
    `**The Crossroads**\nTwo cards lie face up. Meet either, by the usual rules. The other waits, and a new card is turned up beside it. All ${TRAIL.cards} must be met in the end, so keep healing for when you are hurt, and meet danger while you can bear it.`,
    '**The daily trail**\n`/sendero daily` is one try a day, on the same deck and with the same luck as everyone in the server. Survivors rank first, then Relics. Finish it, won or lost, to keep your streak.',
    '**Practice**\n`/sendero start` with `trail:crossroads` deals a fresh shuffle, for no leaderboard.',
    '-# The Crossroads is Viajero’s own variant of Ronald Roybal’s game.',
  ],
};
