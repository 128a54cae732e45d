import { z } from 'zod';
import type { NewMessage } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { type Text, textOf } from '../../text.js';
import { RULEBOOK_CHOICE, RULES_CHOICE, redrawChallenges, upToDate } from '../onepath/decks.js';
import { END } from '../onepath/stored-game.js';
import { PACES } from '../onepath/table.js';
import { isZone } from './zones.js';

export const THREAD_CHOICES = ['busy', 'always', 'never'] as const;

// A setting that is missing or makes no sense takes its default, and leaves the others as they are.
const SERVER_SETTINGS = z.object({
  /** Where games may start, with those channels' threads. Empty for anywhere. */
  channelIds: z.array(z.string()).readonly().catch([]),
  /** When a table moves to a thread of its own. */
  threads: z.enum(THREAD_CHOICES).catch('busy'),
  /** What a table starts with unless its opener says otherwise. Null leaves it to the game. */
  end: END.nullable().catch(null),
  pace: z.enum(PACES).nullable().catch(null),
  rules: RULES_CHOICE.catch(RULEBOOK_CHOICE),
  senderoPrivate: z.boolean().catch(false),
  /** The language of shared messages, such as `es`. Null for automatic. */
  language: z.string().nullable().catch(null),
  /** A name from the IANA database. */
  timeZone: z.string().refine(isZone).catch('UTC'),
});

export type ServerSettings = Readonly<z.infer<typeof SERVER_SETTINGS>>;

const DEFAULTS = SERVER_SETTINGS.parse({});

function storedSettings(store: Store, scope: string): ServerSettings {
  const row = store.servers.get(scope);
  return row ? SERVER_SETTINGS.parse(JSON.parse(row.settings)) : DEFAULTS;
}

/** DMs always have the defaults. While the chosen deck's file is gone, ours takes its place. */
export function serverSettings(store: Store, scope: string): ServerSettings {
  const settings = storedSettings(store, scope);
  return { ...settings, rules: upToDate(store, scope, settings.rules) };
}

export function changeSettings(store: Store, scope: string, change: Partial<ServerSettings>): void {
  store.servers.setSettings(scope, JSON.stringify({ ...storedSettings(store, scope), ...change }));
  if (change.rules) redrawChallenges(store, scope);
}

/** Takes a deleted channel off the list. The last one stays, since an empty list would allow games anywhere. */
export function unlistChannel(store: Store, scope: string, channelId: string): void {
  const { channelIds } = storedSettings(store, scope);
  if (channelIds.length > 1 && channelIds.includes(channelId))
    changeSettings(store, scope, { channelIds: channelIds.filter((id) => id !== channelId) });
}

/** The words of what a whole channel reads. `locale` is that of whoever opened the game, if it is known. */
export function sharedText(store: Store, { channelId, locale }: Pick<NewMessage, 'channelId' | 'locale'>): Text {
  const channel = store.channels.get(channelId);
  const chosen = channel && serverSettings(store, channel.scope).language;
  return textOf(chosen || channel?.locale || (locale ?? ''));
}

/** A message that has no language of its own takes the shared one. */
export function messageText(store: Store, { channelId, locale }: NewMessage, opener: string | null = null): Text {
  return locale === null ? sharedText(store, { channelId, locale: opener }) : textOf(locale);
}

const MOST_REDRAWN = 50;

/** The public messages of the latest open games follow at once, and any others when they next change. */
export function setLanguage(store: Store, scope: string, language: string | null): void {
  changeSettings(store, scope, { language });
  for (const gameKey of store.servers.gamesOnShow(scope, MOST_REDRAWN)) store.messages.touch(gameKey);
}
