import { makeButtonId } from './button-id.js';
import { lines } from './format.js';
import { confirmation } from './notice.js';
import { COLOURS, type Screen } from './screen.js';
import type { Text } from './text/text.js';

export function helpScreen({ viajero }: Text): Screen {
  return { colour: COLOURS.gold, head: lines('## Viajero', viajero.welcome) };
}

export function aboutScreen({ viajero }: Text): Screen {
  return { colour: COLOURS.gold, head: '## Viajero', body: viajero.about };
}

export function forgetScreen(text: Text): Screen {
  return confirmation(text.viajero.forgetQuestion, { id: makeButtonId('forget'), label: text.viajero.forget }, text);
}
