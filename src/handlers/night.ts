import { essential, final, type Handler, type HostedGame } from '../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../discord/incoming/interaction.js';
import { MIN_SEATS } from '../games/onepath/rules.js';
import { makeGameKey } from '../play/hosting.js';
import { loadNight, type Night, nightMessage, saveNight, stageOf } from '../play/night/night.js';
import { bringNightBack, closeNightIn, holdNightIn, nightSchedule } from '../play/night/schedule.js';
import { enter, type NightOptions, openNight, requireSignUp, withdraw } from '../play/night/sign-up.js';
import { callTime, chargeOrganiser, endNight, isPlaying, type NameTable, startNight } from '../play/night/stages.js';
import { Refusal } from '../play/refusal.js';
import { sharedLocale } from '../play/server/settings.js';
import type { Store } from '../store/store.js';
import { type Text, textOf } from '../text.js';
import {
  cancelQuestion,
  nightScreen,
  ownTableScreen,
  tableName,
  timeQuestion,
  whatNextScreen,
} from '../views/night.js';
import { notice } from '../views/notice.js';
import type { NightAction } from '../views/server/settings.js';
import { cannotPost, elsewhere } from './places.js';

function textFor(store: Store, { channelId, locale }: Night): Text {
  return textOf(sharedLocale(store, channelId, locale));
}

export const nameTable: NameTable = ({ store }, night, heat) => tableName(night, heat, textFor(store, night));

export const HOSTED_NIGHTS: HostedGame = {
  kind: 'night',
  countOpen: (store) => store.nights.open().length,
  setAside: (store, id) => store.nights.setAside(id),
  retry: {
    ids: (store) => store.nights.setAsideIds(),
    bringBack: (context, id) => bringNightBack(context, id, nameTable),
  },
  prune: (store, endedBeforeMs, limit) => store.nights.prune(endedBeforeMs, limit),
  forget({ store }, userId) {
    for (const id of store.nights.forget(userId)) store.messages.touch(makeGameKey('night', id));
  },
  schedule: nightSchedule(nameTable),
  channels: {
    hasOpen: (store, channelId) => store.nights.openIn(channelId) !== null,
    close: closeNightIn,
    hold: holdNightIn,
  },
  draw(store, id) {
    const night = loadNight(store, id);
    const screen = nightScreen(night, textFor(store, night));
    return night.ending ? final(screen) : essential(screen);
  },
};

type NightHandler = (interaction: Interaction, night: Night, detail: string) => Answer;

export function mayHoldNights(interaction: Interaction): boolean {
  return interaction.userHolds('ManageEvents') || interaction.userHolds('ManageMessages');
}

function atNight(handle: NightHandler): Handler {
  return (interaction, { id, detail }) => {
    const night = loadNight(interaction.context.store, id);
    if (night.ending || night.channelId !== interaction.user.channelId) throw new Refusal('night-over');
    return handle(interaction, night, detail);
  };
}

/** Anyone who could have opened the night may run it too, so that it never depends on one person. */
function asOrganiser(handle: NightHandler): Handler {
  return atNight((interaction, night, detail) => {
    if (night.organiserId !== interaction.user.userId && !mayHoldNights(interaction))
      throw new Refusal('organiser-only');
    return handle(interaction, night, detail);
  });
}

export const NIGHT_BUTTONS: Readonly<Record<NightAction, Handler>> = {
  'night-join': atNight((interaction, night) => {
    enter(interaction.context, night, interaction.user);
    return interaction.refresh(nightMessage(night));
  }),
  'night-leave': atNight((interaction, night) => {
    withdraw(interaction.context, night, interaction.user);
    return interaction.refresh(nightMessage(night));
  }),
  'night-start': asOrganiser((interaction, night) => {
    requireSignUp(night);
    if (night.entrants.length < MIN_SEATS) throw new Refusal('night-too-few');
    if (interaction.place.threads !== 'allowed') throw new Refusal('night-needs-threads');
    startNight(interaction.context, night, nameTable);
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
    callTime(context, night, nameTable);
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

/** The bot is not told when a message is deleted, so it posts the night afresh and never just points to it. */
function showOpenNight(interaction: Interaction): Answer | null {
  const { store } = interaction.context;
  const id = store.nights.openIn(interaction.user.channelId);
  if (id === null) return null;
  interaction.countOpening();
  store.messages.replace(nightMessage(loadNight(store, id)));
  return cannotPost(interaction) ?? reply(notice(interaction.text('night-already-open')));
}

export function holdNight(interaction: Interaction, asked: NightOptions): Answer {
  const { context, user } = interaction;
  if (!interaction.place.inServer) throw new Refusal('servers-only');
  if (!mayHoldNights(interaction)) throw new Refusal('manage-events');
  const pointer = elsewhere(interaction) ?? showOpenNight(interaction);
  if (pointer) return pointer;
  if (interaction.place.threads === 'none') throw new Refusal('night-needs-channel');
  if (interaction.place.threads !== 'allowed') throw new Refusal('night-needs-threads');
  return cannotPost(interaction) ?? interaction.open(nightMessage(openNight(context, user, asked)));
}
