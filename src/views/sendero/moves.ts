import { type CardId, cardOf } from '../../games/sendero/cards.js';
import { meet } from '../../games/sendero/encounter.js';
import type { RunMove } from '../../play/sendero/moves.js';
import type { RunView } from '../../play/sendero/view.js';
import { makeButtonId } from '../button-id.js';
import type { Button } from '../screen.js';
import type { Text } from '../text/text.js';
import { passageEffect } from './cards.js';

export const FATAL = '☠️';

/** At the Crossroads a move names its card. */
export function moveId({ id, revision, kind }: RunView, card: CardId | null, move: RunMove | null): string {
  return makeButtonId('trail', { id, revision, detail: [kind !== 'rulebook' && card, move].filter(Boolean).join(':') });
}

export function bargainButtons(run: RunView, { sendero }: Text): Button[] {
  const labels = run.kind === 'rulebook' ? sendero.moves : sendero.shortMoves;
  return [
    { id: moveId(run, 'KD', 'coin'), label: labels.coin, emoji: '🪙', style: 'main' },
    { id: moveId(run, 'KD', 'die'), label: labels.die, emoji: '🎲', style: 'main' },
  ];
}

/** `Attack` and `Flee`, each with what it would really take, so that the next screen tells the same figures. */
export function fightButtons(run: RunView, card: CardId, text: Text): Button[] {
  const { sendero } = text;
  const before = run.trail.stats;
  const { encounter } = cardOf(card);
  const canAttack = 'vida' in meet(before, encounter, 'attack');
  return (['attack', 'flee'] as const).map((move): Button => {
    const after = meet(before, encounter, move);
    const button = { id: moveId(run, card, move), emoji: move === 'attack' ? '⚔️' : '🏃' };
    if ('code' in after) {
      const needed = 'needed' in after ? after.needed : 0;
      return { ...button, label: `${sendero.moves[move]} · ${sendero.needs(needed)}`, disabled: true };
    }
    const label = `${sendero.moves[move]} · ${passageEffect({ card, before, after }, text)}`;
    if (after.vida === 0) return { ...button, label, emoji: FATAL, style: 'danger' };
    return { ...button, label, style: move === 'flee' && canAttack ? 'plain' : 'main' };
  });
}
