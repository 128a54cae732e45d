import { type Handler } from '../../discord/hosted.js';
import { type Answer, replace, reply } from '../../discord/incoming/answer.js';
import type { Interaction } from '../../discord/incoming/interaction.js';
import { makeGameKey } from '../../play/game-key.js';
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
import { DM_SCOPE } from '../../store/channels.js';
import type { NewMessage } from '../../store/messages.js';
import { notice } from '../../views/notice.js';
import type { Screen } from '../../views/screen.js';
import { type SenderoAction } from '../../views/sendero/actions.js';
import { senderoRules } from '../../views/sendero/rules.js';
import { ownRunsScreen, parseChoice, serverBoardScreen } from '../../views/sendero/standings.js';
import { sendRecord } from '../record.js';

function runMessage({ user }: Interaction, { id }: Run, isPrivate: boolean): NewMessage {
  const { channelId, userId, locale } = user;
  return { gameKey: makeGameKey('run', id), role: 'run', channelId, ownerId: userId, private: isPrivate, locale };
}

export function openRun(interaction: Interaction, wantsPrivate: boolean | null): Answer {
  const run = startRun(interaction.context, interaction.user, wantsPrivate);
  return interaction.open(runMessage(interaction, run, run.private));
}

function bestsScreen({ context, user, text }: Interaction, choice: BoardChoice, page: number): Screen {
  if (user.scope === DM_SCOPE) return ownRunsScreen(ownBestRuns(context, user, choice), choice, text);
  return serverBoardScreen(serverBoard(context, user, choice, page), choice, text);
}

export function openBests(interaction: Interaction): Answer {
  return reply(bestsScreen(interaction, { period: 'all', survivors: false }, 0));
}

export function openSenderoRules({ text }: Interaction): Answer {
  return reply(senderoRules('summary', text));
}

const turnBests: Handler = (interaction, { id, detail }) => replace(bestsScreen(interaction, parseChoice(detail), id));

export const SENDERO_BUTTONS: Readonly<Record<SenderoAction, Handler>> = {
  trail(interaction, { id, revision, detail }) {
    const run = ownRun(interaction.context, interaction.user, id);
    const move = RUN_MOVES.find((known) => known === detail);
    if (!move) throw new Refusal('illegal-move');
    moveRun(interaction.context, run, revision, move);
    return interaction.refresh(runMessage(interaction, run, interaction.tappedInPrivate));
  },
  again(interaction, { id }) {
    requireOwner(interaction.context, interaction.user, id);
    return openRun(interaction, interaction.tappedInPrivate ? true : null);
  },
  abandon({ context, user, text }, { id }) {
    abandonRun(context, ownRun(context, user, id));
    return replace(notice(text.sendero.abandoned));
  },
  'run-record': (interaction, { id }) =>
    sendRecord(interaction, `sendero-${id}.json`, recordOfRun(ownRun(interaction.context, interaction.user, id))),
  bests: openBests,
  'bests-choice': turnBests,
  'bests-page': turnBests,
  'sendero-rules': openSenderoRules,
  'sendero-page': ({ text }, { detail }) => replace(senderoRules(detail, text)),
};
