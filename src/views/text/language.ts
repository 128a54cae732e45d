export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language for one of Discord's locales, such as `es-419`. English stands in for those we lack. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale.split('-')[0] === language) ?? 'en';
}
