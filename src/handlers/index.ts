import type { Handler, HostedGame } from '../discord/hosted.js';
import { replace } from '../discord/incoming/answer.js';
import type { Think } from '../play/onepath/schedule.js';
import type { Action } from '../views/button-id.js';
import { notice } from '../views/notice.js';
import { hostedTables } from './onepath/hosted.js';
import { LOBBY_BUTTONS } from './onepath/lobby-buttons.js';
import { TABLE_BUTTONS } from './onepath/table-buttons.js';
import { SENDERO_BUTTONS } from './sendero/buttons.js';
import { HOSTED_RUNS } from './sendero/hosted.js';
import { SERVER_BUTTONS, SERVER_GAMES } from './server/index.js';

export const BUTTONS: Readonly<Record<Action, Handler>> = {
  ...SENDERO_BUTTONS,
  ...LOBBY_BUTTONS,
  ...TABLE_BUTTONS,
  ...SERVER_BUTTONS,
  cancel: ({ text }) => replace(notice(text.common.cancelled)),
};

/** Every kind of game that the bot hosts. */
export function hostedGames(think: Think): HostedGame[] {
  return [HOSTED_RUNS, hostedTables(think), ...SERVER_GAMES];
}
