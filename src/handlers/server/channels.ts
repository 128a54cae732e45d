import { type Answer, reply } from '../../discord/incoming/answer.js';
import { type Interaction, missingPermissions } from '../../discord/incoming/interaction.js';
import { serverSettings } from '../../play/server/settings.js';
import { lines, small } from '../../views/format.js';
import { notice } from '../../views/notice.js';

/** A private pointer to the server's game channels, or null if a game may start where the user is. */
export function elsewhere(interaction: Interaction): Answer | null {
  const { context, channel, text } = interaction;
  const { channelIds } = serverSettings(context.store, channel.scope);
  if (channelIds.length === 0 || channelIds.some((id) => id === channel.id || id === channel.parentId)) return null;
  const pointer = text.viajero.elsewhere(channelIds.map((id) => `<#${id}>`).join(' '));
  const remedy = interaction.userHolds('ManageGuild') ? text.viajero.changeChannels : text.viajero.askAdmin;
  return reply(notice(lines(pointer, small(remedy))));
}

/** A private list of the permissions that the bot lacks to post here, or null if it has them all. */
export function cannotPost({ raw, text }: Interaction): Answer | null {
  const missing = missingPermissions(raw);
  return missing.length > 0 ? reply(notice(text.common.missing(missing))) : null;
}
