import { MINUTE_MS } from '../../clock.js';
import { offsetMs } from '../../play/server/calendar.js';
import { REGIONS, type Region, ZONES } from '../../play/server/zones.js';
import { makeButtonId } from '../button-id.js';
import type { Menu } from '../screen.js';
import type { Text } from '../text/text.js';

/** Such as `Denver (UTC−7)`, with the offset that holds now. */
export function zoneLabel(zone: string, nowMs: number, { zones }: Text): string {
  if (zone === 'UTC') return zone;
  const city = zone.slice(zone.lastIndexOf('/') + 1);
  const minutes = offsetMs(zone, nowMs) / MINUTE_MS;
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  const offset = `${minutes < 0 ? '−' : '+'}${hours}${rest > 0 ? `:${rest}` : ''}`;
  return `${zones.cities[city] ?? city.replaceAll('_', ' ')} (UTC${offset})`;
}

/** The time there now, and the zone's common name, for someone whose own city is not listed. */
function clockIn(timeZone: string, nowMs: number, { language }: Text): string {
  const options = { timeZone, hour: 'numeric', minute: '2-digit', timeZoneName: 'longGeneric' } as const;
  return new Intl.DateTimeFormat(language, options).format(nowMs);
}

/** A menu of regions and, once one is picked, a menu of its zones from west to east. */
export function zoneMenus(current: string, region: Region | null, nowMs: number, text: Text): Menu[] {
  const { zones } = text;
  const regions = {
    id: makeButtonId('set-region'),
    placeholder: zones.pickRegion,
    options: REGIONS.map((value) => ({ label: zones.regions[value], value, default: value === region })),
  };
  if (!region) return [regions];
  const options = ZONES[region]
    .toSorted((a, b) => offsetMs(a, nowMs) - offsetMs(b, nowMs))
    .map((zone) => ({
      label: zoneLabel(zone, nowMs, text),
      description: clockIn(zone, nowMs, text),
      value: zone,
      default: zone === current,
    }));
  return [regions, { id: makeButtonId('set-zone'), placeholder: zones.pickZone, options }];
}
