import { parseButtonId } from '../../views/button-id.js';
import type { Block, Screen } from '../../views/screen.js';
import type { Place } from './interactions.js';

/** Of one menu. The pages of a longer list are all alike. */
const MOST_CHOICES = 6;

export interface Control {
  readonly id: string;
  readonly action: string;
  /** What is picked, if it is a menu. */
  readonly value?: string;
  readonly disabled?: boolean;
}

/** A screen's buttons, and the first choices of its menus. `memberId` is picked from a menu of members. */
export function controlsOf({ head, body = [], rows = [] }: Screen, { channelId }: Place, memberId: string): Control[] {
  const inBlock = (block: Block): Omit<Control, 'action'>[] => {
    if (typeof block === 'string') return [];
    if ('beside' in block) return 'label' in block.beside ? [block.beside] : [];
    if (!('placeholder' in block)) return [...block];
    if ('options' in block) return block.options.slice(0, MOST_CHOICES).map(({ value }) => ({ id: block.id, value }));
    return [{ id: block.id, value: block.of === 'members' ? memberId : channelId }];
  };
  const controls = [head, ...body, ...rows].flatMap(inBlock);
  return controls.map((control) => ({ ...control, action: parseButtonId(control.id)?.action ?? '' }));
}
