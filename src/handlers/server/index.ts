import type { Handler, HostedGame } from '../../discord/hosted.js';
import { replace } from '../../discord/incoming/answer.js';
import { forgetPlayer } from '../../play/forget.js';
import { notice } from '../../views/notice.js';
import type { ServerAction } from '../../views/server/actions.js';

export const SERVER_BUTTONS: Readonly<Record<ServerAction, Handler>> = {
  forget({ context, user, text }) {
    forgetPlayer(context, user.userId);
    return replace(notice(text.viajero.forgotten));
  },
};

export const SERVER_GAMES: readonly HostedGame[] = [];
