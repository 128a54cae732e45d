import { MINUTE_MS } from '../../clock.js';
import type { DeckName } from '../../play/onepath/decks.js';
import { PACES, type Settings } from '../../play/onepath/table.js';
import { type ServerSettings, THREAD_CHOICES } from '../../play/server/settings.js';
import { offsetMs, REGIONS, type Region, ZONES } from '../../play/server/zones.js';
import { commandTextOf, LANGUAGES, type Text } from '../../text.js';
import type { SettingsAction } from '../actions.js';
import { clockTime, lines, liveTime, small } from '../format.js';
import { rulesMenus } from '../onepath/house-rules.js';
import { paceName } from '../onepath/lobby.js';
import { endOptions } from '../onepath/table-settings.js';
import {
  type Block,
  COLOURS,
  chunks,
  MENU_SIZE,
  type Menu,
  makeButtonId,
  type Option,
  type Screen,
  type ServerMenu,
} from '../screen.js';

export const PAGES = ['server', 'games', 'rules', 'boards', 'daily', 'nights'] as const;
export type Page = (typeof PAGES)[number];

/** One page of the settings, with the buttons that turn to the others. */
export function settingsPage(open: Page, body: readonly Block[], text: Text): Screen {
  const tabs = PAGES.map((page) => ({
    id: makeButtonId('settings-page', { detail: page }),
    label: text(`settings-page-${page}`),
    style: page === open ? ('main' as const) : ('plain' as const),
  }));
  return {
    colour: COLOURS.gold,
    head: lines(`### ${text('settings-title')}`, small(text(`settings-about-${open}`))),
    body,
    rows: chunks(tabs, 3),
  };
}

export function heading(title: string, note?: string): string {
  return lines(`**${title}**`, note && small(note));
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
  const regions = {
    id: makeButtonId('set-region'),
    placeholder: text('zones-pick-region'),
    options: REGIONS.map((value) => ({ label: text(`region-${value}`), value, default: value === region })),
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
  return [regions, { id: makeButtonId('set-zone'), placeholder: text('zones-pick-zone'), options }];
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

function menu(action: SettingsAction, placeholder: string, chosen: string | null, options: readonly Option[]): Menu {
  const marked = options.map((option) => ({ ...option, default: option.value === (chosen ?? UNSET) }));
  return { id: makeButtonId(action), placeholder, options: marked };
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
  const title = heading(text('settings-channels-title'), limited ? text('settings-channels-deleted') : undefined);
  const anywhere = { id: makeButtonId('set-channels', { detail: UNSET }), label: text('settings-channels-anywhere') };
  return [limited ? { text: title, beside: anywhere } : title, channelMenu];
}

export function serverPage(
  { settings, nowMs, dayEndsAtMs, region, threadsRefused }: ServerPageView,
  text: Text,
): Screen {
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
  const body = [
    ...channelSetting(settings.channelIds, text),
    heading(
      text('settings-threads-title'),
      threadsRefused && settings.threads !== 'never' ? text('settings-threads-refused') : undefined,
    ),
    menu('set-threads', text('settings-threads-title'), settings.threads, threadOptions),
    heading(text('settings-language-title')),
    menu('set-language', text('settings-language-title'), settings.language, [automatic, ...languages]),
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
  const [length, pace] = [text('settings-length'), text('settings-pace')];
  const paces = PACES.map((value) => ({ label: paceName(value, text), value }));
  const runs = (['public', 'private'] as const).map((value) => ({
    label: text(`settings-sendero-${value}-label`),
    description: text(`settings-sendero-${value}-description`),
    value,
  }));
  const body = [
    heading(length),
    { id: makeButtonId('set-length'), placeholder: length, options: endOptions(table.end, text) },
    heading(pace),
    menu('set-pace', pace, table.pace, paces),
    heading(text('settings-sendero-title')),
    menu('set-sendero', text('settings-sendero-title'), senderoPrivate ? 'private' : 'public', runs),
  ];
  return settingsPage('games', body, text);
}

export function rulesPage({ rules }: ServerSettings, decks: readonly DeckName[], text: Text): Screen {
  return settingsPage('rules', rulesMenus({ action: 'set-rules' }, rules, decks, text), text);
}
