import type { TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import type { Button } from '../screen.js';
import type { Text } from '../text/text.js';

export function handButton({ id }: TableView, { onePath }: Text): Button {
  return { id: makeButtonId('hand', { id }), label: onePath.myHand, style: 'main' };
}

export function resumeButton({ id }: TableView, label: string): Button {
  return { id: makeButtonId('resume', { id }), label, style: 'good' };
}

export function moreButton({ id }: TableView, { hand }: Text): Button {
  return { id: makeButtonId('more', { id }), label: hand.more };
}

/** Opens the latest round's scores, if there are any. From one of a player's own pages it turns that page. */
export function scoresButton(
  { id, play }: TableView,
  { scores }: Text,
  action: 'scores' | 'scores-page' = 'scores',
): Button[] {
  return play?.roundsScored ? [{ id: makeButtonId(action, { id }), label: scores.button }] : [];
}
