import type * as english from '../../en/sendero/rules.js';
import { TRAIL } from '../../trail-figures.js';

export const senderoRules: typeof english.senderoRules = {
  summary: [
    `Recorre un sendero de **${TRAIL.cards} cartas**, de una en una. Ganas si llegas al final con vida. Llegues o no, tus **Reliquias** son tu resultado.`,
    `Sales con **${TRAIL.start.vida} de Vida** y con **${TRAIL.start.fuerza} de Fuerza** para combatir.`,
    '♥️ Los corazones te curan.\n♦️ Los diamantes dan Reliquias.\n♣️ Los tréboles te hieren.\n♠️ Las picas son enemigos: ataca o huye.\n🃏 Los comodines reajustan tu Vida y tu Fuerza a costa de Reliquias.',
    '-# Un juego de Ronald Roybal.',
  ],
  details: [
    `**Combates**\nUna sola decisión resuelve el combate. Si atacas, gastas 1 de Fuerza por cada ${TRAIL.hpPerFuerza} de Salud del enemigo, redondeando hacia arriba, y pierdes en Vida su Daño ÷ ${TRAIL.woundDivisor}, redondeando hacia abajo. Si huyes, pierdes ${TRAIL.fleeFuerza} de Fuerza y todo su Daño. Siempre puedes huir.`,
    `**El trato del Diablo** (K♦️)\nLanza la moneda o tira el dado. Con cara, o con ${TRAIL.bargain.lowestWinningRoll} o más, ganas ${TRAIL.bargain.relics} Reliquias. Si no, pierdes ${TRAIL.bargain.vida} de Vida.`,
    `**Límites**\nLa Vida no pasa de ${TRAIL.maxVida} ni la Fuerza de ${TRAIL.maxFuerza}, y nada baja de 0. Con 0 de Vida pierdes, incluso en la última carta.`,
    '**Tu viaje**\nTienes uno en cada servidor, y te espera. Retómalo con `/sendero start`.',
  ],
};
