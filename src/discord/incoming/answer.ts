import type { Screen } from '../../views/screen.js';

/** A screen that never changes by itself: a new private message, a new public one, or in place of the tapped one. */
export interface FixedAnswer {
  readonly kind: 'reply' | 'share' | 'replace';
  readonly screen: Screen;
}

/** A message that is kept up to date: a new one, or the one that was tapped. */
export interface FollowedAnswer {
  readonly kind: 'open' | 'refresh';
  readonly messageId: number;
  /** Whether a second tap, hard on this one, would land on a choice that the player has not seen. */
  readonly guarded: boolean;
}

/** How a tap or a command is answered. Each is one request, which carries the new screen. */
export type Answer = FixedAnswer | FollowedAnswer | { readonly kind: 'acknowledge' };

export function reply(screen: Screen): Answer {
  return { kind: 'reply', screen };
}

export function replace(screen: Screen): Answer {
  return { kind: 'replace', screen };
}

/** Answers a tap and changes nothing on screen. */
export function acknowledge(): Answer {
  return { kind: 'acknowledge' };
}

/** Makes `Interaction.tooSoon` true for taps on this message, until a moment after Discord has shown it. */
export function guarded(answer: Answer): Answer {
  return 'messageId' in answer ? { ...answer, guarded: true } : answer;
}
