import { MINUTE_MS } from '../../clock.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import type { Context, Schedule } from '../context.js';
import { ifReadable, isInOutage } from '../hosting.js';
import { isBadlyLate } from '../server/day.js';
import { CHECK_IN_MS, loadNight, type Night, nightMessage, saveNight, stageOf } from './night.js';
import { dealtIn, openCheckIn } from './sign-up.js';
import { callTime, endNight, endTables, followTables, type NameTable, startNight } from './stages.js';
import { noteTurnout } from './weekly.js';

function attend(context: Context, night: Night, nameTable: NameTable): void {
  const { startsAtMs, deadlineMs } = night;
  if (stageOf(night) !== 'sign-up') {
    (deadlineMs <= context.nowMs ? callTime : followTables)(context, night, nameTable);
  } else if ((startsAtMs ?? deadlineMs) <= context.nowMs) {
    if (startsAtMs === null) endNight(context, night, 'never-started');
    else if (isBadlyLate(startsAtMs, context.nowMs)) endNight(context, night, 'missed');
    else if (dealtIn(context, night).length < MIN_SEATS) endNight(context, night, 'too-few');
    else startNight(context, night, nameTable);
    noteTurnout(context, night);
  } else if (night.checkIn === 'planned' && (startsAtMs ?? 0) - CHECK_IN_MS <= context.nowMs) {
    openCheckIn(context.store, night);
  }
}

/** Changes a night on the way to other work, which one that cannot be read must not stop. */
function changeIfReadable(context: Context, id: number, change: (night: Night) => void): void {
  ifReadable(context, () => {
    const night = loadNight(context.store, id);
    change(night);
    saveNight(context, night);
  });
}

export function nightSchedule(nameTable: NameTable): Schedule {
  return {
    next: (store, except) => store.nights.nextDue(except),
    attend(context, id) {
      const { store, nowMs } = context;
      const night = loadNight(store, id);
      // Nobody could come to a table that was dealt now.
      if (isInOutage(store, night.scope)) {
        store.nights.putOff(id, nowMs + MINUTE_MS);
        return null;
      }
      attend(context, night, nameTable);
      saveNight(context, night);
      return null;
    },
    // The time of the start has been announced, and so it stays.
    afterGap(context, gapMs) {
      for (const id of context.store.nights.open()) {
        changeIfReadable(context, id, (night) => {
          night.deadlineMs += gapMs;
          if (night.heldAtMs !== null) night.heldAtMs += gapMs;
        });
        // A table may have ended just before the gap.
        context.store.nights.wake(id, context.nowMs);
      }
    },
  };
}

/** Time in which a night's server is out of reach does not count toward its limit. */
export function holdNightIn(context: Context, channelId: string, held: boolean): void {
  const { store, nowMs } = context;
  const id = store.nights.openIn(channelId);
  if (id === null) return;
  changeIfReadable(context, id, (night) => {
    if (!held) night.deadlineMs += nowMs - (night.heldAtMs ?? nowMs);
    night.heldAtMs = held ? (night.heldAtMs ?? nowMs) : null;
  });
}

/** The channel has been deleted, with its threads, or the bot has left its server. */
export function closeNightIn(context: Context, channelId: string): void {
  const id = context.store.nights.openIn(channelId);
  if (id === null) return;
  changeIfReadable(context, id, (night) => {
    endTables(context, night, 'channel-gone');
    endNight(context, night, 'cancelled');
  });
}

/** Puts a night that was set aside back in play. It throws if its channel has another now, or if it still cannot go on. */
export function bringNightBack(context: Context, id: number, nameTable: NameTable): void {
  const { store, nowMs } = context;
  store.nights.putOff(id, nowMs);
  const night = loadNight(store, id);
  store.messages.replace(nightMessage(night));
  attend(context, night, nameTable);
  saveNight(context, night);
}
