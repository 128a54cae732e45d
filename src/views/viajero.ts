import { makeButtonId } from './button-id.js';
import { lines } from './format.js';
import { confirmation } from './notice.js';
import { COLOURS, type Screen } from './screen.js';
import type { Text } from './text/text.js';

export function helpScreen({ commands, viajero }: Text): Screen {
  const list = (command: string, subcommands: Readonly<Record<string, string>>): string =>
    lines(...Object.entries(subcommands).map(([name, description]) => `\`/${command} ${name}\` ${description}`));
  return {
    colour: COLOURS.gold,
    head: lines('## Viajero', viajero.welcome),
    body: [
      lines('### El Sendero del Norte', list('sendero', commands.sendero)),
      lines('### One Path Ends', list('onepath', commands.onepath)),
      lines('### Viajero', list('viajero', commands.viajero)),
    ],
  };
}

export function aboutScreen({ viajero }: Text): Screen {
  return { colour: COLOURS.gold, head: '## Viajero', body: viajero.about };
}

export function forgetScreen(text: Text): Screen {
  return confirmation(text.viajero.forgetQuestion, { id: makeButtonId('forget'), label: text.viajero.forget }, text);
}
