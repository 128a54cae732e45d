import type { DeckName } from '../../play/onepath/decks.js';
import { PACES, type Settings, TURN_MS } from '../../play/onepath/settings.js';
import { type ServerSettings, THREAD_CHOICES } from '../../play/server/settings.js';
import type { Region } from '../../play/server/zones.js';
import { makeButtonId } from '../button-id.js';
import { clockTime, liveTime } from '../format.js';
import { rulesMenus } from '../onepath/house-rules.js';
import { endOptions } from '../onepath/table-settings.js';
import { type Block, MENU_SIZE, type Menu, type Option, type Screen, type ServerMenu } from '../screen.js';
import { LANGUAGES } from '../text/language.js';
import { TEXTS, type Text } from '../text/text.js';
import type { SettingsAction } from './actions.js';
import { heading, settingsPage } from './pages.js';
import { zoneLabel, zoneMenus } from './zones.js';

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
function channelSetting(picked: readonly string[], { settings: { channels } }: Text): Block[] {
  const limited = picked.length > 0;
  const channelMenu: ServerMenu = {
    id: makeButtonId('set-channels'),
    placeholder: limited ? channels.some : channels.any,
    of: 'channels',
    picked,
    picks: { least: 0, most: MENU_SIZE },
  };
  const title = heading(channels.title, limited ? channels.deleted : undefined);
  const anywhere = { id: makeButtonId('set-channels', { detail: UNSET }), label: channels.anywhere };
  return [limited ? { text: title, beside: anywhere } : title, channelMenu];
}

export function serverPage(
  { settings, nowMs, dayEndsAtMs, region, threadsRefused }: ServerPageView,
  text: Text,
): Screen {
  const { threads, language, day } = text.settings;
  const threadOptions = THREAD_CHOICES.map((value) => ({ ...threads.choices[value], value }));
  const languages = LANGUAGES.map((value) => ({ label: TEXTS[value].settings.language.own, value }));
  const body = [
    ...channelSetting(settings.channelIds, text),
    heading(threads.title, threadsRefused && settings.threads !== 'never' ? threads.refused : undefined),
    menu('set-threads', threads.title, settings.threads, threadOptions),
    heading(language.title),
    menu('set-language', language.title, settings.language, [{ ...language.automatic, value: UNSET }, ...languages]),
    heading(
      day.title(zoneLabel(settings.timeZone, nowMs, text)),
      day.turns(clockTime(dayEndsAtMs), liveTime(dayEndsAtMs)),
    ),
    ...zoneMenus(settings.timeZone, region, nowMs, text),
  ];
  return settingsPage('server', body, text);
}

/** `table` is what a table opened now would start with. */
export function gamesPage(table: Settings, senderoPrivate: boolean, text: Text): Screen {
  const { length, pace, sendero } = text.settings;
  const paces = PACES.map((value) => ({ label: text.lobby.paces[value](TURN_MS[value]), value }));
  const runs = (['public', 'private'] as const).map((value) => ({ ...sendero[value], value }));
  const body = [
    heading(length),
    { id: makeButtonId('set-length'), placeholder: length, options: endOptions(table.end, text) },
    heading(pace),
    menu('set-pace', pace, table.pace, paces),
    heading(sendero.title),
    menu('set-sendero', sendero.title, senderoPrivate ? 'private' : 'public', runs),
  ];
  return settingsPage('games', body, text);
}

export function rulesPage({ rules }: ServerSettings, decks: readonly DeckName[], text: Text): Screen {
  return settingsPage('rules', rulesMenus({ action: 'set-rules' }, rules, decks, text), text);
}
