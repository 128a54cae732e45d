export interface Light {
  readonly zenith: string;
  readonly sky: string;
  readonly horizon: string;
  /** Multiplies every colour of the land. */
  readonly ambient: string;
  /** The high peaks, which catch red when the sun is low. */
  readonly peaks: string;
  /** Where the sun stands, or the moon once there are stars. */
  readonly orb: readonly [x: number, y: number];
  readonly stars: number;
  /** An overcast sky shows neither sun nor stars. */
  readonly overcast?: boolean;
}

const DAY: readonly Light[] = [
  {
    zenith: '#46508e',
    sky: '#dc94a0',
    horizon: '#ffdca4',
    ambient: '#e8bcb8',
    peaks: '#8a6a9c',
    orb: [170, 150],
    stars: 0,
  },
  {
    zenith: '#5a8cc8',
    sky: '#bcc8d8',
    horizon: '#ffe6b4',
    ambient: '#fce2c8',
    peaks: '#7c7cac',
    orb: [200, 104],
    stars: 0,
  },
  {
    zenith: '#3c8ad0',
    sky: '#8cc6e8',
    horizon: '#eaf2e2',
    ambient: '#fff4e6',
    peaks: '#6684b4',
    orb: [260, 72],
    stars: 0,
  },
  {
    zenith: '#2076cc',
    sky: '#6ab6e8',
    horizon: '#d0ecf2',
    ambient: '#ffffff',
    peaks: '#5c80b4',
    orb: [370, 56],
    stars: 0,
  },
  {
    zenith: '#2c7cb8',
    sky: '#8cc4d4',
    horizon: '#fceab8',
    ambient: '#fff0d4',
    peaks: '#6c7ca8',
    orb: [720, 66],
    stars: 0,
  },
  {
    zenith: '#4a70a8',
    sky: '#ecbc8c',
    horizon: '#ffd470',
    ambient: '#ffd8a4',
    peaks: '#9c7490',
    orb: [770, 104],
    stars: 0,
  },
  {
    zenith: '#46367a',
    sky: '#e4645c',
    horizon: '#ffbc54',
    ambient: '#eca48c',
    peaks: '#a03c58',
    orb: [790, 152],
    stars: 0,
  },
  {
    zenith: '#1a1c50',
    sky: '#5c3e80',
    horizon: '#ec8468',
    ambient: '#9c7cc0',
    peaks: '#4c3468',
    orb: [230, 88],
    stars: 40,
  },
  {
    zenith: '#080e2c',
    sky: '#182c62',
    horizon: '#4464a0',
    ambient: '#5868c8',
    peaks: '#26346a',
    orb: [770, 78],
    stars: 130,
  },
];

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
