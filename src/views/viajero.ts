import { lines, small } from './format.js';
import { confirmation } from './notice.js';
import { COLOURS, makeButtonId, type Screen } from './screen.js';
import type { Text } from './text/text.js';

/** A command's main uses get a line each. The rest explain themselves, and share a line so that all fit a phone. */
function commandList(command: string, title: string, main: Record<string, string>, rest: readonly string[]): string {
  const tappable = (name: string): string => `\`/${command} ${name}\``;
  const explained = Object.entries(main).map(([name, use]) => `${tappable(name)} ${use}`);
  return lines(title, ...explained, small(rest.map(tappable).join(' ')));
}

export function helpScreen({ help: { sendero, onepath, viajero } }: Text): Screen {
  const tableCommands = ['rules', 'board', 'leave', 'stats', 'leaderboard', 'remove', 'end'];
  return {
    colour: COLOURS.gold,
    head: commandList('sendero', sendero.title, sendero.uses, ['rules', 'stats', 'leaderboard', 'abandon']),
    body: [
      commandList('onepath', onepath.title, onepath.uses, tableCommands),
      commandList('viajero', viajero.title, viajero.uses, ['about', 'help']),
    ],
  };
}

export function aboutScreen({ viajero }: Text): Screen {
  return { colour: COLOURS.gold, head: '## Viajero', body: viajero.about };
}

export function forgetScreen(text: Text): Screen {
  return confirmation(text.viajero.forgetQuestion, { id: makeButtonId('forget'), label: text.viajero.forget }, text);
}
