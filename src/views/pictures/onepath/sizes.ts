export interface CardSize {
  readonly width: number;
  readonly height: number;
  /** Whether there is room for the card's picture and name. */
  readonly named: boolean;
}

/** Cards in a hand never overlap. They narrow, then shorten, and in the largest hands are tiles without names. */
export const SIZES = {
  wide: { width: 106, height: 184, named: true },
  narrow: { width: 76, height: 184, named: true },
  short: { width: 76, height: 154, named: true },
  bigTile: { width: 68, height: 92, named: false },
  tile: { width: 52, height: 70, named: false },
  tiny: { width: 38, height: 52, named: false },
} as const satisfies Record<string, CardSize>;
