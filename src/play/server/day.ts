import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../clock.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { changeSettings, serverSettings } from './settings.js';
import { dateAt, dateNumber, dateText, startOfDate } from './zones.js';

/** One of a server's days, from midnight to midnight in its time zone. */
export interface Day {
  /** Rises by one each day, whatever becomes of the zone. Until that is changed, it counts days since 1970. */
  readonly number: number;
  /** Such as `2026-12-25`. */
  readonly date: string;
  readonly startMs: number;
  /** A change of zone moves this, so a day is remembered by its number. */
  readonly endMs: number;
}

/** The day on which the zone last changed. Earlier zones are not kept, so the days that were excused in them are. */
const CHANGEOVER = z.object({
  number: z.int(),
  date: z.string(),
  startMs: z.int(),
  endMs: z.int(),
  excused: z.array(z.int()),
});

/** A server's days, and the one rule for all that goes by them: nothing is lost to a time when nobody could play. */
export class Calendar {
  readonly #zone: string;
  readonly #changeover: z.infer<typeof CHANGEOVER> | null;
  /** What is added to a date to give its day's number. */
  readonly #shift: number;

  constructor(
    private readonly store: Store,
    private readonly scope: string,
  ) {
    const stored = store.servers.get(scope)?.changeover;
    this.#zone = serverSettings(store, scope).timeZone;
    this.#changeover = stored ? CHANGEOVER.parse(JSON.parse(stored)) : null;
    this.#shift = this.#changeover ? this.#changeover.number + 1 - dateAt(this.#zone, this.#changeover.endMs) : 0;
  }

  /** The days before a changeover count as 24 hours each. */
  day(number: number): Day {
    const changeover = this.#changeover;
    if (changeover && number <= changeover.number) {
      const back = changeover.number - number;
      const startMs = changeover.startMs - back * DAY_MS;
      const endMs = back === 0 ? changeover.endMs : startMs + DAY_MS;
      return { number, date: dateText(dateNumber(changeover.date) - back), startMs, endMs };
    }
    const date = number - this.#shift;
    const [startMs, endMs] = [startOfDate(this.#zone, date), startOfDate(this.#zone, date + 1)];
    return { number, date: dateText(date), startMs, endMs };
  }

  dayAt(atMs: number): Day {
    const changeover = this.#changeover;
    if (!changeover || atMs >= changeover.endMs) return this.day(dateAt(this.#zone, atMs) + this.#shift);
    return this.day(changeover.number + Math.min(0, Math.floor((atMs - changeover.startMs) / DAY_MS)));
  }

  /** When players will have had this long to play, counting from a moment. A closing time goes by this. */
  afterPlaying(fromMs: number, lengthMs: number): number {
    let endMs = fromMs + lengthMs;
    let countedMs = fromMs;
    for (const downtime of this.store.servers.downtimes(this.scope, fromMs)) {
      if (downtime.fromMs >= endMs) break;
      endMs += Math.max(0, downtime.toMs - Math.max(downtime.fromMs, countedMs));
      countedMs = Math.max(countedMs, downtime.toMs);
    }
    return endMs;
  }

  /** Whether missing a day costs nothing: over half of it or of its last hour was lost, or a new zone cut it short. */
  isExcused(number: number): boolean {
    if (this.#changeover?.excused.includes(number)) return true;
    if (this.#changeover && number < this.#changeover.number) return false;
    const { startMs, endMs } = this.day(number);
    return [startMs, endMs - HOUR_MS].some((fromMs) => this.afterPlaying(fromMs, (endMs - fromMs) / 2) > endMs);
  }

  /** Whether a streak that reached one day can go on with a later one. */
  follows(earlier: number, later: number): boolean {
    let next = earlier + 1;
    while (next < later && this.isExcused(next)) next++;
    return next >= later;
  }

  /** Today goes on until the new zone's next midnight that begins a later date, so no date ever comes twice. */
  moveTo(timeZone: string, nowMs: number): void {
    const { store, scope } = this;
    const today = this.dayAt(nowMs);
    const endMs = startOfDate(timeZone, Math.max(dateNumber(today.date), dateAt(timeZone, nowMs)) + 1);
    const excused = new Set(this.#changeover?.excused);
    const first = this.#changeover ?? this.dayAt(store.servers.downtimes(scope, 0)[0]?.fromMs ?? nowMs);
    for (let { number } = first; number < today.number; number++) if (this.isExcused(number)) excused.add(number);
    if (endMs < today.endMs) excused.add(today.number);
    changeSettings(store, scope, { timeZone });
    store.servers.setChangeover(scope, JSON.stringify({ ...today, endMs, excused: [...excused] }));
  }
}

export function dayOf(store: Store, scope: string, atMs: number): Day {
  return new Calendar(store, scope).dayAt(atMs);
}

export function setTimeZone(context: Context, scope: string, timeZone: string): void {
  new Calendar(context.store, scope).moveTo(timeZone, context.nowMs);
  for (const game of context.hosted) game.schedule?.afterNewZone?.(context, scope);
}
