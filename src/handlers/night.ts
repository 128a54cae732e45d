import { MINUTE_MS } from '../clock.js';
import { essential, final, type Handler, type Hosted, live } from '../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../discord/incoming/interaction.js';
import { MIN_SEATS } from '../games/onepath/rules.js';
import { loadNight, type Night, nightMessage, saveNight, stageOf } from '../play/night/night.js';
import { NIGHTS } from '../play/night/schedule.js';
import {
  callRole,
  dealtIn,
  enter,
  type NightOptions,
  newNight,
  planNight,
  removeEntrant,
  requireSignUp,
  withdraw,
} from '../play/night/sign-up.js';
import { callTime, chargeOrganiser, dropOut, endNight, isPlaying, startNight } from '../play/night/stages.js';
import { beginWeekly, loadWeekly, noteTurnout, opensAt, weeklyMessage } from '../play/night/weekly.js';
import { localTimeOf } from '../play/night/when.js';
import { Refusal } from '../play/refusal.js';
import { serverSettings, sharedText } from '../play/server/settings.js';
import { momentOf } from '../play/server/zones.js';
import type { NewMessage } from '../store/messages.js';
import type { PlainKey } from '../text.js';
import type { NightAction } from '../views/actions.js';
import {
  callScreen,
  cancelQuestion,
  checkInScreen,
  dropQuestion,
  nightScreen,
  ownTableScreen,
  removalScreen,
  timeQuestion,
  whatNextScreen,
} from '../views/night.js';
import { notice } from '../views/notice.js';
import { cannotPost, elsewhere, requireMentionable } from './guards.js';

export const HOSTED_NIGHTS: Hosted = {
  ...NIGHTS,
  draw(store, id, { role }) {
    const night = loadNight(store, id);
    const text = sharedText(store, night);
    if (role === 'night') return (night.ending ? final : essential)(nightScreen(night, text));
    if (stageOf(night) !== 'sign-up') return null;
    if (role === 'call') return night.roleId === null ? null : final(callScreen(night, night.roleId, text));
    const screen = checkInScreen(night, text);
    return screen && live(screen);
  },
  pings: (role) => role !== 'night',
};

type NightHandler = (interaction: Interaction, night: Night, detail: string) => Answer;

function mayHoldNights(interaction: Interaction): boolean {
  return interaction.userHolds('ManageEvents') || interaction.userHolds('ManageMessages');
}

/** Anyone who could have opened a night may run it too, so that it never depends on one person. */
export function mayRun(interaction: Interaction, night: Pick<Night, 'organiserId' | 'channelId'>): boolean {
  const { userId, channelId } = interaction.user;
  return night.organiserId === userId || (night.channelId === channelId && mayHoldNights(interaction));
}

/** Its buttons are also on private screens, in threads and other channels. */
function atNight(handle: NightHandler): Handler {
  return (interaction, { id, detail }) => {
    const night = loadNight(interaction.context.store, id);
    if (night.ending || night.scope !== interaction.user.scope) throw new Refusal('night-over');
    return handle(interaction, night, detail);
  };
}

function asOrganiser(handle: NightHandler): Handler {
  return atNight((interaction, night, detail) => {
    if (!mayRun(interaction, night)) throw new Refusal('organiser-only');
    return handle(interaction, night, detail);
  });
}

export const NIGHT_BUTTONS: Readonly<Record<NightAction, Handler>> = {
  'night-join': atNight((interaction, night) => {
    enter(interaction.context, night, interaction.user);
    return interaction.refresh(nightMessage(night));
  }),
  'night-enter': atNight(({ context, user, text }, night) => {
    enter(context, night, user);
    return reply(notice(text(night.checkIn === 'open' ? 'night-checked-in' : 'night-entered')));
  }),
  'night-remove': asOrganiser(({ context, text }, night, userId) => {
    requireSignUp(night);
    if (userId === '') return reply(removalScreen(night, text));
    removeEntrant(context, night, userId);
    return replace(notice(text('night-removed')));
  }),
  'night-drop': atNight(({ context, user, text }, night, answer) => {
    if (answer === '') return replace(dropQuestion(night, text));
    dropOut(context, night, user.userId);
    saveNight(context, night);
    return replace(notice(text('night-own-out')));
  }),
  'night-leave': atNight((interaction, night) => {
    withdraw(interaction.context, night, interaction.user.userId);
    return interaction.refresh(nightMessage(night));
  }),
  'night-start': asOrganiser((interaction, night) => {
    requireSignUp(night);
    if (night.entrants.length < MIN_SEATS) throw new Refusal('night-too-few');
    if (dealtIn(interaction.context, night).length < MIN_SEATS) throw new Refusal('night-too-few-checked-in');
    if (interaction.place.threads !== 'allowed') throw new Refusal('night-needs-threads');
    startNight(interaction.context, night);
    noteTurnout(interaction.context, night);
    saveNight(interaction.context, night);
    return interaction.refresh(nightMessage(night));
  }),
  'night-table': atNight(({ context, user, text }, night) =>
    reply(ownTableScreen(night, user.userId, isPlaying(context.store, night, user.userId), text)),
  ),
  'night-news': ({ context, user, text }, { id }) => {
    const night = loadNight(context.store, id);
    if (night.scope !== user.scope) throw new Refusal('night-over');
    return reply(whatNextScreen(night, user.userId, isPlaying(context.store, night, user.userId), text));
  },
  'night-time': asOrganiser(({ context, user, text }, night, stage) => {
    if (stage === '') return reply(timeQuestion(night, isPlaying(context.store, night, user.userId), text));
    if (stage !== stageOf(night)) throw new Refusal('night-moved-on');
    chargeOrganiser(context, night, user.userId, 'call-time');
    callTime(context, night);
    saveNight(context, night);
    return replace(notice(text('night-time-called')));
  }),
  'night-cancel': asOrganiser(({ context, user, text }, night, answer) => {
    if (answer === '') return reply(cancelQuestion(night, isPlaying(context.store, night, user.userId), text));
    chargeOrganiser(context, night, user.userId, 'cancel');
    endNight(context, night, 'cancelled');
    saveNight(context, night);
    return replace(notice(text('night-ending-cancelled')));
  }),
};

/** The bot is not told when a message is deleted, so it posts what the channel has afresh and never just points to it. */
function showOpenNight(interaction: Interaction, weekly: boolean): Answer | null {
  const { place, text } = interaction;
  const { store } = interaction.context;
  const show = (message: NewMessage, why: PlainKey): Answer => {
    interaction.countOpening();
    store.messages.replace(message);
    return cannotPost(interaction) ?? reply(notice(text(why)));
  };
  const [id, weeklyId] = [store.nights.openIn(place.id), store.weeklies.openIn(place.id)];
  if (weekly && weeklyId !== null) return show(weeklyMessage(loadWeekly(store, weeklyId)), 'weekly-already-open');
  return id === null ? null : show(nightMessage(loadNight(store, id)), 'night-already-open');
}

function announce(interaction: Interaction, asked: NightOptions): Answer {
  const { context, user } = interaction;
  const { store, nowMs } = context;
  const { timeZone } = serverSettings(store, user.scope);
  const when = localTimeOf(asked, timeZone, nowMs);
  if (asked.roleId !== null) requireMentionable(interaction, asked.roleId);
  const plan = planNight(store, user, asked);
  if (when && asked.weekly) return interaction.open(weeklyMessage(beginWeekly(store, plan, user.userId, when)));
  const startsAtMs = when
    ? momentOf(timeZone, when.date, when.minutes)
    : asked.startsInMinutes && nowMs + asked.startsInMinutes * MINUTE_MS;
  const weeklyId = store.weeklies.openIn(user.channelId);
  if (weeklyId !== null && (startsAtMs ?? 0) > opensAt(loadWeekly(store, weeklyId))) throw new Refusal('night-clashes');
  const night = newNight(context, plan, startsAtMs, null);
  saveNight(context, night);
  callRole(store, night);
  return interaction.open(nightMessage(night));
}

export function holdNight(interaction: Interaction, asked: NightOptions): Answer {
  if (!interaction.place.inServer) throw new Refusal('servers-only');
  if (!mayHoldNights(interaction)) throw new Refusal('manage-events');
  const pointer = elsewhere(interaction) ?? showOpenNight(interaction, asked.weekly);
  if (pointer) return pointer;
  if (interaction.place.threads === 'none') throw new Refusal('night-needs-channel');
  if (interaction.place.threads !== 'allowed') throw new Refusal('night-needs-threads');
  return cannotPost(interaction) ?? announce(interaction, asked);
}
