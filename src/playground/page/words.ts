import type { PageWord, Wording } from '../wire.js';

let wording: Wording | undefined;

export function setWording(given: Wording): void {
  wording = given;
  document.documentElement.lang = given.locale;
}

/** One of the page's own words, which the server sends in the player's language. */
export function word(name: PageWord): string {
  return wording?.words[name] ?? '';
}

export function repliesText(count: number): string {
  return `${count} ${wording?.replies[new Intl.PluralRules(wording.locale).select(count)]}`;
}
