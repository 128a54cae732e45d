import type { Text } from '../text.js';
import { lines, small } from './format.js';
import { playButton } from './home.js';
import { confirmation } from './notice.js';
import { COLOURS, makeButtonId, type Screen } from './screen.js';

/** A command's main uses get a line each. The rest explain themselves, and share a line so that all fit a phone. */
function commandList(command: string, title: string, main: Record<string, string>, rest: readonly string[]): string {
  const tappable = (name: string): string => `\`/${command} ${name}\``;
  const explained = Object.entries(main).map(([name, use]) => `${tappable(name)} ${use}`);
  return lines(title, ...explained, small(rest.map(tappable).join(' ')));
}

export function helpScreen(text: Text): Screen {
  const sendero = { start: text('help-sendero-start'), daily: text('help-sendero-daily') };
  const onepath = {
    join: text('help-onepath-join'),
    solo: text('help-onepath-solo'),
    hand: text('help-onepath-hand'),
    night: text('help-onepath-night'),
  };
  const viajero = { settings: text('help-viajero-settings'), forget: text('help-viajero-forget') };
  const tableCommands = ['challenge', 'rules', 'board', 'leave', 'stats', 'leaderboard', 'remove', 'end', 'deck'];
  return {
    colour: COLOURS.gold,
    head: commandList('sendero', text('help-sendero-title'), sendero, ['rules', 'stats', 'leaderboard', 'abandon']),
    body: [
      commandList('onepath', text('help-onepath-title'), onepath, tableCommands),
      commandList('viajero', text('help-viajero-title'), viajero, ['play', 'champions', 'about', 'help']),
    ],
    rows: [[playButton(text)]],
  };
}

export function aboutScreen(text: Text): Screen {
  const art = lines(text('about-icons'), text('about-fonts'));
  return {
    colour: COLOURS.gold,
    head: '## Viajero',
    body: [text('about-sendero'), text('about-onepath'), art, text('about-licence')],
  };
}

export function forgetScreen(text: Text): Screen {
  return confirmation(
    text('viajero-forget-question'),
    { id: makeButtonId('forget'), label: text('viajero-forget') },
    text,
  );
}
