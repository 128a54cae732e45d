import { type Answer, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { makeGameKey } from '../../play/game-key.js';
import { nightMessage } from '../../play/night/night.js';
import { type NightOptions, openNight } from '../../play/night/sign-up.js';
import { Refusal } from '../../play/refusal.js';
import { DM_SCOPE } from '../../store/channels.js';
import { notice } from '../../views/notice.js';
import { cannotPost, elsewhere } from '../server/channels.js';
import { mayHoldNights } from './buttons.js';

function pointToOpenNight({ context: { store }, user, text }: Interaction): Answer | null {
  const id = store.nights.openIn(user.channelId);
  if (id === null) return null;
  const posted = store.messages.of(makeGameKey('night', id)).at(-1)?.discordId;
  const link = posted ? `https://discord.com/channels/${user.scope}/${user.channelId}/${posted}` : null;
  return reply(notice(text.night.alreadyOpen(link)));
}

export function holdNight(interaction: Interaction, asked: NightOptions): Answer {
  const { context, user } = interaction;
  if (user.scope === DM_SCOPE) throw new Refusal('servers-only');
  if (!mayHoldNights(interaction)) throw new Refusal('manage-events');
  const pointer = elsewhere(interaction) ?? pointToOpenNight(interaction);
  if (pointer) return pointer;
  if (!interaction.holdsThreads) throw new Refusal('night-needs-channel');
  if (!interaction.canMakeThreads) throw new Refusal('night-needs-threads');
  return cannotPost(interaction) ?? interaction.open(nightMessage(openNight(context, user, asked)));
}
