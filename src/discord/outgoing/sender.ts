import { hash } from 'node:crypto';
import type { Screen } from '../../views/screen.js';
import type { Payload } from './payload.js';

/** What a message should show now. */
export interface Drawing {
  readonly screen: Screen;
  /** Whether its channel takes pictures. */
  readonly pictures: boolean;
  /** It will never change again. */
  readonly final: boolean;
  /** It is posted again if it is deleted. */
  readonly essential: boolean;
}

/** How one attempt to bring a message up to date went. `save` is what the store must learn from it. */
export type Outcome = { readonly save?: () => void } & (
  | { readonly kind: 'current' | 'final' }
  /** Something was learnt or done, and there is more to do at once. */
  | { readonly kind: 'again' }
  /** It waits for another message or an answer, which will wake it. */
  | { readonly kind: 'waiting' }
  /** It needs room in the bot's budget. */
  | { readonly kind: 'no-room' }
  | { readonly kind: 'failed'; readonly retryAfterMs?: number }
  /** Trying again is no use until something changes. */
  | { readonly kind: 'blocked' }
);

/** A request that timed out may still land, on top of a newer one, for this long. */
const STRAGGLER_MS = 30_000;

/** What is known of one message in Discord. All of it can be lost at the cost of one more edit. */
export class Sender {
  /** A request is in flight, and no other may start. */
  busy = false;
  /** The game has changed since the request in flight was drawn. */
  dirty = false;
  /** Something that it may be waiting for has happened since then. */
  nudged = false;
  failures = 0;
  budget: 'none' | 'queued' | 'granted' = 'none';
  limitedUntilMs = 0;
  /** When to send the screen once more, in case an older one has landed on it. */
  recheckAtMs: number | null = null;
  /** Until when a post that timed out may yet appear. */
  mayAppearUntilMs = 0;
  /** `Bars.changes` when an edit found its thread archived. No other is tried until that has grown. */
  archivedAt: number | null = null;
  /** The latest token whose answer Discord took. A newer one may be void, so older ones are kept until then. */
  proven: { readonly gameKey: string; readonly token: string } | null = null;
  cancelTimer: (() => void) | null = null;
  unsaved: (() => void) | null = null;
  attached: string | null = null;
  usedAtMs = 0;
  #shown: string | null = null;
  #pictureIsLate = false;

  /** `maybePosted`: an earlier attempt to post the message may have worked without our hearing of it. */
  constructor(public maybePosted: boolean) {}

  shows(drawing: Drawing): boolean {
    return !this.#pictureIsLate && this.showsWordsOf(drawing);
  }

  showsWordsOf(drawing: Drawing): boolean {
    return this.#shown === fingerprintOf(drawing);
  }

  /** Discord has taken the payload. */
  sent(drawing: Drawing, payload: Payload): Outcome {
    // A straggler may yet swap the picture, so until then each edit brings its own.
    this.attached = this.recheckAtMs === null ? payload.attached : null;
    this.#shown = fingerprintOf(drawing);
    this.#pictureIsLate = !payload.complete;
    return payload.complete ? settled(drawing) : { kind: 'failed' };
  }

  forget(): void {
    this.#shown = null;
    this.attached = null;
  }

  /** A request got no answer, so the message may show anything. */
  lostTrack(nowMs: number): void {
    this.forget();
    this.recheckAtMs = nowMs + STRAGGLER_MS;
  }

  /** A post got no answer, so the message may be there. */
  lostPost(nowMs: number, timedOut: boolean): void {
    this.maybePosted = true;
    if (timedOut) this.mayAppearUntilMs = nowMs + STRAGGLER_MS;
  }
}

export function settled({ final }: Drawing): Outcome {
  return { kind: final ? 'final' : 'current' };
}

/** A drawing is compared before it is sent, and remembered after. */
const fingerprints = new WeakMap<Drawing, string>();

function fingerprintOf(drawing: Drawing): string {
  const fingerprint = fingerprints.get(drawing) ?? hash('sha1', JSON.stringify([drawing.screen, drawing.pictures]));
  fingerprints.set(drawing, fingerprint);
  return fingerprint;
}
