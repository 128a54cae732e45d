import { EN } from './en/index.js';
import { ES } from './es/index.js';
import { type Language, languageOf } from './language.js';

/** Every word that a player reads. Each language has the shape of the English, so a missing line does not compile. */
export type Text = typeof EN;

export const TEXTS: Readonly<Record<Language, Text>> = { en: EN, es: ES };

export function textOf(locale: string): Text {
  return TEXTS[languageOf(locale)];
}
