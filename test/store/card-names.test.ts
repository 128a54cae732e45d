import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { RULEBOOK_CHOICE, rulesOf } from '../../src/play/onepath/decks.js';
import { openStore } from '../../src/store/open.js';
import { textOf } from '../../src/text.js';
import { nameOfCard } from '../../src/views/card-names.js';
import { tempFolder } from '../support/process.js';

const namesIn = (language, cards) => cards.map((card) => nameOfCard(card, textOf(language)));

it('keeps the key, order and Spanish names of a deck that release 1.1.0 stored', () => {
  const path = join(tempFolder(), 'viajero.db');
  copyFileSync('test/compatibility/releases/1.1.0.db', path);
  const cards = OUR_DECK.cards.map(({ names: _names, ...card }, index) => ({
    ...card,
    name: `Card ${index}`,
    nameEs: index % 2 === 0 ? `Carta "ñ" ${index}` : null,
  }));
  const old = new Database(path);
  old.prepare("INSERT INTO decks VALUES ('key', 'Old', 'offered', ?)").run(JSON.stringify(cards));
  old.close();
  const { store, db } = openStore(path);
  const { deck } = rulesOf(store, { ...RULEBOOK_CHOICE, deck: { key: 'key', name: 'Old' } });
  db.close();
  expect(deck.cards).toEqual(cards.map(({ nameEs, ...card }) => ({ ...card, names: nameEs ? { es: nameEs } : {} })));
  expect(namesIn('es', deck.cards.slice(0, 2))).toEqual(['Carta "ñ" 0', 'Card 1']);
});

it('translates a card of ours in any deck, unless the deck renames it', () => {
  const [mote] = OUR_DECK.cards;
  const cards = [{ ...mote }, { ...mote, name: 'Moth' }, { ...mote, names: { es: 'Chispa' } }];
  expect(namesIn('es', cards)).toEqual(['Mota de tormenta', 'Moth', 'Chispa']);
  expect(namesIn('en', OUR_DECK.cards)).toEqual(OUR_DECK.cards.map(({ name }) => name));
});
