import { MINUTE_MS } from '../../clock.js';
import type { DeckName } from '../../play/onepath/decks.js';
import type { Settings } from '../../play/onepath/table.js';
import { type ServerSettings, THREAD_CHOICES } from '../../play/server/settings.js';
import { offsetMs, REGIONS, type Region, ZONES } from '../../play/server/zones.js';
import { commandTextOf, LANGUAGES, type Text } from '../../text.js';
import type { Action } from '../actions.js';
import { clockTime, heading, lines, liveTime, small } from '../format.js';
import { rulesMenus } from '../onepath/house-rules.js';
import { endOptions, paceOptions } from '../onepath/table-settings.js';
import {
  type Block,
  button,
  COLOURS,
  chunks,
  MENU_SIZE,
  type Menu,
  makeButtonId,
  marked,
  menu,
  type Option,
  type Screen,
  type ServerMenu,
  tab,
} from '../screen.js';

export const PAGES = ['server', 'games', 'rules', 'boards', 'daily', 'nights'] as const;
export type Page = (typeof PAGES)[number];

/** One page of the settings, with the buttons that turn to the others. */
export function settingsPage(open: Page, body: readonly Block[], text: Text): Screen {
  const tabs = PAGES.map((detail) =>
    tab(text(`settings-page-${detail}`), 'settings-page', { detail }, detail === open),
  );
  return {
    colour: COLOURS.gold,
    head: lines(`### ${text('settings-title')}`, small(text(`settings-about-${open}`))),
    body,
    rows: chunks(tabs, 3),
  };
}

/** Such as `Denver (UTC−7)`, with the offset that holds now. */
export function zoneLabel(zone: string, nowMs: number, text: Text): string {
  if (zone === 'UTC') return zone;
  const city = zone.slice(zone.lastIndexOf('/') + 1);
  const minutes = offsetMs(zone, nowMs) / MINUTE_MS;
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  const offset = `${minutes < 0 ? '−' : '+'}${hours}${rest > 0 ? `:${rest}` : ''}`;
  return `${text('zones-city', { id: city, name: city.replaceAll('_', ' ') })} (UTC${offset})`;
}

/** The time there now, and the zone's common name, for someone whose own city is not listed. */
function clockIn(timeZone: string, nowMs: number, { language }: Text): string {
  const options = { timeZone, hour: 'numeric', minute: '2-digit', timeZoneName: 'longGeneric' } as const;
  return new Intl.DateTimeFormat(language, options).format(nowMs);
}

/** A menu of regions and, once one is picked, a menu of its zones from west to east. */
function zoneMenus(current: string, region: Region | null, nowMs: number, text: Text): Menu[] {
  const names = REGIONS.map((value) => ({ label: text(`region-${value}`), value }));
  const regions = menu(text('zones-pick-region'), 'set-region', marked(names, region));
  if (!region) return [regions];
  const zones = ZONES[region]
    .toSorted((a, b) => offsetMs(a, nowMs) - offsetMs(b, nowMs))
    .map((zone) => ({ label: zoneLabel(zone, nowMs, text), description: clockIn(zone, nowMs, text), value: zone }));
  return [regions, menu(text('zones-pick-zone'), 'set-zone', marked(zones, current))];
}

export interface ServerPageView {
  readonly settings: ServerSettings;
  readonly nowMs: number;
  readonly dayEndsAtMs: number;
  /** The region whose zones are on show, while the zone is being changed. */
  readonly region: Region | null;
  /** Whether the bot is known to lack what threads need, in the channel where the settings were opened. */
  readonly threadsRefused: boolean;
}

/** The value of an option that leaves a setting unset. */
const UNSET = 'unset';

/** A menu under its title. */
function setting(title: string, action: Action, options: readonly Option[], note?: string | false): Block[] {
  return [heading(title, note), menu(title, action, options)];
}

/** A menu cannot show a deleted channel, and may then have nothing to clear, so a button lifts the limit. */
function channelSetting(picked: readonly string[], text: Text): Block[] {
  const limited = picked.length > 0;
  const channelMenu: ServerMenu = {
    id: makeButtonId('set-channels'),
    placeholder: limited ? text('settings-channels-some') : text('settings-channels-any'),
    of: 'channels',
    picked,
    picks: { least: 0, most: MENU_SIZE },
  };
  const title = heading(text('settings-channels-title'), limited && text('settings-channels-deleted'));
  const anywhere = button(text('settings-channels-anywhere'), 'set-channels', { detail: UNSET });
  return [limited ? { text: title, beside: anywhere } : title, channelMenu];
}

export function serverPage(view: ServerPageView, text: Text): Screen {
  const { settings, nowMs, dayEndsAtMs, region, threadsRefused } = view;
  const threadOptions = THREAD_CHOICES.map((value) => ({
    label: text(`settings-threads-${value}-label`),
    description: text(`settings-threads-${value}-description`),
    value,
  }));
  const automatic = {
    label: text('settings-language-automatic-label'),
    description: text('settings-language-automatic-description'),
    value: UNSET,
  };
  const languages = LANGUAGES.map((value) => ({ label: commandTextOf(value)('language-name'), value }));
  const { threads, language } = settings;
  const refused = threadsRefused && threads !== 'never' && text('settings-threads-refused');
  const body = [
    ...channelSetting(settings.channelIds, text),
    ...setting(text('settings-threads-title'), 'set-threads', marked(threadOptions, threads), refused),
    ...setting(text('settings-language-title'), 'set-language', marked([automatic, ...languages], language ?? UNSET)),
    heading(
      text('settings-day-title', { zone: zoneLabel(settings.timeZone, nowMs, text) }),
      text('settings-day-turns', { time: clockTime(dayEndsAtMs), countdown: liveTime(dayEndsAtMs) }),
    ),
    ...zoneMenus(settings.timeZone, region, nowMs, text),
  ];
  return settingsPage('server', body, text);
}

/** `table` is what a table opened now would start with. */
export function gamesPage(table: Settings, senderoPrivate: boolean, text: Text): Screen {
  const runs = (['public', 'private'] as const).map((value) => ({
    label: text(`settings-sendero-${value}-label`),
    description: text(`settings-sendero-${value}-description`),
    value,
  }));
  const body = [
    ...setting(text('settings-length'), 'set-length', endOptions(table.end, text)),
    ...setting(text('settings-pace'), 'set-pace', paceOptions(table.pace, text)),
    ...setting(text('settings-sendero-title'), 'set-sendero', marked(runs, senderoPrivate ? 'private' : 'public')),
  ];
  return settingsPage('games', body, text);
}

export function rulesPage({ rules }: ServerSettings, decks: readonly DeckName[], text: Text): Screen {
  return settingsPage('rules', rulesMenus({ action: 'set-rules' }, rules, decks, text), text);
}
