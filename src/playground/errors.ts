import { type Text, textOf } from '../text.js';

/** Picks an error's sentence, before it is known in which language it will be read. */
export type Telling = (say: Text) => string;

export function tell(telling: Telling, locale: string): string {
  return telling(textOf(locale));
}

/** Something that Discord's own client would not let a person do. */
export class Impossible extends Error {
  constructor(readonly telling: Telling) {
    super(tell(telling, 'en'));
  }
}
