import type { Handler, Hosted } from '../discord/hosted.js';
import { replace } from '../discord/incoming/interaction.js';
import { forgetPlayer } from '../play/upkeep.js';
import type { Action } from '../views/actions.js';
import { notice } from '../views/notice.js';
import { sendPrint } from './files.js';
import { HOME_BUTTONS, HOSTED_GREETINGS } from './home.js';
import { HOSTED_NIGHTS, NIGHT_BUTTONS } from './night.js';
import { HOSTED_OFFERS } from './onepath/challenge.js';
import { DECK_BUTTONS } from './onepath/decks.js';
import { HOSTED_TABLES } from './onepath/drawing.js';
import { TABLE_BUTTONS } from './onepath/hand.js';
import { LOBBY_BUTTONS } from './onepath/lobby.js';
import { SENDERO_BUTTONS } from './sendero/buttons.js';
import { HOSTED_RUNS } from './sendero/runs.js';
import { BOARDS_BUTTONS, HOSTED_SEASONS, HOSTED_WEEKS, turnOrShareHall } from './server/boards.js';
import { DAILY_POST_BUTTONS, HOSTED_DAILY_POSTS } from './server/daily-post.js';
import { SETTINGS_BUTTONS } from './server/settings.js';
import { HOSTED_WEEKLIES, WEEKLY_BUTTONS } from './weekly.js';

export const BUTTONS: Readonly<Record<Action, Handler>> = {
  ...HOME_BUTTONS,
  ...SENDERO_BUTTONS,
  ...LOBBY_BUTTONS,
  ...TABLE_BUTTONS,
  ...DECK_BUTTONS,
  ...SETTINGS_BUTTONS,
  ...BOARDS_BUTTONS,
  ...DAILY_POST_BUTTONS,
  ...NIGHT_BUTTONS,
  ...WEEKLY_BUTTONS,
  'sendero-print': (interaction, { detail }) => sendPrint(interaction, 'sendero-print', detail),
  champions: turnOrShareHall,
  forget({ context, user, text }) {
    forgetPlayer(context, user.userId);
    return replace(notice(text('viajero-forgotten')));
  },
  cancel: ({ text }) => replace(notice(text('common-cancelled'))),
};

/** Everything that has messages or deadlines: the two games, and all that a server holds around them. */
export const HOSTED: readonly Hosted[] = [
  HOSTED_RUNS,
  HOSTED_TABLES,
  HOSTED_OFFERS,
  HOSTED_NIGHTS,
  HOSTED_WEEKLIES,
  HOSTED_SEASONS,
  HOSTED_WEEKS,
  HOSTED_GREETINGS,
  HOSTED_DAILY_POSTS,
];
