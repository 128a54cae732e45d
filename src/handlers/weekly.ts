import { final, type Handler, type Hosted, live } from '../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../discord/incoming/interaction.js';
import { endWeekly, loadWeekly, nextStart, skipWeek, WEEKLIES } from '../play/night/weekly.js';
import { Refusal } from '../play/refusal.js';
import { sharedText } from '../play/server/settings.js';
import type { Store } from '../store/store.js';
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
  ...WEEKLIES,
  draw(store, id) {
    const weekly = viewOf(store, id);
    const screen = weeklyScreen(weekly, sharedText(store, weekly));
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
