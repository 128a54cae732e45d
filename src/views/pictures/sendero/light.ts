import type { Point } from './outlines.js';

export interface Light {
  readonly zenith: string;
  readonly sky: string;
  readonly horizon: string;
  /** Multiplies every colour of the land. */
  readonly ambient: string;
  /** The high peaks, which catch red when the sun is low. */
  readonly peaks: string;
  /** Where the sun stands, or the moon once there are stars. */
  readonly orb: Point;
  readonly stars: number;
  /** An overcast sky shows neither sun nor stars. */
  readonly overcast?: boolean;
}

type Hour = [zenith: string, sky: string, horizon: string, ambient: string, peaks: string, orb: Point, stars: number];

/** From dawn to night. */
const HOURS: readonly Hour[] = [
  ['#46508e', '#dc94a0', '#ffdca4', '#e8bcb8', '#8a6a9c', [170, 150], 0],
  ['#5a8cc8', '#bcc8d8', '#ffe6b4', '#fce2c8', '#7c7cac', [200, 104], 0],
  ['#3c8ad0', '#8cc6e8', '#eaf2e2', '#fff4e6', '#6684b4', [260, 72], 0],
  ['#2076cc', '#6ab6e8', '#d0ecf2', '#ffffff', '#5c80b4', [370, 56], 0],
  ['#2c7cb8', '#8cc4d4', '#fceab8', '#fff0d4', '#6c7ca8', [720, 66], 0],
  ['#4a70a8', '#ecbc8c', '#ffd470', '#ffd8a4', '#9c7490', [770, 104], 0],
  ['#46367a', '#e4645c', '#ffbc54', '#eca48c', '#a03c58', [790, 152], 0],
  ['#1a1c50', '#5c3e80', '#ec8468', '#9c7cc0', '#4c3468', [230, 88], 40],
  ['#080e2c', '#182c62', '#4464a0', '#5868c8', '#26346a', [770, 78], 130],
];
const DAY = HOURS.map(
  ([zenith, sky, horizon, ambient, peaks, orb, stars]): Light => ({ zenith, sky, horizon, ambient, peaks, orb, stars }),
);

const MOODS = {
  haunted: { high: '#140c26', low: '#3c6c6c', ambient: '#585c88', share: 0.58, overcast: false },
  infernal: { high: '#24060e', low: '#f05820', ambient: '#a04c48', share: 0.7, overcast: false },
  storm: { high: '#1c2430', low: '#708480', ambient: '#78849c', share: 0.68, overcast: true },
  snow: { high: '#5c6c88', low: '#ccd8e8', ambient: '#d4e0f8', share: 0.6, overcast: true },
} as const;
export type Mood = keyof typeof MOODS;

/** Combines two `#rrggbb` colours channel by channel. An alpha on the first is kept. */
function blend(first: string, second: string, combine: (a: number, b: number) => number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) => Math.round(combine(channel(first, at), channel(second, at))));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}${first.slice(7)}`;
}

export function mix(from: string, to: string, share: number): string {
  return blend(from, to, (a, b) => a + (b - a) * share);
}

export function multiply(colour: string, by: string): string {
  return blend(colour, by, (a, b) => (a * b) / 255);
}

/** A mood colours the hour without hiding it. */
export function lightAt(step: number, mood?: Mood): Light {
  const light = DAY[step];
  if (!light) throw new Error(`${step} is not a light from 0 to ${DAY.length - 1}`);
  if (!mood) return light;
  const { high, low, ambient, share, overcast } = MOODS[mood];
  return {
    ...light,
    zenith: mix(light.zenith, high, share + 0.15),
    sky: mix(light.sky, mix(high, low, 0.3), share),
    horizon: mix(light.horizon, low, share),
    ambient: mix(light.ambient, ambient, share),
    peaks: mix(light.peaks, high, share * 0.8),
    overcast,
  };
}
