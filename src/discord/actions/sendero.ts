import { Refusal } from '../../play/refusal.js';
import type { Run } from '../../play/sendero/run.js';
import {
  abandonRun,
  moveRun,
  ownRun,
  RUN_MOVES,
  recordOfRun,
  requireOwner,
  startRun,
} from '../../play/sendero/runs.js';
import { type BoardChoice, ownBestRuns, serverBoard } from '../../play/sendero/standings.js';
import { makeSubject } from '../../play/subject.js';
import type { NewMessage } from '../../store/messages.js';
import { DM_SCOPE } from '../../store/places.js';
import { notice } from '../../views/notice.js';
import type { Screen } from '../../views/screen.js';
import { senderoRules } from '../../views/sendero/rules.js';
import { ownRunsScreen, parseChoice, serverBoardScreen } from '../../views/sendero/standings.js';
import { type Answer, replace, reply } from '../answer.js';
import type { Visit } from '../visit.js';
import { type Handler, sendRecord } from './action.js';

function runMessage({ visitor }: Visit, { id }: Run, isPrivate: boolean): NewMessage {
  const { channelId, userId, locale } = visitor;
  return { subject: makeSubject('run', id), slot: 'run', channelId, ownerId: userId, private: isPrivate, locale };
}

export function openRun(visit: Visit, wantsPrivate: boolean | null): Answer {
  const run = startRun(visit.context, visit.visitor, wantsPrivate);
  return visit.open(runMessage(visit, run, run.private));
}

function bestsScreen({ context, visitor, text }: Visit, choice: BoardChoice, page: number): Screen {
  if (visitor.scope === DM_SCOPE) return ownRunsScreen(ownBestRuns(context, visitor, choice), choice, text);
  return serverBoardScreen(serverBoard(context, visitor, choice, page), choice, text);
}

export function openBests(visit: Visit): Answer {
  return reply(bestsScreen(visit, { period: 'all', survivors: false }, 0));
}

export function openSenderoRules({ text }: Visit): Answer {
  return reply(senderoRules('summary', text));
}

const turnBests: Handler = (visit, { id, detail }) => replace(bestsScreen(visit, parseChoice(detail), id));

export const SENDERO_ACTIONS = {
  trail(visit, { id, revision, detail }) {
    const run = ownRun(visit.context, visit.visitor, id);
    const move = RUN_MOVES.find((known) => known === detail);
    if (!move) throw new Refusal('illegal-move');
    moveRun(visit.context, run, revision, move);
    return visit.refresh(runMessage(visit, run, visit.tappedInPrivate));
  },
  again(visit, { id }) {
    requireOwner(visit.context, visit.visitor, id);
    return openRun(visit, visit.tappedInPrivate ? true : null);
  },
  abandon({ context, visitor, text }, { id }) {
    abandonRun(context, ownRun(context, visitor, id));
    return replace(notice(text.sendero.abandoned));
  },
  'run-record': (visit, { id }) =>
    sendRecord(visit, `sendero-${id}.json`, recordOfRun(ownRun(visit.context, visit.visitor, id))),
  bests: openBests,
  'bests-choice': turnBests,
  'bests-page': turnBests,
  'sendero-rules': openSenderoRules,
  'sendero-page': ({ text }, { detail }) => replace(senderoRules(detail, text)),
} satisfies Record<string, Handler>;
