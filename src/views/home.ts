import type { Home, Waiting } from '../play/home.js';
import type { PlainKey, Text } from '../text.js';
import type { Action } from './actions.js';
import { facts, heading, lines, small } from './format.js';
import { confirmation } from './notice.js';
import { type Aside, type Button, button, COLOURS, row, type Screen, type ScreenPicture } from './screen.js';

/** More would push the games off a phone. The rest move up as these are dealt with. */
const MOST_WAITING = 2;

function banner(text: Text): ScreenPicture {
  return { picture: { kind: 'welcome', language: text.language }, alt: text('home-alt') };
}

function playButton(text: Text): Button {
  return button(text('home-play'), 'home', { style: 'main' });
}

export function greetingScreen(text: Text): Screen {
  return {
    colour: COLOURS.gold,
    head: lines('### Viajero', text('home-greeting')),
    picture: banner(text),
    rows: [[playButton(text)]],
  };
}

function waitingLine(waiting: Waiting, text: Text): Aside {
  const go = (action: Action): Button => button(text('home-go'), action, { id: waiting.id, style: 'good' });
  if (waiting.kind === 'turn') return { text: text('home-turn', { table: waiting.name }), beside: go('hand') };
  if (waiting.kind === 'run') return { text: text('home-run', { card: waiting.drawn }), beside: go('resume-run') };
  return { text: text('home-night', { channel: `<#${waiting.channelId}>` }), beside: go('night-news') };
}

function dailyLine({ own, walkers, streak }: Home['daily'], text: Text): Aside {
  const title = `**El Sendero del Norte**${own === 'walked' ? ' ✓' : ''}`;
  const hint = walkers > 0 ? text('home-walkers', { walkers }) : text('home-daily-hint');
  return {
    text: lines(title, small(facts(hint, streak > 0 && `🔥 ${streak}`))),
    beside: button(text('home-daily'), 'daily', { style: own === 'walked' ? 'plain' : 'main' }),
  };
}

/** `isManager` is for someone who may change the server's settings. */
export function homeScreen({ waiting, daily, hasSolo, hasDailyPost }: Home, isManager: boolean, text: Text): Screen {
  const quick: Aside = {
    text: heading('One Path Ends', text(hasSolo ? 'home-solo-waits' : 'home-quick-hint')),
    beside: button(text(hasSolo ? 'home-continue' : 'home-quick'), 'quick-game', { style: 'main' }),
  };
  return {
    colour: COLOURS.gold,
    head: text('home-title'),
    picture: banner(text),
    body: [
      ...waiting.slice(0, MOST_WAITING).map((each) => waitingLine(each, text)),
      ...(hasSolo ? [quick, dailyLine(daily, text)] : [dailyLine(daily, text), quick]),
      { text: text('home-friends'), beside: button(text('home-open-table'), 'open-table') },
    ],
    rows: [
      row(
        button(text('home-leaderboards'), 'home-open', { detail: 'boards' }),
        button(text('home-more'), 'home-page', { detail: 'more' }),
        isManager && button(text('home-settings'), 'home-open', { detail: 'settings' }),
      ),
      row(isManager && !hasDailyPost && button(text('post-here'), 'post-here')),
    ],
  };
}

export function moreScreen(inServer: boolean, text: Text): Screen {
  const open = (label: PlainKey, detail: string): Button => button(text(label), 'home-open', { detail });
  const game = (title: string, credit: PlainKey, rules: Action): Aside => ({
    text: heading(title, text(credit)),
    beside: button(text('common-rules'), rules),
  });
  return {
    colour: COLOURS.gold,
    head: game('El Sendero del Norte', 'home-by-roybal', 'sendero-rules'),
    body: [
      [
        button(text('home-rulebook-run'), 'start-run', { detail: 'rulebook' }),
        button(text('home-practice'), 'start-run', { detail: 'crossroads' }),
        open('home-stats', 'runs'),
      ],
      game('One Path Ends', 'onepath-rules-credit', 'onepath-rules'),
      [button(text('home-full-game'), 'full-game'), open('home-ratings', 'ratings'), open('home-stats', 'career')],
      { text: '**Viajero**', beside: button(text('home-back'), 'home-page') },
    ],
    rows: [
      inServer ? [open('champions-title', 'champions')] : [],
      [open('home-commands', 'help'), open('home-about', 'about'), open('viajero-forget', 'forget')],
    ],
  };
}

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
  return confirmation(text('viajero-forget-question'), button(text('viajero-forget'), 'forget'), text);
}
