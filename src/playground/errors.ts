import type { Messages } from '../messages.generated.js';
import { textOf, type Values } from '../text.js';

/** A sentence that is picked before it is known in which language it will be read. */
export type Telling = (locale: string) => string;

export function telling<Key extends keyof Messages>(key: Key, ...values: Values<Messages[Key]>): Telling {
  return (locale) => textOf(locale)(key, ...values);
}

/** Something that Discord's own client would not let a person do. */
export class Impossible<Key extends keyof Messages = keyof Messages> extends Error {
  readonly tell: Telling;

  constructor(key: Key, ...values: Values<Messages[Key]>) {
    super(textOf('en')(key, ...values));
    this.tell = telling(key, ...values);
  }
}
