import { PermissionFlagsBits } from 'discord-api-types/v10';

export type Permission = keyof typeof PermissionFlagsBits;

export const BOT_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'SendMessagesInThreads',
  'CreatePublicThreads',
];

export function bitsOf(permissions: readonly Permission[]): string {
  return String(permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n));
}

export function allows(bits: string, permission: Permission): boolean {
  return (BigInt(bits) & (PermissionFlagsBits[permission] | PermissionFlagsBits.Administrator)) !== 0n;
}
