import { DAY_MS, MINUTE_MS } from '../../clock.js';

/** Every zone in use is a whole number of these from UTC. */
const QUARTER_MS = 15 * MINUTE_MS;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(timeZone: string): Intl.DateTimeFormat {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return format;
}

export function isZone(name: string): boolean {
  try {
    formatOf(name);
    return true;
  } catch {
    return false;
  }
}

/** How far a zone's clocks are ahead of UTC at that moment. */
export function offsetMs(zone: string, atMs: number): number {
  if (zone === 'UTC') return 0;
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(formatOf(zone).format(atMs)) ?? [];
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)) * MINUTE_MS;
}

/** A zone's date at that moment, in days since 1970. */
export function dateAt(zone: string, atMs: number): number {
  return Math.floor((atMs + offsetMs(zone, atMs)) / DAY_MS);
}

/** When a date begins in a zone. It is searched for, because daylight saving can skip or repeat midnight. */
export function startOfDate(zone: string, date: number): number {
  let [before, within] = [((date - 1) * DAY_MS) / QUARTER_MS, ((date + 1) * DAY_MS) / QUARTER_MS];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateAt(zone, middle * QUARTER_MS) < date) before = middle;
    else within = middle;
  }
  return within * QUARTER_MS;
}
