import { HOUR_MS } from '../../clock.js';
import { type DailyDeck, findDailyDeck } from '../../games/sendero/best.js';
import { newCrossroads } from '../../games/sendero/crossroads.js';
import { seededRandom } from '../../random.js';
import type { ServerDay } from '../../store/dailies.js';
import type { RunRow } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { Calendar, dayOf } from '../server/day.js';
import { DECK, ROLL, type Run } from './run.js';
import { addRun } from './runs.js';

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

export function todaysRun({ store, nowMs }: Context, { scope, userId }: User): RunRow | null {
  return store.runs.ofDay(scope, userId, dayOf(store, scope, nowMs).number);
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
