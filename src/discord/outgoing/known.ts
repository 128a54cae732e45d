import { hash } from 'node:crypto';
import type { Screen } from '../../views/screen.js';
import type { Attached } from './payload.js';

/** What is known of one message in Discord. All of it can be lost, at the cost of one more request. */
export interface Known {
  /** The fingerprint of the screen that it shows. */
  readonly shown: string | null;
  /** It shows that screen's words, and its picture has yet to follow. */
  readonly pictureLate: boolean;
  readonly attached: Attached | null;
  /** Set after an edit that got no reply. Until then, that edit may still land on top of a newer one. */
  readonly doubtUntilMs: number | null;
  /** Set after a post that got no reply, and so may be there. Until then, Discord knows a repeat by its nonce. */
  readonly nonceHoldsUntilMs: number | null;
  /** Until then, a post that timed out may still be on its way. */
  readonly mayLandUntilMs: number;
}

export const NOTHING_KNOWN: Known = {
  shown: null,
  pictureLate: false,
  attached: null,
  doubtUntilMs: null,
  nonceHoldsUntilMs: null,
  mayLandUntilMs: -Infinity,
};

/** For a message that an answer, or the bot before its restart, may have posted. Only a search can tell. */
export const MAYBE_POSTED: Known = {
  ...NOTHING_KNOWN,
  nonceHoldsUntilMs: -Infinity,
};

export function fingerprintOf(screen: Screen, pictures: boolean): string {
  return hash('sha1', JSON.stringify([screen, pictures]));
}
