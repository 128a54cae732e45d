import type { Handler } from '../../discord/hosted.js';
import { type Interaction, replace } from '../../discord/incoming/interaction.js';
import { decksOnOffer } from '../../play/onepath/decks.js';
import { settingsFor } from '../../play/onepath/lobby.js';
import { PACES } from '../../play/onepath/table.js';
import { isSilent } from '../../play/server/daily-post.js';
import { dayOf, setTimeZone } from '../../play/server/day.js';
import {
  changeSettings,
  type ServerSettings,
  serverSettings,
  setLanguage,
  THREAD_CHOICES,
} from '../../play/server/settings.js';
import { REGIONS, type Region, regionOf } from '../../play/server/zones.js';
import { LANGUAGES } from '../../text.js';
import type { SettingsAction } from '../../views/actions.js';
import { pickRules } from '../../views/onepath/house-rules.js';
import { parseEnd } from '../../views/onepath/table-settings.js';
import type { Screen } from '../../views/screen.js';
import { boardsPage } from '../../views/server/boards.js';
import { dailyPostPage } from '../../views/server/daily-post.js';
import {
  gamesPage,
  PAGES,
  type Page,
  rulesPage,
  serverPage,
  settingsPage,
  zoneLabel,
} from '../../views/server/settings.js';
import { weeklySettings } from '../../views/weekly.js';
import { asManager } from '../guards.js';
import { weekliesOf } from '../weekly.js';

export function settingsScreen(interaction: Interaction, page: Page, region: Region | null = null): Screen {
  const { context, place, text } = interaction;
  const { store, nowMs } = context;
  const settings = serverSettings(store, place.scope);
  switch (page) {
    case 'server': {
      const dayEndsAtMs = dayOf(store, place.scope, nowMs).endMs;
      const threadsRefused = place.threads === 'refused';
      return serverPage({ settings, nowMs, dayEndsAtMs, region, threadsRefused }, text);
    }
    case 'games':
      return gamesPage(settingsFor(store, place.scope, {}), settings.senderoPrivate, text);
    case 'rules':
      return rulesPage(settings, decksOnOffer(store, place.scope), text);
    case 'daily': {
      const post = store.dailyPosts.of(place.scope);
      const silent = post !== null && isSilent(post, dayOf(store, place.scope, nowMs).number);
      return dailyPostPage(post, silent, zoneLabel(settings.timeZone, nowMs, text), text);
    }
    case 'nights':
      return settingsPage(page, weeklySettings(weekliesOf(store, place.scope), text), text);
    case 'boards':
      return boardsPage(store.names.ranked(place.scope), null, '', text);
  }
}

function among<Choice extends string>(choices: readonly Choice[], value: string): Choice | null {
  return choices.find((choice) => choice === value) ?? null;
}

/** A control on a page of the settings, which then shows what holds. */
export function control(page: Page, change: (interaction: Interaction, value: string) => void): Handler {
  return asManager((interaction, { detail }) => {
    change(interaction, detail);
    return replace(settingsScreen(interaction, page));
  });
}

/** A menu whose pick is stored, and has no other effect. */
function setting(page: Page, read: (value: string, interaction: Interaction) => Partial<ServerSettings>): Handler {
  return control(page, (interaction, value) =>
    changeSettings(interaction.context.store, interaction.user.scope, read(value, interaction)),
  );
}

export const SETTINGS_BUTTONS: Readonly<Record<SettingsAction, Handler>> = {
  'settings-page': asManager((interaction, { detail }) =>
    replace(settingsScreen(interaction, among(PAGES, detail) ?? 'server')),
  ),
  'set-channels': setting('server', (_value, { picked }) => ({ channelIds: picked })),
  'set-threads': setting('server', (value) => ({ threads: among(THREAD_CHOICES, value) ?? 'busy' })),
  'set-language': control('server', ({ context, user }, value) =>
    setLanguage(context.store, user.scope, among(LANGUAGES, value)),
  ),
  'set-region': asManager((interaction, { detail }) =>
    replace(settingsScreen(interaction, 'server', among(REGIONS, detail))),
  ),
  'set-zone': control('server', ({ context, user }, zone) => regionOf(zone) && setTimeZone(context, user.scope, zone)),
  'set-length': setting('games', (value) => ({ end: parseEnd(value) })),
  'set-pace': setting('games', (value) => ({ pace: among(PACES, value) })),
  'set-sendero': setting('games', (value) => ({ senderoPrivate: value === 'private' })),
  'set-rules': setting('rules', (_value, { context: { store }, user, picked }) => ({
    rules: pickRules(serverSettings(store, user.scope).rules, picked, decksOnOffer(store, user.scope)),
  })),
};
