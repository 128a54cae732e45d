import { TRAIL } from '../../trail-figures.js';

export const senderoRules = {
  summary: [
    `Walk a trail of **${TRAIL.cards} cards**, one at a time. Reach the end alive to win. Either way, your **Relics** are your score.`,
    `You set out with **${TRAIL.start.vida} Vida**, your life, and **${TRAIL.start.fuerza} Fuerza**, your strength to fight.`,
    '♥️ Hearts heal you.\n♦️ Diamonds bring Relics.\n♣️ Clubs hurt you.\n♠️ Spades are enemies: attack or flee.\n🃏 Jokers reset your Vida and Fuerza, at a price in Relics.',
    '-# A game by Ronald Roybal.',
  ],
  details: [
    `**Fights**\nOne choice settles a fight. To attack, you spend 1 Fuerza for every ${TRAIL.hpPerFuerza} of the enemy’s HP, rounded up, and lose its DMG ÷ ${TRAIL.woundDivisor} in Vida, rounded down. To flee, you lose ${TRAIL.fleeFuerza} Fuerza and its whole DMG. You can always flee.`,
    `**The Devil’s Bargain** (K♦️)\nFlip a coin or roll the die. Heads, or ${TRAIL.bargain.lowestWinningRoll} and up, wins ${TRAIL.bargain.relics} Relics. Anything else costs ${TRAIL.bargain.vida} Vida.`,
    `**Limits**\nVida stops at ${TRAIL.maxVida} and Fuerza at ${TRAIL.maxFuerza}, and nothing goes below 0. At 0 Vida the run is lost, even on the last card.`,
    '**Your run**\nYou have one in each server, and it waits for you. `/sendero start` brings it back.',
  ],
};
