import type { Throw } from '../../../../games/sendero/encounter.js';
import type { Landform } from '../land.js';
import type { Mood } from '../light.js';
import type { Stage } from '../stage.js';

/** What makes a card's scene its own. The subject keeps clear of the medallion, and above the title at 345. */
export interface Setting {
  readonly land: Landform;
  readonly mood?: Mood;
  /** Where the traveller stands, if not on the trail at the left. Null for a close view, or if `paint` draws them. */
  readonly traveller?: readonly [x: number, y: number, scale: number] | null;
  readonly paint: (stage: Stage, fell: Throw | null) => void;
}
