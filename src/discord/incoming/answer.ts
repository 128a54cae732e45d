import type { Screen } from '../../views/screen.js';

/** How a tap or a command is answered. Each is one request, which carries the new screen. */
export type Answer =
  /** A private screen that never changes by itself: a new message, or in place of the one that was tapped. */
  | { readonly kind: 'reply' | 'replace'; readonly screen: Screen }
  /** A message that is kept up to date: a new one, or the one that was tapped. */
  | { readonly kind: 'open' | 'refresh'; readonly messageId: number; readonly gameKey: string };

export function reply(screen: Screen): Answer {
  return { kind: 'reply', screen };
}

export function replace(screen: Screen): Answer {
  return { kind: 'replace', screen };
}
