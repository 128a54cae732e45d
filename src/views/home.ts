import type { Home, Waiting } from '../play/home.js';
import type { PlainKey, Text } from '../text.js';
import type { Action } from './actions.js';
import { lines, small } from './format.js';
import { type Aside, type Button, COLOURS, makeButtonId, type Screen, type ScreenPicture } from './screen.js';

/** More would push the games off a phone. The rest move up as these are dealt with. */
const MOST_WAITING = 2;

function banner(text: Text): ScreenPicture {
  return { picture: { kind: 'welcome', language: text.language }, alt: text('home-alt') };
}

function button(label: string, action: Action, detail = ''): Button {
  return { id: makeButtonId(action, { detail }), label };
}

export function playButton(text: Text): Button {
  return { ...button(text('home-play'), 'home'), style: 'main' };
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
  const go = (action: Action): Button => ({
    id: makeButtonId(action, { id: waiting.id }),
    label: text('home-go'),
    style: 'good',
  });
  if (waiting.kind === 'turn') return { text: text('home-turn', { table: waiting.name }), beside: go('hand') };
  if (waiting.kind === 'run') return { text: text('home-run', { card: waiting.drawn }), beside: go('resume-run') };
  return { text: text('home-night', { channel: `<#${waiting.channelId}>` }), beside: go('night-news') };
}

function dailyLine({ own, walkers, streak }: Home['daily'], text: Text): Aside {
  const facts = [
    walkers > 0 ? text('home-walkers', { walkers }) : text('home-daily-hint'),
    streak > 0 && `🔥 ${streak}`,
  ];
  return {
    text: lines(`**El Sendero del Norte**${own === 'walked' ? ' ✓' : ''}`, small(facts.filter(Boolean).join(' · '))),
    beside: { ...button(text('home-daily'), 'daily'), style: own === 'walked' ? 'plain' : 'main' },
  };
}

/** `isManager` is for someone who may change the server's settings. */
export function homeScreen({ waiting, daily, hasSolo, hasDailyPost }: Home, isManager: boolean, text: Text): Screen {
  const quick: Aside = {
    text: lines('**One Path Ends**', small(text(hasSolo ? 'home-solo-waits' : 'home-quick-hint'))),
    beside: { ...button(text(hasSolo ? 'home-continue' : 'home-quick'), 'quick-game'), style: 'main' },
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
      [
        button(text('home-leaderboards'), 'home-open', 'boards'),
        button(text('home-more'), 'home-page', 'more'),
        ...(isManager ? [button(text('home-settings'), 'home-open', 'settings')] : []),
      ],
      isManager && !hasDailyPost ? [button(text('post-here'), 'post-here')] : [],
    ],
  };
}

export function moreScreen(inServer: boolean, text: Text): Screen {
  const open = (label: PlainKey, page: string): Button => button(text(label), 'home-open', page);
  const game = (title: string, credit: PlainKey, rules: Action): Aside => ({
    text: lines(`**${title}**`, small(text(credit))),
    beside: button(text('common-rules'), rules),
  });
  return {
    colour: COLOURS.gold,
    head: game('El Sendero del Norte', 'home-by-roybal', 'sendero-rules'),
    body: [
      [
        button(text('home-rulebook-run'), 'start-run', 'rulebook'),
        button(text('home-practice'), 'start-run', 'crossroads'),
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
