import { final, type Handler, type Hosted, live } from '../../discord/hosted.js';
import { type Answer, type Interaction, replace, reply } from '../../discord/incoming/interaction.js';
import { makeGameKey } from '../../play/hosting.js';
import { Refusal } from '../../play/refusal.js';
import { startDaily, todaysRun } from '../../play/sendero/daily.js';
import { moveRun } from '../../play/sendero/moves.js';
import { REVIEW_SCHEDULE, recordOfRun } from '../../play/sendero/review.js';
import {
  endRun,
  forgetRuns,
  isFinished,
  loadRun,
  ownRun,
  pruneRuns,
  type Run,
  requireOwner,
  revisionOf,
  runInProgress,
  saveRun,
  startRun,
  type TrailChoice,
} from '../../play/sendero/run.js';
import { ageWeekBoards } from '../../play/sendero/standings.js';
import { runView } from '../../play/sendero/view.js';
import { serverSettings } from '../../play/server/settings.js';
import type { NewMessage } from '../../store/messages.js';
import { textOf } from '../../text.js';
import { lines } from '../../views/format.js';
import { notice } from '../../views/notice.js';
import type { ButtonId } from '../../views/screen.js';
import { sharedEnding, summaryScreen } from '../../views/sendero/ending.js';
import { abandonScreen, oneAtATimeScreen, runScreen } from '../../views/sendero/run.js';
import { sendRecord } from '../files.js';
import { elsewhere } from '../guards.js';

/** The role of a public ending that has shrunk to one line. */
const SUMMARY = 'summary';

function runMessage({ user }: Interaction, id: number, isPrivate: boolean): NewMessage {
  const { channelId, userId, locale } = user;
  return { gameKey: makeGameKey('run', id), role: 'run', channelId, ownerId: userId, private: isPrivate, locale };
}

function show(interaction: Interaction, run: Run): Answer {
  return interaction.open(runMessage(interaction, run.id, run.private));
}

/** Begins a run, or brings back the one in progress. A wish that is null leaves that run as it was. */
export function openRun(interaction: Interaction, wantsPrivate: boolean | null, trail: TrailChoice | null): Answer {
  const { context, user, text } = interaction;
  const current = runInProgress(context.store, user);
  if (!current) {
    return elsewhere(interaction) ?? show(interaction, startRun(context, user, wantsPrivate, trail ?? 'rulebook'));
  }
  if (trail !== null && trail !== current.kind) return reply(oneAtATimeScreen(runView(context.store, current), text));
  const run = ownRun(context, user, current.id);
  return show(interaction, saveRun(context.store, { ...run, private: wantsPrivate ?? run.private }));
}

/** Begins today's run, brings it back, or shows its result. */
export function openDaily(interaction: Interaction): Answer {
  const { context, user } = interaction;
  const run = todaysRun(context, user);
  if (run) return show(interaction, ownRun(context, user, run.id));
  return elsewhere(interaction) ?? show(interaction, startDaily(context, user));
}

export function askToAbandon({ context, user, text }: Interaction): Answer {
  const run = runInProgress(context.store, user);
  if (!run) throw new Refusal(todaysRun(context, user)?.status === 'playing' ? 'daily-stays' : 'no-run');
  return reply(abandonScreen(runView(context.store, run), text));
}

/** The new run is of the same kind as the old, and as private as the ending that was tapped. */
const playAgain: Handler = (interaction, { id }) => {
  const { context, user, text, tappedInPrivate, raw } = interaction;
  const { store } = context;
  const ended = requireOwner(context, user, id);
  if (ended.kind === 'daily') return openDaily(interaction);
  const current = runInProgress(store, user);
  if (current && current.private !== tappedInPrivate) return reply(oneAtATimeScreen(runView(store, current), text));
  const answer = openRun(interaction, tappedInPrivate, ended.kind);
  if (answer.kind === 'open' && !tappedInPrivate && raw.message && ended.snapshot !== null) {
    const summary = { ...runMessage(interaction, id, false), role: SUMMARY };
    if (interaction.releaseTapped(summary.gameKey)) store.messages.add(summary, raw.message.id);
  }
  return answer;
};

/** A question that the run has outlived is asked again, or withdrawn. Version 1's buttons have no `detail`. */
const abandon: Handler = ({ context, user, text }, { id, detail }) => {
  const { store } = context;
  if (requireOwner(context, user, id).status !== 'playing') {
    const another = store.runs.inProgress(user) !== null;
    const advice = text(another ? 'sendero-abandon-other' : 'sendero-how-to-begin');
    return replace(notice(lines(text('sendero-already-over'), advice)));
  }
  const run = ownRun(context, user, id);
  if (run.kind === 'daily') throw new Refusal('daily-stays');
  if (detail !== '' && Number(detail) !== revisionOf(run.trail))
    return replace(abandonScreen(runView(store, run), text));
  endRun(context, run, 'abandoned');
  return replace(notice(text('sendero-abandoned')));
};

/** A handler for a button of the user's own run. */
function onRun(handle: (interaction: Interaction, run: Run, button: ButtonId) => Answer): Handler {
  return (interaction, button) => handle(interaction, ownRun(interaction.context, interaction.user, button.id), button);
}

export const RUN_BUTTONS = {
  trail: onRun((interaction, run, { revision, detail }) => {
    moveRun(interaction.context, run, revision, detail);
    return interaction.refresh(runMessage(interaction, run.id, interaction.tappedInPrivate));
  }),
  unseen: onRun((interaction, run, { detail }) => {
    if (run.kind !== 'rulebook') saveRun(interaction.context.store, { ...run, showsUnseen: detail === 'show' });
    return interaction.refresh(runMessage(interaction, run.id, interaction.tappedInPrivate));
  }),
  'resume-run': onRun(show),
  again: playAgain,
  abandon,
  daily: openDaily,
  'share-run': onRun((interaction, run) => {
    if (!isFinished(run)) throw new Refusal('illegal-move');
    return interaction.share((text) => sharedEnding(runView(interaction.context.store, run), text));
  }),
  'run-record': onRun((interaction, run) =>
    sendRecord(interaction, `sendero-${run.id}.json`, recordOfRun(interaction.context, run)),
  ),
} satisfies Record<string, Handler>;

export const HOSTED_RUNS: Hosted = {
  kind: 'run',
  countOpen: (store) => store.runs.countInProgress(),
  setAside: (store, id) => store.runs.setAside(id),
  retry: {
    ids: (store) => store.runs.setAsideIds(),
    bringBack({ store }, id) {
      store.runs.bringBack(id);
      loadRun(store, id);
    },
  },
  prune: pruneRuns,
  age: ageWeekBoards,
  schedule: REVIEW_SCHEDULE,
  forget: forgetRuns,
  draw(store, id, message) {
    const stored = loadRun(store, id);
    const run = runView(store, stored);
    const chosen = message.private ? null : serverSettings(store, stored.scope).language;
    const text = textOf(chosen ?? message.locale ?? '');
    if (message.role === SUMMARY) return final(summaryScreen(run, text));
    const awaitsReview = run.kind !== 'rulebook' && isFinished(run) && !run.review;
    return (run.status === 'playing' || awaitsReview ? live : final)(runScreen(run, message.private, text));
  },
};
