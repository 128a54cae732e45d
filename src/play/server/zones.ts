import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import { DAY_MS } from '../../clock.js';

/** Such as `2026-12-25`, for a date in days since 1970. */
export const dateText = (date: number): string => new Date(date * DAY_MS).toISOString().slice(0, 10);
export const dateNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** The date on which a date's week began. */
export function mondayOf(date: string): string {
  const daysSince = (new Date(date).getUTCDay() + 6) % 7;
  return dateText(dateNumber(date) - daysSince);
}

/** Nearly every tap asks for one, and Temporal is slow. */
const midnights = new LRUCache<string, number>({ max: 4000 });

/** When a date begins in a zone, also where daylight saving skips or repeats midnight. */
export function startOfDate(zone: string, date: number): number {
  const key = `${zone} ${date}`;
  const atMs = midnights.get(key) ?? Temporal.PlainDate.from(dateText(date)).toZonedDateTime(zone).epochMilliseconds;
  midnights.set(key, atMs);
  return atMs;
}

/** When a zone's clocks show a time on a date. If they show it twice it is the first, and if never, an hour later. */
export function momentOf(zone: string, date: number, minutes: number): number {
  const wallClock = Temporal.PlainDateTime.from(dateText(date)).add({ minutes });
  return wallClock.toZonedDateTime(zone).epochMilliseconds;
}

/** A zone's date at that moment, which is within a day of the date in UTC. */
export function dateAt(zone: string, atMs: number): number {
  const date = Math.floor(atMs / DAY_MS);
  return [date + 1, date].find((near) => startOfDate(zone, near) <= atMs) ?? date - 1;
}

/** How far a zone's clocks are ahead of UTC at that moment. */
export function offsetMs(zone: string, atMs: number): number {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(atMs)).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6;
}

export function isZone(name: string): boolean {
  try {
    startOfDate(name, 0);
    return true;
  } catch {
    return false;
  }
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
