import type { Handler } from '../../discord/hosted.js';
import { replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { type Comparison, compareDay, compareRun, recordOfRun, type Sealed } from '../../play/sendero/review.js';
import { ownRun } from '../../play/sendero/runs.js';
import { makeButtonId } from '../../views/button-id.js';
import type { SenderoAction } from '../../views/sendero/actions.js';
import { bestWayScreen, sealedScreen } from '../../views/sendero/best-way.js';
import { senderoRules } from '../../views/sendero/rules.js';
import { sendRecord } from '../record.js';
import { abandon, move, openDaily, playAgain, resume, showUnseen, unlessTooSoon } from './runs.js';
import {
  openBests,
  shareBests,
  shareDailyBoard,
  shareRun,
  shareStats,
  turnBests,
  turnDailyBoard,
} from './standings.js';

/** A button with a page in its `detail` is on the best way's own screen, and turns it. */
function bestWay(action: SenderoAction, find: (interaction: Interaction, id: number) => Comparison | Sealed): Handler {
  return (interaction, { id, detail }) => {
    const ways = find(interaction, id);
    if ('closesAtMs' in ways) return reply(sealedScreen(ways, interaction.text));
    const pageId = (page: number): string => makeButtonId(action, { id, detail: String(page) });
    const screen = bestWayScreen(ways, /^\d+$/.test(detail) ? Number(detail) : 0, pageId, interaction.text);
    return detail === '' ? reply(screen) : replace(screen);
  };
}

const record: Handler = (interaction, { id }) => {
  const { context, user } = interaction;
  return sendRecord(interaction, `sendero-${id}.json`, recordOfRun(context, ownRun(context, user, id)));
};

export const SENDERO_BUTTONS: Readonly<Record<SenderoAction, Handler>> = {
  trail: unlessTooSoon(move),
  again: unlessTooSoon(playAgain),
  'resume-run': resume,
  abandon,
  unseen: unlessTooSoon(showUnseen),
  daily: openDaily,
  'run-way': unlessTooSoon(
    bestWay('run-way', ({ context, user }, id) => compareRun(context, user, ownRun(context, user, id))),
  ),
  'day-way': bestWay('day-way', ({ context, user }, day) => compareDay(context, user, day)),
  'run-record': unlessTooSoon(record),
  bests: unlessTooSoon((interaction, { detail }) => openBests(interaction, detail)),
  'bests-choice': turnBests,
  'bests-page': turnBests,
  'daily-board': turnDailyBoard,
  'share-run': unlessTooSoon(shareRun),
  'share-bests': shareBests,
  'share-daily-board': shareDailyBoard,
  'share-run-stats': shareStats,
  'sendero-rules': unlessTooSoon(({ text }, { detail }) => reply(senderoRules(detail || 'summary', text))),
  'sendero-page': ({ text }, { detail }) => replace(senderoRules(detail, text)),
};
