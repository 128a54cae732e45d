import { PAGE_SIZE } from '../../play/leaderboard.js';
import type { ScoreEntry } from '../../play/sendero/daily.js';
import type { DailyPost, PostView } from '../../play/server/daily-post.js';
import type { Text } from '../../text.js';
import { facts, heading, lines, plainName, titled } from '../format.js';
import { entryLines, scored } from '../leaderboard.js';
import { LIGHTS } from '../pictures/picture.js';
import { type Block, button, COLOURS, makeButtonId, marked, menu, type Screen } from '../screen.js';
import { dayScore } from '../sendero/daily-board.js';
import { dailyTitle, scenePicture, walkButton } from '../sendero/parts.js';
import { settingsPage } from './settings.js';

const LISTED = 5;
const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  label: `${String(hour).padStart(2, '0')}:00`,
  value: String(hour),
}));

export function dailyPostScreen(view: PostView, text: Text): Screen {
  const { day, roleId, walkers, streak, weekWinners } = view;
  const top = (board: PostView['today'], most: number, score: (entry: ScoreEntry) => string): string =>
    entryLines(scored(board, score).entries.slice(0, most));
  // A message that pings is plain text, which holds half as much.
  const today = top(view.today, roleId ? LISTED : PAGE_SIZE, (entry) => dayScore(entry, text));
  const yesterday = top(view.yesterday, LISTED, (entry) => dayScore({ ...entry, squares: null }, text));
  const names = weekWinners.slice(0, LISTED).map((name) => `**${plainName(name)}**`);
  return {
    colour: COLOURS.gold,
    head: titled(facts('El Sendero del Norte', roleId && `<@&${roleId}>`), dailyTitle(day.date, text)),
    // The trailhead, which is no card, at another hour each day.
    picture: scenePicture(null, day.number % LIGHTS, null, text),
    body: [
      lines(
        names.length > 0 && text('post-week-winner', { names, winners: names.length }),
        streak > 0 && text('post-streak', { days: streak }),
      ),
      yesterday && lines(`**${text('daily-tab-yesterday')}**`, yesterday),
      today ? lines(`**${text('home-walkers', { walkers })}**`, today) : text('post-be-first'),
    ],
    rows: [[walkButton(text)]],
    ...(roleId && { ping: [], pingRole: roleId }),
  };
}

export function dailyPostPage(post: DailyPost | null, silent: boolean, zone: string, text: Text): Screen {
  const running = post?.stopped === null ? post : null;
  const status = running ? (silent ? 'silent' : 'on') : (post?.stopped ?? 'off');
  const switchOver = running
    ? button(text('post-stop'), 'post-stop')
    : button(text('post-here'), 'post-here', { detail: 'settings', style: 'main' });
  const body: Block[] = [
    { text: text(`post-status-${status}`, { channel: `<#${post?.channelId}>` }), beside: switchOver },
    {
      id: makeButtonId('post-channel'),
      placeholder: text('post-pick-channel'),
      of: 'channels',
      picked: running ? [running.channelId] : [],
    },
  ];
  if (!running) return settingsPage('daily', body, text);
  body.push(
    heading(text('post-hour', { zone })),
    menu(text('post-hour', { zone }), 'post-hour', marked(HOURS, String(running.hour))),
    heading(text('post-role')),
    {
      id: makeButtonId('post-role'),
      placeholder: text('post-no-role'),
      of: 'roles',
      picked: running.roleId ? [running.roleId] : [],
      picks: { least: 0, most: 1 },
    },
  );
  return settingsPage('daily', body, text);
}
