import { cardOf, type CardId as OnePathCardId } from '../../games/onepath/cards.js';
import type { CardId as SenderoCardId } from '../../games/sendero/cards.js';
import { SENDERO_CARDS as SENDERO_EN } from './en/sendero-cards.js';
import { ONE_PATH_CARDS as ONE_PATH_ES } from './es/onepath-cards.js';
import { SENDERO_CARDS as SENDERO_ES } from './es/sendero-cards.js';
import type { Language } from './language.js';

const ONE_PATH: Record<Language, (id: OnePathCardId) => string> = {
  en: (id) => cardOf(id).name,
  es: (id) => ONE_PATH_ES[id],
};

const SENDERO: Record<Language, Record<SenderoCardId, string>> = { en: SENDERO_EN, es: SENDERO_ES };

export function onePathCardName(id: OnePathCardId, language: Language): string {
  return ONE_PATH[language](id);
}

export function senderoCardName(id: SenderoCardId, language: Language): string {
  return SENDERO[language][id];
}
