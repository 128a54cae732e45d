import type { Interaction, Message, User } from './state.js';

export interface Dispatch {
  readonly type: string;
  /** Decides the shard; null goes to shard 0. */
  readonly guildId: string | null;
  readonly data: object;
}

export interface Ping {
  /** A user id, `&` and a role id, or `everyone`. */
  readonly target: string;
  readonly channelId: string;
  readonly messageId: string;
  /** Flag 4096: a badge, but no push. */
  readonly silent: boolean;
}

export interface WorldEvents {
  dispatch: [Dispatch];
  message: [message: Message, change: 'created' | 'edited' | 'deleted'];
  ping: [Ping];
  /** A channel or thread was made, changed or deleted. */
  channels: [];
  /** A request that Discord would take, but that may show wrongly. */
  flag: [reason: string];
  commands: [];
  emojis: [];
  /** A user was added or changed. */
  user: [User];
  /** Comes before the bot is told. */
  interaction: [Interaction];
  answer: [Interaction];
}
