import { z } from 'zod';
import { DAY_MS } from '../../clock.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { dateAt, startOfDate } from './calendar.js';
import { changeSettings, serverSettings } from './settings.js';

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

const DAY: z.ZodType<Day> = z.object({ number: z.int(), date: z.string(), startMs: z.int(), endMs: z.int() });

const dateText = (date: number): string => new Date(date * DAY_MS).toISOString().slice(0, 10);
const dateNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** Earlier zones are not kept, so the days before a changeover count as 24 hours each. */
function dayBefore(changeover: Day, atMs: number): Day {
  const back = Math.ceil((changeover.startMs - atMs) / DAY_MS);
  const startMs = changeover.startMs - back * DAY_MS;
  const date = dateText(dateNumber(changeover.date) - back);
  return { number: changeover.number - back, date, startMs, endMs: startMs + DAY_MS };
}

export function dayOf(store: Store, scope: string, atMs: number): Day {
  const { timeZone } = serverSettings(store, scope);
  const stored = store.servers.get(scope)?.changeover;
  const changeover = stored ? DAY.parse(JSON.parse(stored)) : null;
  if (changeover && atMs < changeover.endMs)
    return atMs < changeover.startMs ? dayBefore(changeover, atMs) : changeover;
  const date = dateAt(timeZone, atMs);
  return {
    number: changeover ? changeover.number + 1 + date - dateAt(timeZone, changeover.endMs) : date,
    date: dateText(date),
    startMs: startOfDate(timeZone, date),
    endMs: startOfDate(timeZone, date + 1),
  };
}

/** Today goes on until the new zone's next midnight that begins a later date, so no date ever comes twice. */
export function setTimeZone({ store, nowMs }: Context, scope: string, timeZone: string): void {
  const today = dayOf(store, scope, nowMs);
  const endMs = startOfDate(timeZone, Math.max(dateNumber(today.date), dateAt(timeZone, nowMs)) + 1);
  changeSettings(store, scope, { timeZone });
  store.servers.setChangeover(scope, JSON.stringify({ ...today, endMs }));
}

const inArea = (area: string, cities: string): string[] => cities.split(/\s+/).map((city) => `${area}/${city}`);

export const REGIONS = ['northAmerica', 'southAmerica', 'europe', 'africa', 'asia', 'oceania'] as const;
export type Region = (typeof REGIONS)[number];

/** The zones on offer: one menu of at most 25 for each region. Every inhabited zone keeps the clock of one of them. */
export const ZONES: Readonly<Record<Region, readonly string[]>> = {
  northAmerica: [
    'Pacific/Honolulu',
    ...inArea(
      'America',
      `Adak Anchorage Los_Angeles Tijuana Vancouver Phoenix Denver Edmonton Ciudad_Juarez Chicago Mexico_City Guatemala
       Costa_Rica New_York Toronto Havana Panama Halifax Puerto_Rico Santo_Domingo St_Johns Miquelon Nuuk`,
    ),
  ],
  southAmerica: [
    ...inArea('Pacific', 'Easter Galapagos'),
    ...inArea(
      'America',
      'Bogota Lima Guayaquil Caracas La_Paz Manaus Santiago Asuncion Argentina/Buenos_Aires Montevideo Sao_Paulo Noronha',
    ),
  ],
  europe: [
    'UTC',
    ...inArea('Atlantic', 'Azores Reykjavik Canary'),
    ...inArea(
      'Europe',
      `London Dublin Lisbon Madrid Paris Amsterdam Berlin Rome Stockholm Warsaw Athens Bucharest Helsinki Kyiv Chisinau
       Kaliningrad Istanbul Moscow Samara`,
    ),
  ],
  africa: [
    'Atlantic/Cape_Verde',
    ...inArea('Africa', 'Accra Casablanca Algiers Lagos Cairo Johannesburg Nairobi'),
    'Indian/Mauritius',
    ...inArea('Asia', 'Beirut Gaza Jerusalem Baghdad Riyadh Tehran Dubai'),
  ],
  asia: inArea(
    'Asia',
    `Baku Kabul Karachi Tashkent Yekaterinburg Kolkata Kathmandu Dhaka Yangon Bangkok Jakarta Novosibirsk Hong_Kong
     Manila Shanghai Singapore Taipei Seoul Tokyo Vladivostok Magadan Kamchatka`,
  ),
  oceania: [
    ...inArea('Australia', 'Perth Eucla Darwin Adelaide Brisbane Sydney Lord_Howe'),
    ...inArea(
      'Pacific',
      'Guam Noumea Norfolk Fiji Auckland Chatham Apia Kiritimati Pago_Pago Tahiti Marquesas Gambier Pitcairn',
    ),
  ],
};

export function regionOf(zone: string): Region | undefined {
  return REGIONS.find((region) => ZONES[region].includes(zone));
}
