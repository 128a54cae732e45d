import { readDeck } from '../../../src/decks/files.js';
import { SUITS } from '../../../src/games/onepath/cards.js';

export const parseDeck = (text, name) => readDeck(Buffer.from(text), name);

/** A deck file with one creature of each suit, in rows 2 to 6, and then these rows. */
export const deckText = ({ copies = 8, rows = [] } = {}) =>
  [
    'name,kind,suit,number,points,copies,effect,id,icon,name_es',
    ...SUITS.map((suit) => `Imp of ${suit},creature,${suit},1,1,${copies}`),
    ...rows,
  ].join('\n');

const long = (start) => start.padEnd(32, 'W');

/** 120 cards, over half of one suit, with the longest names and ids, and names that look like markup. */
export const LARGEST_DECK = [
  'name,kind,suit,number,points,effect,id,name_es',
  ...Array.from({ length: 120 }, (_, index) => {
    const suit = index < 60 ? 'grenth' : SUITS[index % 5];
    const [kind, number, effect] = { 0: ['dirge', '', 'resurrection'], 1: ['gold'], 2: ['abaddon'] }[index % 12] ?? [
      'creature',
      90 + (index % 10),
    ];
    const name = long(`**@everyone <@1> _${index}_ `);
    const id = index === 0 ? 'details' : long(`id-${index}-`).toLowerCase();
    return [name, kind, kind === 'abaddon' ? '' : suit, number, 99 - index, effect, id, long(`\`ñ||${index}`)].join();
  }),
].join('\n');
