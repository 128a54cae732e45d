import type { Handler } from '../../discord/hosted.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { Refusal } from '../../play/refusal.js';
import { DM_SCOPE } from '../../store/channels.js';

/** Discord can only gate a whole command, which would hide `/viajero help` and `forget` too. */
export function requireManager(interaction: Interaction): void {
  if (interaction.user.scope === DM_SCOPE) throw new Refusal('servers-only');
  if (!interaction.userHolds('ManageGuild')) throw new Refusal('manage-server');
}

/** Each tap is checked, since the permission may have been taken away since the screen was opened. */
export function asManager(handle: Handler): Handler {
  return (interaction, button) => {
    requireManager(interaction);
    // So that the bot knows of the server, and deletes its settings after leaving it.
    interaction.context.store.channels.record(interaction.channel);
    return handle(interaction, button);
  };
}
