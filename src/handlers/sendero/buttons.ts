import type { Handler } from '../../discord/hosted.js';
import { type Answer, type Interaction, type Person, replace, reply } from '../../discord/incoming/interaction.js';
import { DAILY_TABS, type DailyBoard, dailyBoard } from '../../play/sendero/daily.js';
import { type BoardChoice, ownBestRuns, runStats, serverBoard } from '../../play/sendero/standings.js';
import type { SenderoAction } from '../../views/actions.js';
import { notice } from '../../views/notice.js';
import type { Screen } from '../../views/screen.js';
import { dailyBoardScreen, sharedDailyBoardScreen } from '../../views/sendero/daily-board.js';
import { senderoRules } from '../../views/sendero/rules.js';
import {
  ownRunsScreen,
  type PlayerStats,
  parseChoice,
  serverBoardScreen,
  sharedBoardScreen,
  sharedStatsScreen,
  statsScreen,
} from '../../views/sendero/standings.js';
import { showDayReview, showRunReview } from '../reviews.js';
import { RUN_BUTTONS } from './runs.js';

function bestsScreen({ context, user, place, text }: Interaction, choice: BoardChoice, page: number): Screen {
  if (!place.inServer) return ownRunsScreen(ownBestRuns(context, user, choice), choice, text);
  return serverBoardScreen(serverBoard(context, user, choice, page), choice, text);
}

function dailyBoardAt({ context, user }: Interaction, tab: string, page: number): DailyBoard {
  const wanted = /^\d{1,5}$/.test(tab) ? Number(tab) : DAILY_TABS.find((known) => known === tab);
  return dailyBoard(context, user, wanted ?? 'today', page);
}

/** With a tab or a day, it opens at that board of the daily trail. */
function openBests(interaction: Interaction, dailyTab: string): Answer {
  if (dailyTab) return reply(dailyBoardScreen(dailyBoardAt(interaction, dailyTab, 0), interaction.text));
  return reply(bestsScreen(interaction, { period: 'all', survivors: false }, 0));
}

/** The board that is most alive: today's trail, if anyone has walked it. */
export function openBoards(interaction: Interaction): Answer {
  return openBests(interaction, dailyBoardAt(interaction, 'today', 0).board.entries.length > 0 ? 'today' : '');
}

const turnBests: Handler = (interaction, { id, detail }) => replace(bestsScreen(interaction, parseChoice(detail), id));

function statsOf(interaction: Interaction, person: Person | null): PlayerStats {
  const { context, user } = interaction;
  const { userId, name } = interaction.lookUp(person);
  const titles = context.store.titles.kindsWonBy(user.scope, userId);
  return { userId, name, titles, stats: runStats(context, { scope: user.scope, userId }) };
}

export function openStats(interaction: Interaction, person: Person | null): Answer {
  return reply(statsScreen(statsOf(interaction, person), interaction.text));
}

const shareStats: Handler = (interaction, { detail }) => {
  const { context, user } = interaction;
  const name = detail === user.userId ? user.name : context.store.names.get(user.scope, detail);
  if (name === null) return replace(notice(interaction.text('sendero-no-runs')));
  const stats = statsOf(interaction, { userId: detail, name });
  return interaction.share((text) => sharedStatsScreen(stats, text));
};

export const SENDERO_BUTTONS: Readonly<Record<SenderoAction, Handler>> = {
  ...RUN_BUTTONS,
  'run-way': showRunReview,
  'day-way': showDayReview,
  bests: (interaction, { detail }) => openBests(interaction, detail),
  'bests-choice': turnBests,
  'bests-page': turnBests,
  'daily-board': (interaction, { id, detail }) =>
    replace(dailyBoardScreen(dailyBoardAt(interaction, detail, id), interaction.text)),
  'share-bests'(interaction, { id, detail }) {
    const choice = parseChoice(detail);
    const board = serverBoard(interaction.context, interaction.user, choice, id);
    return interaction.share((text) => sharedBoardScreen(board, choice, text));
  },
  'share-daily-board': (interaction, { id, detail }) =>
    interaction.share((text) => sharedDailyBoardScreen(dailyBoardAt(interaction, detail, id), text)),
  'share-run-stats': shareStats,
  'sendero-rules': ({ text }, { detail }) => reply(senderoRules(detail || 'summary', text)),
  'sendero-page': ({ text }, { detail }) => replace(senderoRules(detail, text)),
};
