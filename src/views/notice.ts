import { makeButtonId } from './button-id.js';
import { type Button, COLOURS, type Screen } from './screen.js';
import type { Text } from './text/text.js';

export function notice(head: string): Screen {
  return { colour: COLOURS.quiet, head };
}

/** Asks before something that cannot be undone. */
export function confirmation(
  question: string,
  yes: Button,
  text: Text,
  no: Button = { id: makeButtonId('cancel'), label: text.common.cancel },
): Screen {
  return { colour: COLOURS.danger, head: question, rows: [[{ ...yes, style: 'danger' }, no]] };
}

export function recordScreen(name: string, record: object, text: Text): Screen {
  return { ...notice(text.common.recordHelp(name)), file: { name, text: `${JSON.stringify(record)}\n` } };
}
