import { DAY_MS, MINUTE_MS } from '../../clock.js';
import { maxSeats } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { makeGameKey } from '../hosting.js';
import { type RulesChoice, rulesOf } from '../onepath/decks.js';
import { settingsFor, type TableOptions } from '../onepath/lobby.js';
import { ROUNDS, type Settings } from '../onepath/table.js';
import { Refusal } from '../refusal.js';
import { Calendar } from '../server/day.js';
import { serverSettings } from '../server/settings.js';
import { FINAL_SIZE, MAX_ENTRANTS } from './bracket.js';
import { CHECK_IN_MS, type Entrant, type Night, nightMessage, saveNight, stageOf } from './night.js';
import type { WhenOptions } from './when.js';

/** How long a night without a time waits for Start. */
export const SIGN_UP_MS = DAY_MS;
/** People who signed up longer ago than this may have forgotten. */
const CHECK_IN_AFTER_MS = 30 * MINUTE_MS;

/** The options of `/onepath night`, with null for one that was not given. */
export interface NightOptions extends Omit<TableOptions, 'limit'>, WhenOptions {
  readonly roleId: string | null;
}

/** What is settled about a night before its sign-up opens. */
export type Plan = Pick<Night, 'scope' | 'channelId' | 'organiserId' | 'locale' | 'settings' | 'roleId'>;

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

export function planNight(store: Store, { scope, channelId, userId, locale }: User, asked: NightOptions): Plan {
  const settings = nightSettings(store, scope, asked);
  if (!seatsAFinal(store, settings.rules)) throw new Refusal('night-deck-too-small');
  return { scope, channelId, organiserId: userId, locale, settings, roleId: asked.roleId };
}

/** The caller saves it and posts its message. */
export function newNight(
  { store, nowMs }: Context,
  plan: Plan,
  startsAtMs: number | null,
  weeklyId: number | null,
): Night {
  return {
    ...plan,
    id: store.nights.add(plan.scope, plan.channelId, plan.organiserId),
    startsAtMs,
    checkIn: (startsAtMs ?? 0) - nowMs > CHECK_IN_AFTER_MS ? 'planned' : 'none',
    weeklyId,
    deadlineMs: nowMs + SIGN_UP_MS,
    heldAtMs: null,
    entrants: [],
    heats: [],
    final: null,
    ending: null,
  };
}

export function callRole(store: Store, night: Night): void {
  if (night.roleId !== null) store.messages.add(nightMessage(night, 'call'));
}

export function requireSignUp(night: Night): void {
  if (stageOf(night) !== 'sign-up') throw new Refusal('night-started');
}

/** The key under which the store remembers that someone was removed from a night, or dropped out of it. */
export function barOf({ id }: Night, userId: string): string {
  return `out of night ${id} ${userId}`;
}

/** During the check-in this checks a player in, whether or not they were on the list. */
export function enter(context: Context, night: Night, { userId, name }: User): void {
  requireSignUp(night);
  const checkedIn = night.checkIn === 'open' ? 1 : 0;
  const known = night.entrants.find((entrant) => entrant.userId === userId);
  if (known?.checkedIn === checkedIn) throw new Refusal('already-entered');
  if (context.store.spent.has(barOf(night, userId))) throw new Refusal('night-removed');
  if (known) known.checkedIn = checkedIn;
  else if (night.entrants.length >= MAX_ENTRANTS) throw new Refusal('night-full');
  else night.entrants.push({ userId, name, heat: null, standing: 'entered', checkedIn });
  saveNight(context, night);
}

export function withdraw(context: Context, night: Night, userId: string): void {
  requireSignUp(night);
  const others = night.entrants.filter((entrant) => entrant.userId !== userId);
  if (others.length === night.entrants.length) throw new Refusal('not-entered');
  night.entrants = others;
  saveNight(context, night);
}

export function removeEntrant(context: Context, night: Night, userId: string): void {
  requireSignUp(night);
  context.store.spent.add(barOf(night, userId), context.nowMs);
  night.entrants = night.entrants.filter((entrant) => entrant.userId !== userId);
  saveNight(context, night);
}

export function openCheckIn(store: Store, night: Night): void {
  night.checkIn = 'open';
  store.messages.add(nightMessage(night, 'check-in'));
}

/**
 * Who is dealt if the night starts now. Nobody need check in if their ping never arrived, or if the bot was away for
 * most of the time that they had, or of its last two minutes.
 */
export function dealtIn({ store }: Context, { id, scope, checkIn, startsAtMs, entrants }: Night): Entrant[] {
  if (checkIn !== 'open' || startsAtMs === null) return entrants;
  const ping = store.messages.of(makeGameKey('night', id)).find(({ role }) => role === 'check-in');
  const calendar = new Calendar(store, scope);
  const wasLost = (lastMs: number): boolean => calendar.afterPlaying(startsAtMs - lastMs, lastMs / 2) > startsAtMs;
  const isWaived = ping?.discordId === null || [CHECK_IN_MS, 2 * MINUTE_MS].some(wasLost);
  return isWaived ? entrants : entrants.filter(({ checkedIn }) => checkedIn);
}
