import { type Answer, reply } from '../discord/incoming/answer.js';
import { type Interaction, takesPictures } from '../discord/incoming/interaction.js';
import { notice, recordScreen } from '../views/notice.js';

export function sendRecord({ raw, text }: Interaction, name: string, record: object): Answer {
  return reply(takesPictures(raw) ? recordScreen(name, record, text) : notice(text.common.missing(['AttachFiles'])));
}
