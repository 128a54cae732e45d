import type { NextDue, Store } from '../store/store.js';
import type { Jobs } from './jobs.js';

/** What one change to a game needs. It lasts for one transaction, so the time is fixed. */
export interface Context {
  readonly store: Store;
  readonly nowMs: number;
  /** The pause before a move that no player makes. */
  readonly beatMs: number;
  /** A fresh seed that no player can guess. */
  readonly newSeed: () => string;
  /** Every kind of thing that has messages or deadlines. */
  readonly hosted: readonly HostedKind[];
  readonly jobs: Jobs;
  /** Writes a line for the operator once the change is stored. It must name no player. */
  readonly log: (line: string, facts: Readonly<Record<string, string | number | boolean>>) => void;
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

export type Change = (context: Context) => void;

/** Runs one change in a transaction. */
export type Transact = <Result>(work: (context: Context) => Result) => Result;

/** What happens to games of one kind when nobody taps. Times are wall-clock times. */
export interface Schedule {
  /** The game that is due soonest, leaving out those whose slow work is under way. */
  readonly next: (store: Store, underWay: readonly number[]) => NextDue | null;
  /** Does what is due. Work that is too slow for a transaction is returned as a promise of the change that follows it. */
  readonly attend: (context: Context, id: number) => Promise<Change> | void;
  /** Nobody could tap for a while, so deadlines have moved, and screens that show one may need drawing again. */
  readonly afterGap?: (context: Context, gapMs: number) => void;
  /** A server's time zone has changed, and with it the moment of all that goes by its calendar. */
  readonly afterNewZone?: (context: Context, scope: string) => void;
}

/** What games of one kind do about the channels that they are played in. */
interface ChannelRules {
  /** Whether a game there moves by itself, so that the bot must find out if the channel has gone. */
  readonly hasOpen: (store: Store, channelId: string) => boolean;
  /** The channel has been deleted, or the bot has left its server. */
  readonly close: (context: Context, channelId: string) => void;
  /** Discord has refused the bot a post or an edit there. */
  readonly refuse?: (context: Context, channelId: string) => void;
  /** Nobody can tap there for now, or they can again. It is called often, and mostly with no news. */
  readonly hold?: (context: Context, channelId: string, held: boolean) => void;
}

/** All that shared code knows of a kind of game, or of anything else with messages or deadlines, such as a daily post. */
export interface HostedKind {
  /** The first part of its games' keys. */
  readonly kind: string;
  readonly countOpen?: (store: Store) => number;
  /** Takes a game that cannot be read out of play, as it is. */
  readonly setAside: (store: Store, id: number) => void;
  /** The games that are set aside, and how to put one back in play. That throws if it still cannot go on. */
  readonly retry?: {
    readonly ids: (store: Store) => number[];
    readonly bringBack: (context: Context, id: number) => void;
  };
  /** Removes all that names the player. */
  readonly forget: (context: Context, userId: string) => void;
  /** Deletes up to `limit` games that ended before the given time, and returns how many. */
  readonly prune?: (store: Store, endedBeforeMs: number, limit: number) => number;
  /** Takes a few entries that are too old off its boards. True if there may be more. */
  readonly age?: (context: Context) => boolean;
  readonly schedule?: Schedule;
  readonly channels?: ChannelRules;
}

/** For each player. */
export const MAX_COMMANDS_PER_MINUTE = 60;
/** How many games and public messages one player may open, by command or by button. */
export const MAX_OPENINGS_PER_MINUTE = 12;
