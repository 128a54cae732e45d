import { replace } from '../discord/incoming/answer.js';
import { forgetPlayer } from '../play/forget.js';
import type { Action } from '../views/button-id.js';
import { notice } from '../views/notice.js';
import { ONE_PATH_ACTIONS } from './onepath/table-buttons.js';
import type { Handler } from './record.js';
import { SENDERO_ACTIONS } from './sendero/buttons.js';

export const ACTIONS: Readonly<Record<Action, Handler>> = {
  ...SENDERO_ACTIONS,
  ...ONE_PATH_ACTIONS,
  forget({ context, user, text }) {
    forgetPlayer(context, user.userId);
    return replace(notice(text.viajero.forgotten));
  },
  cancel: ({ text }) => replace(notice(text.common.cancelled)),
};
