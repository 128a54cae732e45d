import { final, type Handler, type Hosted, live } from '../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../discord/incoming/interaction.js';
import { endWeekly, loadWeekly, nextStart, skipWeek, WEEKLY_SCHEDULE } from '../play/night/weekly.js';
import { Refusal } from '../play/refusal.js';
import { sharedLocale } from '../play/server/settings.js';
import type { Store } from '../store/store.js';
import { textOf } from '../text.js';
import type { WeeklyAction } from '../views/actions.js';
import { fullTime } from '../views/format.js';
import { notice } from '../views/notice.js';
import type { Screen } from '../views/screen.js';
import { endQuestion, skipQuestion, type WeeklyView, weeklyScreen } from '../views/weekly.js';
import { mayRun } from './night.js';

function viewOf(store: Store, id: number): WeeklyView {
  const weekly = loadWeekly(store, id);
  return { ...weekly, nextMs: nextStart(store, weekly) };
}

export function weekliesOf(store: Store, scope: string): WeeklyView[] {
  return store.weeklies.of(scope).map((id) => viewOf(store, id));
}

export const HOSTED_WEEKLIES: Hosted = {
  kind: 'weekly',
  setAside: (store, id) => store.weeklies.setDue(id, null),
  prune: (store) => store.weeklies.prune(),
  forget: ({ store }, userId) => store.weeklies.forget(userId),
  schedule: WEEKLY_SCHEDULE,
  channels: {
    hasOpen: (store, channelId) => store.weeklies.openIn(channelId) !== null,
    close({ store }, channelId) {
      const id = store.weeklies.openIn(channelId);
      if (id !== null) store.weeklies.setDue(id, null);
    },
  },
  draw(store, id) {
    const weekly = viewOf(store, id);
    const screen = weeklyScreen(weekly, textOf(sharedLocale(store, weekly.channelId, weekly.locale)));
    return weekly.ending ? final(screen) : live(screen);
  },
};

/** For those who may run a night in its channel, and for an admin anywhere in its server. */
function asOrganiser(handle: (interaction: Interaction, weekly: WeeklyView, answer: string) => Screen): Handler {
  return (interaction, { id, detail }): Answer => {
    const { context, user } = interaction;
    if (!context.store.weeklies.of(user.scope).includes(id)) throw new Refusal('weekly-over');
    const weekly = viewOf(context.store, id);
    if (!mayRun(interaction, weekly) && !interaction.userHolds('ManageGuild')) throw new Refusal('organiser-only');
    return (interaction.tappedInPrivate ? replace : reply)(handle(interaction, weekly, detail));
  };
}

export const WEEKLY_BUTTONS: Readonly<Record<WeeklyAction, Handler>> = {
  'weekly-skip': asOrganiser(({ context, text }, weekly, answer) => {
    if (answer !== String(weekly.nextMs)) return skipQuestion(weekly, text);
    skipWeek(context, weekly);
    return notice(text('weekly-skipped', { when: fullTime(nextStart(context.store, weekly)) }));
  }),
  'weekly-end': asOrganiser(({ context, text }, weekly, answer) => {
    if (answer === '') return endQuestion(weekly, text);
    endWeekly(context, weekly);
    return weeklyScreen(weekly, text);
  }),
};
