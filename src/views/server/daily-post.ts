import type { Leaderboard } from '../../play/leaderboard.js';
import type { ScoreEntry } from '../../play/sendero/daily.js';
import type { DailyPost, PostView } from '../../play/server/daily-post.js';
import type { Text } from '../../text.js';
import { lines, plainName, small } from '../format.js';
import { LIGHTS } from '../pictures/picture.js';
import { type Block, COLOURS, makeButtonId, type Screen } from '../screen.js';
import { dayScore } from '../sendero/daily-board.js';
import { dateText } from '../sendero/parts.js';
import { entriesText } from '../sendero/standings.js';
import { heading, settingsPage } from './settings.js';

const LISTED = 5;
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function topFive(board: Leaderboard<ScoreEntry>, score: (entry: ScoreEntry) => string): string {
  return entriesText({ ...board, entries: board.entries.slice(0, LISTED) }, score);
}

export function dailyPostScreen(view: PostView, text: Text): Screen {
  const { day, roleId, walkers, streak, weekWinners } = view;
  // A message that pings is plain text, which holds half as much.
  const today = (roleId ? topFive : entriesText)(view.today, (entry) => dayScore(entry, text));
  const yesterday = topFive(view.yesterday, (entry) => dayScore({ ...entry, squares: null }, text));
  const names = weekWinners.slice(0, LISTED).map((name) => `**${plainName(name)}**`);
  return {
    colour: COLOURS.gold,
    head: lines(
      small(['El Sendero del Norte', roleId && `<@&${roleId}>`].filter(Boolean).join(' · ')),
      `### ${text('daily-title', { date: dateText(day.date, text) })}`,
    ),
    // The trailhead, which is no card, at another hour each day.
    picture: {
      picture: { kind: 'scene', card: null, light: day.number % LIGHTS, fell: null, language: text.language },
      alt: text('sendero-scene-alt', { scene: text('sendero-trailhead') }),
    },
    body: [
      lines(
        names.length > 0 && text('post-week-winner', { names, winners: names.length }),
        streak > 0 && text('post-streak', { days: streak }),
      ),
      yesterday && lines(`**${text('daily-tab-yesterday')}**`, yesterday),
      today ? lines(`**${text('home-walkers', { walkers })}**`, today) : text('post-be-first'),
    ],
    rows: [[{ id: makeButtonId('daily'), label: text('daily-walk'), style: 'main' }]],
    ...(roleId && { ping: [], pingRole: roleId }),
  };
}

export function dailyPostPage(post: DailyPost | null, silent: boolean, zone: string, text: Text): Screen {
  const running = post?.stopped === null ? post : null;
  const status = running ? (silent ? 'silent' : 'on') : (post?.stopped ?? 'off');
  const switchOver = running
    ? { id: makeButtonId('post-stop'), label: text('post-stop') }
    : { id: makeButtonId('post-here', { detail: 'settings' }), label: text('post-here'), style: 'main' as const };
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
  const hours = HOURS.map((hour) => ({
    label: `${String(hour).padStart(2, '0')}:00`,
    value: String(hour),
    default: hour === running.hour,
  }));
  body.push(
    heading(text('post-hour', { zone })),
    { id: makeButtonId('post-hour'), placeholder: text('post-hour', { zone }), options: hours },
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
