import { readDeck } from '../decks/files.js';
import { makeWorkbook } from '../decks/formats.js';
import { linesOf } from '../decks/rows.js';
import { remarkText } from '../decks/sheet.js';
import type { Deck } from '../games/onepath/cards.js';
import { tryDeck } from '../games/onepath/trial.js';
import type { Upload } from '../play/onepath/decks.js';
import { type Language, textOf } from '../text.js';

export function readUpload([bytes, fileName, language]: [Uint8Array, string, Language]): Upload {
  const text = textOf(language);
  const { deck, faults, notes } = readDeck(bytes, fileName, text);
  const remarks = (deck ? notes : faults).map((remark) => remarkText(remark, text));
  return { deck, remarks, trials: deck ? tryDeck(deck) : [] };
}

export function template({ deck, language }: { deck: Deck; language: Language }): Promise<Uint8Array> {
  return makeWorkbook(linesOf(deck, language));
}
