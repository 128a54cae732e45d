import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Permission } from '../views/text/en/common.js';

const {
  Administrator,
  AttachFiles,
  CreatePublicThreads,
  ReadMessageHistory,
  SendMessages,
  SendMessagesInThreads,
  ViewChannel,
} = PermissionFlagsBits;

/** All that the bot asks for. It reads history only to find a message of its own whose confirmation was lost. */
export const CHANNEL_PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | CreatePublicThreads | AttachFiles | ReadMessageHistory;

export function holds(permissions: string, wanted: bigint): boolean {
  return (BigInt(permissions) & (wanted | Administrator)) !== 0n;
}

/** What the bot lacks to post and edit in a channel without an interaction's help. */
export function missingToPost(permissions: string, inThread: boolean): Permission[] {
  const needed: Permission[] = ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages'];
  return needed.filter((name) => !holds(permissions, PermissionFlagsBits[name]));
}
