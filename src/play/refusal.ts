import type { KeysAfter } from '../text.js';

/** Each has a line in `locales`, which is the one list of them. */
export type Reason = KeysAfter<'refusal-'>;

/** A request that is turned down. Throwing it rolls back the transaction, and the player is told the reason. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}
