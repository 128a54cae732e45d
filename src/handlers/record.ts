import { type Answer, reply } from '../discord/incoming/answer.js';
import { type Interaction, takesPictures } from '../discord/incoming/interaction.js';
import type { ButtonId } from '../views/button-id.js';
import { notice, recordScreen } from '../views/notice.js';

/** What a button does. Like a command's handler, it is synchronous and runs in one transaction. */
export type Handler = (interaction: Interaction, button: ButtonId) => Answer;

export function sendRecord({ raw, text }: Interaction, name: string, record: object): Answer {
  return reply(takesPictures(raw) ? recordScreen(name, record, text) : notice(text.common.missing(['AttachFiles'])));
}
