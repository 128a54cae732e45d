import { Locale } from 'discord-api-types/v10';
import { commandTextOf, LANGUAGES, languageOf, textOf } from '../text.js';
import { PAGE_WORDS, type Wording } from './wire.js';

/** The first of Discord's locales for the language in which a browser's locale is answered. */
export function localeFor(wanted: string): Locale {
  return Object.values(Locale).find((locale) => locale.startsWith(languageOf(wanted))) ?? Locale.EnglishUS;
}

/** The page's own words, from `locales`. */
export function wordingFor(locale: string): Wording {
  const text = textOf(locale);
  const { pluralCategories } = new Intl.PluralRules(text.language).resolvedOptions();
  return {
    locale: localeFor(locale),
    words: Object.fromEntries(PAGE_WORDS.map((name) => [name, text(`page-${name}`)])),
    replies: Object.fromEntries(pluralCategories.map((plural) => [plural, text('playground-replies', { plural })])),
    languages: LANGUAGES.map((each) => ({ locale: localeFor(each), name: commandTextOf(each)('language-name') })),
  };
}
