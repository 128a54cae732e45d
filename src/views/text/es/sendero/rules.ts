import type * as english from '../../en/sendero/rules.js';
import { TRAIL } from '../../trail-figures.js';

export const senderoRules: typeof english.senderoRules = {
  summary: (mark) => [
    `Recorre un sendero de **${TRAIL.cards} cartas**, de una en una. Ganas si llegas al final con vida. Llegues o no, tus **Reliquias** son tu resultado.`,
    `Sales con **${TRAIL.start.vida} de Vida** y con **${TRAIL.start.fuerza} de Fuerza** para combatir.`,
    `${mark('H')} Los corazones te curan.\n${mark('D')} Los diamantes dan Reliquias.\n${mark('C')} Los tréboles te hieren.\n${mark('S')} Las picas son enemigos: ataca o huye.\n${mark(null)} Los comodines reajustan tu Vida y tu Fuerza a costa de Reliquias.`,
    '-# Un juego de Ronald Roybal.',
  ],
  details: [
    `**Combates**\nUna sola decisión resuelve el combate. Si atacas, gastas 1 de Fuerza por cada ${TRAIL.hpPerFuerza} de Salud del enemigo, redondeando hacia arriba, y pierdes en Vida su Daño ÷ ${TRAIL.woundDivisor}, redondeando hacia abajo. Si huyes, pierdes ${TRAIL.fleeFuerza} de Fuerza y todo su Daño. Siempre puedes huir.`,
    `**El trato del Diablo** (K♦️)\nLanza la moneda o tira el dado. Con cara, o con ${TRAIL.bargain.lowestWinningRoll} o más, ganas ${TRAIL.bargain.relics} Reliquias. Si no, pierdes ${TRAIL.bargain.vida} de Vida.`,
    `**Límites**\nLa Vida no pasa de ${TRAIL.maxVida} ni la Fuerza de ${TRAIL.maxFuerza}, y nada baja de 0. Con 0 de Vida pierdes, incluso en la última carta.`,
    '**Tu viaje**\nTienes uno en cada servidor, y te espera. Retómalo con `/sendero start`.',
  ],
  crossroadsTab: 'Encrucijada',
  crossroads: [
    `**La Encrucijada**\nHay dos cartas a la vista. Elige una y resuélvela como siempre. La otra espera, y a su lado sale una nueva. Al final hay que pasar por las ${TRAIL.cards}, así que guarda las curas para cuando te hagan falta y afronta el peligro mientras puedas.`,
    '**El sendero diario**\n`/sendero daily` te da un intento al día, con el mismo mazo y la misma suerte que todo el servidor. Van primero quienes sobreviven, y luego cuentan las Reliquias. Termínalo, ganes o pierdas, para mantener tu racha.',
    '**Práctica**\n`/sendero start` con `trail:crossroads` baraja un mazo nuevo, sin clasificación.',
    '-# La Encrucijada es una variante propia de Viajero del juego de Ronald Roybal.',
  ],
};
