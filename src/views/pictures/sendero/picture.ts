import type { CardId, Stats } from '../../../games/sendero/cards.js';
import type { Throw } from '../../../games/sendero/encounter.js';
import type { Language } from '../../text/language.js';

/** A Sendero card on the trail, or the trailhead if `card` is null. */
export interface ScenePicture {
  readonly kind: 'scene';
  readonly card: CardId | null;
  /** From 0, early morning, to `LIGHTS - 1`, night. */
  readonly light: number;
  readonly fell: Throw | null;
  readonly language: Language;
}

export const LIGHTS = 9;

/** A finished run: the stats after each card, in order. */
export interface EndingPicture {
  readonly kind: 'ending';
  readonly survived: boolean;
  readonly trail: readonly (Pick<Stats, 'vida' | 'relics'> & { readonly card: CardId })[];
  /** How the coin or die fell, if the Devil's Bargain was the last card. */
  readonly fell: Throw | null;
  readonly language: Language;
}

/** The two ways on at the Crossroads. It has no words and one time of day, so that all who meet a pair share its painting. */
export interface ForkPicture {
  readonly kind: 'fork';
  readonly left: CardId | null;
  readonly right: CardId | null;
}

export type SenderoPicture = ScenePicture | ForkPicture | EndingPicture;
