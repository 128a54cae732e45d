import { forgetPlayer } from '../../play/forget.js';
import type { Action } from '../../views/button-id.js';
import { notice } from '../../views/notice.js';
import { replace } from '../answer.js';
import type { Handler } from './action.js';
import { ONE_PATH_ACTIONS } from './onepath.js';
import { SENDERO_ACTIONS } from './sendero.js';

export const ACTIONS: Readonly<Record<Action, Handler>> = {
  ...SENDERO_ACTIONS,
  ...ONE_PATH_ACTIONS,
  forget({ context, visitor, text }) {
    forgetPlayer(context, visitor.userId);
    return replace(notice(text.viajero.forgotten));
  },
  cancel: ({ text }) => replace(notice(text.common.cancelled)),
};
