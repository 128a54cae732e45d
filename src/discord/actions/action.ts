import type { ButtonId } from '../../views/button-id.js';
import { notice, recordScreen } from '../../views/notice.js';
import { type Answer, reply } from '../answer.js';
import { takesPictures, type Visit } from '../visit.js';

/** What a button does. Like a command's handler, it is synchronous and runs in one transaction. */
export type Handler = (visit: Visit, button: ButtonId) => Answer;

export function sendRecord({ interaction, text }: Visit, name: string, record: object): Answer {
  return reply(
    takesPictures(interaction) ? recordScreen(name, record, text) : notice(text.common.missing(['AttachFiles'])),
  );
}
