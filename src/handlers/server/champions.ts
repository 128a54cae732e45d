import type { Handler, HostedGame } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import { Refusal } from '../../play/refusal.js';
import { hallOf, WEEK_SCHEDULE } from '../../play/server/champions.js';
import { hallScreen, sharedHallScreen } from '../../views/server/champions.js';

export function openHall({ context: { store }, user, place, text }: Interaction): Answer {
  if (!place.inServer) throw new Refusal('servers-only');
  store.names.rename(user.scope, user.userId, user.name);
  return reply(hallScreen(hallOf(store, user.scope, 0), text));
}

export const turnOrShareHall: Handler = (interaction, { id, detail }) => {
  const hall = hallOf(interaction.context.store, interaction.user.scope, id);
  if (detail === 'share') return interaction.share((text) => sharedHallScreen(hall, text));
  return replace(hallScreen(hall, interaction.text));
};

/** A week of the trail is hosted until it has been won. It has no message, and titles are never pruned. */
export const HOSTED_WEEKS: HostedGame = {
  kind: 'week',
  setAside: (store, id) => void store.titles.takeWeek(id),
  forget: ({ store }, userId) => store.titles.forget(null, userId),
  schedule: WEEK_SCHEDULE,
  draw: () => null,
};
