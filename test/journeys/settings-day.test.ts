import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/clock.js';
import { HOSTED } from '../../src/handlers/index.js';
import { dayOf, setTimeZone } from '../../src/play/server/day.js';
import { isZone, offsetMs, ZONES } from '../../src/play/server/zones.js';
import { openClub } from '../support/club.js';

const ON_OFFER = Object.values(ZONES).flat();
const at = Date.parse;
const iso = (ms) => new Date(ms).toISOString().slice(0, 16);

describe('a server’s day', () => {
  it.each([
    ['America/Denver', '2026-03-08', '2026-03-08T07:00', '2026-03-09T06:00'],
    ['America/Denver', '2026-11-01', '2026-11-01T06:00', '2026-11-02T07:00'],
    // Midnight itself is skipped here, and then comes twice.
    ['America/Havana', '2026-03-08', '2026-03-08T05:00', '2026-03-09T04:00'],
    ['America/Havana', '2026-11-01', '2026-11-01T04:00', '2026-11-02T05:00'],
    ['Asia/Kathmandu', '2026-03-08', '2026-03-07T18:15', '2026-03-08T18:15'],
    ['Pacific/Kiritimati', '2026-03-08', '2026-03-07T10:00', '2026-03-08T10:00'],
  ])('in %s on %s runs from %s to %s UTC', async (zone, date, start, end) => {
    const { store } = await openClub();
    setTimeZone({ store, hosted: HOSTED, nowMs: at('2026-01-01T12:00Z') }, 'server', zone);
    for (const atMs of [at(`${start}Z`), at(`${end}Z`) - 1]) {
      const day = dayOf(store, 'server', atMs);
      expect([day.date, iso(day.startMs), iso(day.endMs)]).toEqual([date, start, end]);
    }
  });

  it.each([
    ['2026-01-15T20:00', 'America/Denver', '2026-01-16T07:00', '2026-01-16'],
    ['2026-01-15T01:00', 'America/Denver', '2026-01-16T07:00', '2026-01-16'],
    ['2026-01-15T12:00', 'Asia/Tokyo', '2026-01-15T15:00', '2026-01-16'],
    ['2026-01-15T20:00', 'Asia/Tokyo', '2026-01-16T15:00', '2026-01-17'],
  ])('that moves at %s from UTC to %s lasts until %s', async (now, zone, end, date) => {
    const { store } = await openClub();
    const nowMs = at(`${now}Z`);
    const [yesterday, today] = [nowMs - DAY_MS, nowMs].map((atMs) => dayOf(store, 'server', atMs));
    setTimeZone({ store, hosted: HOSTED, nowMs }, 'server', zone);
    expect(dayOf(store, 'server', nowMs - DAY_MS)).toEqual(yesterday);
    expect(dayOf(store, 'server', nowMs)).toEqual({ ...today, endMs: at(`${end}Z`) });
    expect(dayOf(store, 'server', at(`${end}Z`))).toMatchObject({ number: today.number + 1, date });
  });

  it('never repeats, skips a number or turns on a change, however the zone is changed', async () => {
    const { store } = await openClub();
    const steps = fc.array(fc.tuple(fc.constantFrom(...ON_OFFER), fc.nat(30 * HOUR_MS)), { maxLength: 8 });
    let servers = 0;
    const property = fc.property(steps, (changes) => {
      const scope = `server-${servers++}`;
      let nowMs = at('2026-03-05T00:00Z');
      for (const [zone, waitMs] of changes) {
        const { endMs: _, ...before } = dayOf(store, scope, nowMs);
        setTimeZone({ store, hosted: HOSTED, nowMs }, scope, zone);
        const today = dayOf(store, scope, nowMs);
        const next = dayOf(store, scope, today.endMs);
        expect(today).toMatchObject(before);
        expect([next.number, next.startMs, next.date > today.date]).toEqual([today.number + 1, today.endMs, true]);
        nowMs += waitMs;
      }
    });
    store.transaction(() => fc.assert(property, { seed: 1, numRuns: 40 }));
  });
});

describe('the zones on offer', () => {
  it('keep the clock of every inhabited zone', () => {
    const weeks = Array.from({ length: 26 }, (_, index) => at('2026-01-01T12:00Z') + index * 14 * DAY_MS);
    const clockOf = (zone) => weeks.map((atMs) => offsetMs(zone, atMs)).join();
    expect(ON_OFFER.filter((zone) => !isZone(zone))).toEqual([]);
    const clocks = new Set(ON_OFFER.map(clockOf));
    const inhabited = Intl.supportedValuesOf('timeZone').filter((zone) => !zone.startsWith('Antarctica/'));
    expect(inhabited.filter((zone) => !clocks.has(clockOf(zone)))).toEqual([]);
  });
});
