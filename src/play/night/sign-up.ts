import { DAY_MS, MINUTE_MS } from '../../clock.js';
import { maxSeats } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type RulesChoice, rulesOf } from '../onepath/decks.js';
import { settingsFor, type TableOptions } from '../onepath/opening.js';
import { ROUNDS, type Settings } from '../onepath/table.js';
import { Refusal } from '../refusal.js';
import { serverSettings } from '../server/settings.js';
import { FINAL_SIZE, MAX_ENTRANTS, type Night, saveNight, stageOf } from './night.js';

export const STARTS_IN = { least: 1, most: (7 * DAY_MS) / MINUTE_MS } as const;
/** How long a night without a time waits for Start. */
export const SIGN_UP_MS = DAY_MS;

/** The options of `/onepath night`, with null for one that was not given. */
export interface NightOptions extends Omit<TableOptions, 'limit'> {
  readonly startsInMinutes: number | null;
}

export function seatsAFinal(store: Store, rules: RulesChoice): boolean {
  return maxSeats(rulesOf(store, rules)) >= FINAL_SIZE;
}

/** A night takes the server's defaults, except a points limit and a slow pace: neither would end in an evening. */
function nightSettings(store: Store, scope: string, asked: NightOptions): Settings {
  const usual = serverSettings(store, scope);
  const pace = asked.pace ?? (usual.pace === 'slow' ? 'normal' : null);
  const rounds = asked.rounds ?? (usual.end && 'limit' in usual.end ? ROUNDS.usual : null);
  return settingsFor(store, scope, { rounds, pace, rules: asked.rules });
}

export function openNight(context: Context, { scope, channelId, userId, locale }: User, asked: NightOptions): Night {
  const { store, nowMs } = context;
  const settings = nightSettings(store, scope, asked);
  if (!seatsAFinal(store, settings.rules)) throw new Refusal('night-deck-too-small');
  const night: Night = {
    id: store.nights.add(scope, channelId, userId),
    scope,
    channelId,
    organiserId: userId,
    locale,
    settings,
    startsAtMs: asked.startsInMinutes && nowMs + asked.startsInMinutes * MINUTE_MS,
    deadlineMs: nowMs + SIGN_UP_MS,
    heldAtMs: null,
    entrants: [],
    heats: [],
    final: null,
    ending: null,
  };
  saveNight(context, night);
  return night;
}

export function requireSignUp(night: Night): void {
  if (stageOf(night) !== 'sign-up') throw new Refusal('night-started');
}

export function enter(context: Context, night: Night, { userId, name }: User): void {
  requireSignUp(night);
  if (night.entrants.some((entrant) => entrant.userId === userId)) throw new Refusal('already-entered');
  if (night.entrants.length >= MAX_ENTRANTS) throw new Refusal('night-full');
  night.entrants.push({ userId, name, heat: null, standing: 'entered' });
  saveNight(context, night);
}

export function withdraw(context: Context, night: Night, { userId }: User): void {
  requireSignUp(night);
  const others = night.entrants.filter((entrant) => entrant.userId !== userId);
  if (others.length === night.entrants.length) throw new Refusal('not-entered');
  night.entrants = others;
  saveNight(context, night);
}
