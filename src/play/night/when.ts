import { DAY_MS, MINUTE_MS } from '../../clock.js';
import { Refusal } from '../refusal.js';
import { dateAt, momentOf } from '../server/zones.js';

export const STARTS_IN = { least: 1, most: (7 * DAY_MS) / MINUTE_MS } as const;
export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
export const DAYS = ['today', 'tomorrow', ...WEEKDAYS] as const;
/** 5 January 1970, in days since that year began. */
export const A_MONDAY = 4;

/** The options that say when a night is, with null for one that was not given. */
export interface WhenOptions {
  readonly startsInMinutes: number | null;
  readonly day: (typeof DAYS)[number] | null;
  readonly time: string | null;
  readonly weekly: boolean;
}

/** A date in days since 1970, and the minutes that the server's clocks show on it. */
export interface LocalTime {
  readonly date: number;
  readonly minutes: number;
}

const TIME = /^(\d\d?)(?:[:.h]?([0-5]\d))?(?:h|([ap])\.?m?\.?)?$/;

/** Minutes after midnight. A leading zero or an `h` shows the 24-hour clock, as an hour past 12 does. */
export function parseTime(typed: string): number {
  const time = typed.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const [, hours, minutes = 0, half] = TIME.exec(time) ?? [];
  const hour = Number(hours);
  if (!hours || hour > (half === 'a' ? 12 : 23) || (half === 'p' && hour === 0)) throw new Refusal('time-unreadable');
  if (!half && hour <= 12 && !/^0|h/.test(time)) throw new Refusal('time-ambiguous');
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(minutes);
}

/** The next time that fits `day` and `time`, or null if neither was given. */
export function localTimeOf(asked: WhenOptions, zone: string, nowMs: number): LocalTime | null {
  const { day, time } = asked;
  if (time === null && day === null && !asked.weekly) return null;
  if (asked.startsInMinutes !== null) throw new Refusal('night-two-times');
  if (time === null) throw new Refusal('night-needs-time');
  const minutes = parseTime(time);
  const today = dateAt(zone, nowMs);
  const date = Array.from({ length: 8 }, (_, ahead) => today + ahead).find((each) => {
    const names = [WEEKDAYS[(each - A_MONDAY) % 7], ['today', 'tomorrow'][each - today]];
    return (day === null || names.includes(day)) && momentOf(zone, each, minutes) > nowMs;
  });
  if (date === undefined) throw new Refusal('time-passed');
  return { date, minutes };
}
