import { HOUR_MS } from '../../clock.js';
import { type DailyDeck, findDailyDeck } from '../../games/sendero/best.js';
import { newCrossroads } from '../../games/sendero/crossroads.js';
import { seededRandom } from '../../random.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { DailyScore, DayEntry, ServerDay, Streak, WeekEntry } from '../../store/dailies.js';
import type { RunRow, Walker } from '../../store/runs.js';
import type { Person } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type Leaderboard, leaderboardOf, type Placed, type Reader } from '../leaderboard.js';
import { Calendar, dayOf } from '../server/day.js';
import { mondayOf } from '../server/zones.js';
import { addRun, DECK, isSecondTry, ROLL, type Run } from './run.js';

/** How long a trail can still be played after its day's end, for the runs that are under way. */
const GRACE_MS = HOUR_MS;

type DatedDeck = DailyDeck & { readonly date: string };

/** When a day's trail closes, or null if it has. Until then its runs count, and its cards are secret. */
export function closingOf(
  { store, nowMs }: Pick<Context, 'store' | 'nowMs'>,
  scope: string,
  day: number,
): number | null {
  const calendar = new Calendar(store, scope);
  const { endMs } = calendar.day(Math.min(day, calendar.dayAt(nowMs).number));
  const closesAtMs = calendar.afterPlaying(endMs, GRACE_MS);
  return nowMs < closesAtMs ? closesAtMs : null;
}

export function isTrailOpen(context: Pick<Context, 'store' | 'nowMs'>, scope: string, day: number): boolean {
  return closingOf(context, scope, day) !== null;
}

export function todaysRun({ store, nowMs }: Context, user: User): RunRow | null {
  return store.runs.ofDay(user, dayOf(store, user.scope, nowMs).number);
}

export function startDaily(context: Context, user: User): Run {
  const { deck, roll, date } = todaysDeck(context, user.scope);
  const shared = { name: user.name, private: true, storySeed: context.newSeed() };
  return addRun(context, user, {
    ...shared,
    kind: 'daily',
    roll,
    date,
    showsUnseen: false,
    trail: newCrossroads(deck),
  });
}

/** Null if nobody walked that day's trail. */
function deckOf(store: Store, day: ServerDay): DatedDeck | null {
  const row = store.dailies.deck(day);
  return row && { date: row.date, deck: DECK.parse(JSON.parse(row.deck)), roll: ROLL.parse(row.roll) };
}

/** The deck is found for the day's first player, from a seed that is not kept. */
function todaysDeck({ store, nowMs, newSeed }: Context, scope: string): DatedDeck {
  const { number: day, date } = dayOf(store, scope, nowMs);
  const known = deckOf(store, { scope, day });
  if (known) return known;
  const { deck, roll } = findDailyDeck(seededRandom(newSeed()));
  store.dailies.addDeck({ scope, day }, { date, deck: JSON.stringify(deck), roll }, nowMs);
  return { deck, roll, date };
}

export const DAILY_TABS = ['today', 'yesterday', 'week', 'streaks'] as const;
export type DailyTab = (typeof DAILY_TABS)[number];

export type ScoreEntry = DayEntry;
/** `going` is true while today's trail could still add to it. */
type StreakEntry = Person & Streak & { readonly going: boolean };

export type DailyBoard =
  | { readonly tab: 'streaks'; readonly board: Leaderboard<StreakEntry> }
  | { readonly tab: 'week'; readonly date: string; readonly board: Leaderboard<WeekEntry> }
  | {
      readonly tab: 'today' | 'yesterday';
      /** Whether it is from before yesterday, as when an old ending asks for its own day. */
      readonly earlier: boolean;
      readonly day: number;
      readonly date: string;
      readonly board: Leaderboard<ScoreEntry>;
    };

/** The streaks among some days, which are in order. An excused day neither adds to one nor ends it. */
function streaksIn(calendar: Calendar, days: readonly number[]): (Streak & { readonly firstDay: number })[] {
  const streaks: ReturnType<typeof streaksIn> = [];
  for (const day of days) {
    const last = streaks.at(-1);
    const before = last && calendar.follows(last.lastDay, day) ? streaks.pop() : undefined;
    streaks.push({ days: (before?.days ?? 0) + 1, firstDay: before?.firstDay ?? day, lastDay: day });
  }
  return streaks;
}

/** The player's days in a row as of a day, which does not break it by being unfinished. Seasons do not touch this. */
export function streaksOn(store: Store, walker: Walker, day: number): { current: number; longest: number } {
  const calendar = new Calendar(store, walker.scope);
  const streaks = streaksIn(calendar, store.runs.daysFinished(walker));
  const latest = streaks.findLast(({ firstDay }) => firstDay <= day);
  const current = latest && calendar.follows(latest.lastDay, day) ? latest.days : 0;
  return { current, longest: Math.max(0, ...streaks.map(({ days }) => days)) };
}

export function enterOnDailyBoards(context: Context, { scope, userId }: Walker, day: number, score: DailyScore): void {
  if (scope === DM_SCOPE || isSecondTry(context.store, { scope, userId }, 'daily', day)) return;
  const { dailies } = context.store;
  dailies.addScore({ scope, day }, userId, score, context.nowMs);
  const calendar = new Calendar(context.store, scope);
  const { date, endMs } = calendar.day(day);
  context.store.titles.openWeek(scope, mondayOf(date), endMs);
  // Counted afresh, since yesterday's run may be finished after today's.
  const streaks = streaksIn(calendar, dailies.daysScored(scope, userId));
  dailies.setStreak(
    scope,
    userId,
    streaks.reduce((longest, streak) => (streak.days >= longest.days ? streak : longest)),
  );
}

/** `wanted` is a tab, or the number of a day. */
export function dailyBoard({ store, nowMs }: Context, reader: Reader, wanted: DailyTab | number, page = 0): DailyBoard {
  const { scope, userId } = reader;
  const calendar = new Calendar(store, scope);
  const today = calendar.dayAt(nowMs).number;
  if (wanted === 'streaks') {
    const board = leaderboardOf(store.dailies.streaks(scope), userId, page);
    const marked = (entry: Placed<Person & Streak>): Placed<StreakEntry> => ({
      ...entry,
      going: calendar.follows(entry.lastDay, today),
    });
    return {
      tab: wanted,
      board: { ...board, entries: board.entries.map(marked), own: board.own && marked(board.own) },
    };
  }
  if (wanted === 'week') {
    const monday = mondayOf(calendar.day(today).date);
    return { tab: wanted, date: monday, board: leaderboardOf(store.dailies.totals({ scope, monday }), userId, page) };
  }
  const day = typeof wanted === 'number' ? Math.min(wanted, today) : today - Number(wanted === 'yesterday');
  return {
    tab: day === today ? 'today' : 'yesterday',
    earlier: day < today - 1,
    day,
    date: calendar.day(day).date,
    board: leaderboardOf(store.dailies.scores({ scope, day }), userId, page),
  };
}
