import type { Handler } from '../../discord/hosted.js';
import { type Answer, acknowledge } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import type { Level } from '../../games/onepath/baseline.js';
import { openSolo, soloOf } from '../../play/onepath/opening.js';
import type { Settings } from '../../play/onepath/settings.js';
import { computerLevels, humanOf } from '../../play/onepath/table.js';
import { tableView } from '../../play/onepath/view.js';
import { Refusal } from '../../play/refusal.js';
import { sharedFinaleScreen } from '../../views/onepath/finale.js';
import { elsewhere } from '../server/channels.js';
import { resultOf } from './drawing.js';
import { openHand } from './own-hand.js';
import { atTable } from './seating.js';

/** Brings back the user's solo game, or deals one. */
export function playSolo(interaction: Interaction, settings: Settings, computers: readonly Level[]): Answer {
  const { context, user } = interaction;
  const inProgress = soloOf(context, user);
  if (inProgress) return openHand(interaction, inProgress);
  const pointer = elsewhere(interaction);
  if (pointer) return pointer;
  interaction.countOpening();
  return openHand(interaction, openSolo(context, user, settings, computers));
}

export const SOLO_BUTTONS = {
  'solo-again': atTable((interaction, table) =>
    interaction.tooSoon ? acknowledge() : playSolo(interaction, table.settings, computerLevels(table)),
  ),
  'solo-share': atTable((interaction, table) => {
    const { context, user } = interaction;
    if (interaction.tooSoon) return acknowledge();
    if (!table.ending || !humanOf(table, user.userId)) throw new Refusal('not-seated');
    const result = resultOf(context.store, table, table.ending);
    return interaction.share((text) => sharedFinaleScreen(tableView(table, null), result, text));
  }),
} satisfies Record<string, Handler>;
