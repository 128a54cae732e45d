import type { Handler } from '../discord/hosted.js';
import { type Answer, type Interaction, reply } from '../discord/incoming/interaction.js';
import { holds } from '../discord/incoming/place.js';
import { Refusal } from '../play/refusal.js';
import { serverSettings } from '../play/server/settings.js';
import { lines, small } from '../views/format.js';
import { missingScreen, notice } from '../views/notice.js';

function uninvited({ place: { invite }, text }: Interaction): Answer | null {
  return invite ? reply(notice(text('common-not-in-server', { link: invite }))) : null;
}

/** A private pointer to the server's game channels or to the bot's invite, or null if a game may start where the user is. */
export function elsewhere(interaction: Interaction): Answer | null {
  const { context, place, text } = interaction;
  if (place.invite) return uninvited(interaction);
  const { channelIds } = serverSettings(context.store, place.scope);
  if (channelIds.length === 0 || channelIds.some((id) => id === place.id || id === place.parentId)) return null;
  const pointer = text('viajero-elsewhere', { channels: channelIds.map((id) => `<#${id}>`).join(' ') });
  const remedy = interaction.userHolds('ManageGuild') ? text('viajero-change-channels') : text('viajero-ask-admin');
  return reply(notice(lines(pointer, small(remedy))));
}

/** A private list of the permissions that the bot lacks to post here, or null if it has them all. */
export function cannotPost(interaction: Interaction): Answer | null {
  const { missing } = interaction.place;
  return uninvited(interaction) ?? (missing.length > 0 ? reply(missingScreen(missing, interaction.text)) : null);
}

/** Discord can only gate a whole command, which would hide `/viajero help` and `forget` too. */
export function requireManager(interaction: Interaction): void {
  if (!interaction.place.inServer) throw new Refusal('servers-only');
  if (!interaction.userHolds('ManageGuild')) throw new Refusal('manage-server');
}

/** Each tap is checked, since the permission may have been taken away since the screen was opened. */
export function asManager(handle: Handler): Handler {
  return (interaction, button) => {
    requireManager(interaction);
    const refused = uninvited(interaction);
    if (refused) return refused;
    // So that the bot knows of the server, and deletes its settings after leaving it.
    interaction.context.store.channels.record(interaction.place);
    return handle(interaction, button);
  };
}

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
