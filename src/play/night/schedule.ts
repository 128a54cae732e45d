import { MINUTE_MS } from '../../clock.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import type { Context, HostedKind, Schedule } from '../context.js';
import { ifReadable, isInOutage, makeGameKey } from '../hosting.js';
import { CHECK_IN_MS, loadNight, type Night, nightMessage, saveNight, stageOf } from './night.js';
import { dealtIn, openCheckIn } from './sign-up.js';
import { callTime, endNight, endTables, followTables, startNight } from './stages.js';
import { noteTurnout } from './weekly.js';

/** A night that could not start by then is called off, and not begun in an empty room. */
const MOST_LATE_MS = 15 * MINUTE_MS;

function attend(context: Context, night: Night): void {
  const { startsAtMs, deadlineMs } = night;
  if (stageOf(night) !== 'sign-up') {
    (deadlineMs <= context.nowMs ? callTime : followTables)(context, night);
  } else if ((startsAtMs ?? deadlineMs) <= context.nowMs) {
    if (startsAtMs === null) endNight(context, night, 'never-started');
    else if (context.nowMs - startsAtMs > MOST_LATE_MS) endNight(context, night, 'missed');
    else if (dealtIn(context, night).length < MIN_SEATS) endNight(context, night, 'too-few');
    else startNight(context, night);
    noteTurnout(context, night);
  } else if (night.checkIn === 'planned' && (startsAtMs ?? 0) - CHECK_IN_MS <= context.nowMs) {
    openCheckIn(context.store, night);
  }
  // All that was due has been done, so it may now be put off.
  context.store.nights.setDue(night.id, null);
  saveNight(context, night);
}

/** Changes a night on the way to other work, which one that cannot be read must not stop. */
function changeIfReadable(context: Context, id: number | null, change: (night: Night) => void): void {
  if (id === null) return;
  ifReadable(context, () => {
    const night = loadNight(context.store, id);
    change(night);
    saveNight(context, night);
  });
}

const SCHEDULE: Schedule = {
  next: (store) => store.nights.nextDue(),
  attend(context, id) {
    const { store, nowMs } = context;
    const night = loadNight(store, id);
    // Nobody could come to a table that was dealt now.
    if (isInOutage(store, night.scope)) return store.nights.setDue(id, nowMs + MINUTE_MS);
    attend(context, night);
  },
  // The time of the start has been announced, and so it stays.
  afterGap(context, gapMs) {
    for (const id of context.store.nights.open()) {
      changeIfReadable(context, id, (night) => {
        night.deadlineMs += gapMs;
        if (night.heldAtMs !== null) night.heldAtMs += gapMs;
      });
    }
  },
};

/** Time in which a night's server is out of reach does not count toward its limit. */
function holdNightIn(context: Context, channelId: string, held: boolean): void {
  const { store, nowMs } = context;
  changeIfReadable(context, store.nights.openIn(channelId), (night) => {
    if (!held) night.deadlineMs += nowMs - (night.heldAtMs ?? nowMs);
    night.heldAtMs = held ? (night.heldAtMs ?? nowMs) : null;
  });
}

/** The channel has been deleted, with its threads, or the bot has left its server. */
function closeNightIn(context: Context, channelId: string): void {
  changeIfReadable(context, context.store.nights.openIn(channelId), (night) => {
    endTables(context, night, 'channel-gone');
    endNight(context, night, 'cancelled');
  });
}

/** Puts a night that was set aside back in play. It throws if its channel has another now, or if it still cannot go on. */
function bringNightBack(context: Context, id: number): void {
  const { store, nowMs } = context;
  store.nights.setDue(id, nowMs);
  const night = loadNight(store, id);
  store.messages.replace(nightMessage(night));
  attend(context, night);
}

export const NIGHTS: HostedKind = {
  kind: 'night',
  countOpen: (store) => store.nights.open().length,
  setAside: (store, id) => store.nights.setDue(id, null),
  retry: { ids: (store) => store.nights.setAsideIds(), bringBack: bringNightBack },
  prune: (store, endedBeforeMs, limit) => store.nights.prune(endedBeforeMs, limit),
  forget({ store }, userId) {
    for (const id of store.nights.forget(userId)) store.messages.touch(makeGameKey('night', id));
  },
  schedule: SCHEDULE,
  channels: {
    hasOpen: (store, channelId) => store.nights.openIn(channelId) !== null,
    close: closeNightIn,
    hold: holdNightIn,
  },
};
