import type { Interaction } from '../discord/incoming/interaction.js';
import { holds } from '../discord/incoming/place.js';
import { Refusal } from '../play/refusal.js';

/**
 * Refuses a role from an option or a menu, unless both the user and the bot may mention it where it is to be pinged.
 * Discord gives their permissions for this channel alone, so for any other the role must be open to everyone.
 */
export function requireMentionable(interaction: Interaction, roleId: string, channelId = interaction.place.id): void {
  const { raw, place } = interaction;
  const resolved = 'resolved' in raw.data ? raw.data.resolved : undefined;
  // @everyone has its server's id.
  if (roleId === place.scope) throw new Refusal('role-everyone');
  if (resolved && 'roles' in resolved && resolved.roles?.[roleId]?.mentionable) return;
  if (channelId !== place.id) throw new Refusal('role-closed-elsewhere');
  if (!interaction.userHolds('MentionEveryone')) throw new Refusal('role-closed-to-you');
  if (!holds(raw.app_permissions, 'MentionEveryone')) throw new Refusal('role-closed-to-me');
}
