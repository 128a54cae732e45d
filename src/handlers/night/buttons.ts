import type { Handler } from '../../discord/hosted.js';
import { type Answer, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import { loadNight, type Night, nightMessage, saveNight, stageOf } from '../../play/night/night.js';
import { enter, requireSignUp, withdraw } from '../../play/night/sign-up.js';
import { callTime, endNight, startNight } from '../../play/night/stages.js';
import { chargeOrganiser } from '../../play/night/tables.js';
import { Refusal } from '../../play/refusal.js';
import { cancelQuestion, ownTableScreen, timeQuestion, whatNextScreen } from '../../views/night/answers.js';
import { notice } from '../../views/notice.js';
import type { NightAction } from '../../views/server/actions.js';
import { nameTable } from './hosted.js';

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
    if (!interaction.canMakeThreads) throw new Refusal('night-needs-threads');
    startNight(interaction.context, night, nameTable);
    saveNight(interaction.context, night);
    return interaction.refresh(nightMessage(night));
  }),
  'night-table': atNight(({ user, text }, night) => reply(ownTableScreen(night, user.userId, text))),
  'night-news': ({ context, user, text }, { id }) => {
    const night = loadNight(context.store, id);
    if (night.scope !== user.scope) throw new Refusal('night-over');
    return reply(whatNextScreen(night, user.userId, text));
  },
  'night-time': asOrganiser(({ context, user, text }, night, stage) => {
    if (stage === '') return reply(timeQuestion(night, text));
    if (stage !== stageOf(night)) throw new Refusal('night-moved-on');
    chargeOrganiser(context, night, user.userId, 'call-time');
    callTime(context, night, nameTable);
    saveNight(context, night);
    return replace(notice(text.night.timeCalled));
  }),
  'night-cancel': asOrganiser(({ context, user, text }, night, answer) => {
    if (answer === '') return reply(cancelQuestion(night, text));
    chargeOrganiser(context, night, user.userId, 'cancel');
    endNight(context, night, 'cancelled');
    saveNight(context, night);
    return replace(notice(text.night.endings.cancelled));
  }),
};
