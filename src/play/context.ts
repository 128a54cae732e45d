import type { Store } from '../store/store.js';

/** What one change to a game needs. It lasts for one transaction, so the time is fixed. */
export interface Context {
  readonly store: Store;
  readonly nowMs: number;
  /** The pause before a move that no player makes. */
  readonly beatMs: number;
  /** A fresh seed that no player can guess. */
  readonly newSeed: () => string;
}

/** Someone who has tapped or typed a command, and where. */
export interface User {
  readonly userId: string;
  readonly name: string;
  readonly scope: string;
  readonly channelId: string;
  readonly locale: string;
  /** Whether they hold Manage Messages. */
  readonly moderator: boolean;
}
