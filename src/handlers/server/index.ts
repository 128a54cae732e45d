import type { Handler, HostedGame } from '../../discord/hosted.js';
import { replace } from '../../discord/incoming/answer.js';
import { forgetPlayer } from '../../play/forget.js';
import { notice } from '../../views/notice.js';
import type { ServerAction } from '../../views/server/actions.js';
import { NIGHT_BUTTONS } from '../night/buttons.js';
import { HOSTED_NIGHTS } from '../night/hosted.js';
import { BOARDS_BUTTONS, HOSTED_SEASONS } from './boards.js';
import { SETTINGS_BUTTONS } from './settings.js';

export const SERVER_BUTTONS: Readonly<Record<ServerAction, Handler>> = {
  ...SETTINGS_BUTTONS,
  ...BOARDS_BUTTONS,
  ...NIGHT_BUTTONS,
  forget({ context, user, text }) {
    forgetPlayer(context, user.userId);
    return replace(notice(text.viajero.forgotten));
  },
};

export const SERVER_GAMES: readonly HostedGame[] = [HOSTED_NIGHTS, HOSTED_SEASONS];
