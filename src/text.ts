import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable, type Scope } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import { packagePath } from './files.js';
import type { Messages } from './messages.generated.js';

/** Each has a folder in `locales`. */
export const LANGUAGES = ['en', 'es', 'pt-BR', 'fr', 'de', 'it', 'ru', 'pl', 'uk', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language for one of Discord's locales, such as `es-419`. English stands in for those we lack. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale === language || locale.startsWith(`${language}-`)) ?? 'en';
}

type Key = keyof Messages;
/** The keys of messages that take no values. */
export type PlainKey = { [Each in Key]: [Messages[Each]] extends [never] ? Each : never }[Key];
/** How the keys that begin with a prefix go on. */
export type KeysAfter<Prefix extends string, Each = Key> = Each extends `${Prefix}${infer Rest}` ? Rest : never;

/** A message selects on a boolean by `[yes]` and `[no]`, and shows a list as in "a, b and c". */
type Value = string | number | boolean | readonly string[];
export type Values<Name extends string> = [Name] extends [never] ? [] : [values: Readonly<Record<Name, Value>>];

/** Words a message of `locales` in one language. The build checks keys and values against the English. */
export interface Text {
  <Wanted extends Key>(key: Wanted, ...values: Values<Messages[Wanted]>): string;
  readonly language: Language;
}

/** A number with a true minus sign, whose thousands are set apart from five digits on. */
class Figure extends FluentNumber {
  override toString(scope: Scope): string {
    // Nearly all are small and whole, and read the same in every language without the cost of Intl.
    const plain = Number.isInteger(this.value) && Math.abs(this.value) < 10_000;
    return (plain ? String(this.value) : super.toString(scope)).replace('-', '−');
  }
}

const GROUPING = { useGrouping: 'min2' } as const;

type Given = Readonly<Record<string, Value>>;

function variablesOf(values: Given, { locales }: FluentBundle): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'string') variables[name] = value;
    else if (typeof value === 'number') variables[name] = new Figure(value, GROUPING);
    else if (typeof value === 'boolean') variables[name] = value ? 'yes' : 'no';
    else if (Array.isArray(value)) variables[name] = new Intl.ListFormat(locales).format(value);
  }
  return variables;
}

/** Gives each locale its words, from the files that pass a test. A language is read when it is first needed. */
function catalogue(isWanted: (file: string) => boolean): (locale: string) => Text {
  const bundleOf = once((language) => {
    // Our English is British. Fluent's isolating marks would break markdown, mentions and painted words.
    const bundle = new FluentBundle(language === 'en' ? 'en-GB' : language, { useIsolating: false });
    const folder = packagePath('locales', language);
    for (const file of readdirSync(folder).filter(isWanted)) {
      bundle.addResource(new FluentResource(new TextDecoder().decode(readFileSync(join(folder, file)))));
    }
    return bundle;
  });
  /** English stands in for a message that is missing or faulty. A fault in the English is thrown. */
  const format = (language: Language, key: Key, values?: Given): string => {
    const bundle = bundleOf(language);
    const pattern = bundle.getMessage(key)?.value;
    const faults: Error[] = [];
    const words = pattern && bundle.formatPattern(pattern, values && variablesOf(values, bundle), faults);
    if (words && faults.length === 0) return words;
    if (language === 'en') throw new Error(`The message ${key} is missing or faulty`, { cause: faults[0] });
    return format('en', key, values);
  };
  // Choosing a plural is slow, and every hand asks for the same few counts. Nothing with a name in it is kept.
  const counted = new LRUCache<string, string>({ max: 2000 });
  const textIn = once((language): Text => {
    const text = (key: Key, values?: Given): string => {
      if (!values || Object.values(values).some((value) => typeof value !== 'number'))
        return format(language, key, values);
      const asked = language + key + JSON.stringify(values);
      const words = counted.get(asked) ?? format(language, key, values);
      counted.set(asked, words);
      return words;
    };
    return Object.assign(text, { language });
  });
  return (locale) => textIn(languageOf(locale));
}

function once<Made>(make: (language: Language) => Made): (language: Language) => Made {
  const made: Partial<Record<Language, Made>> = {};
  return (language) => (made[language] ??= make(language));
}

export const textOf = catalogue((file) => file.endsWith('.ftl'));
/** Only what is needed of every language, used or not: the commands' descriptions and the language's own name. */
export const commandTextOf = catalogue((file) => file === 'commands.ftl');
