import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Throw } from '../../../games/sendero/encounter.js';
import { type Random, seededRandom } from '../../../random.js';
import { type Face, fitText, free, ICON_SIZE, iconPath } from '../kit.js';
import type { Landform } from './land.js';
import { type Light, type Mood, mix, multiply } from './light.js';
import { times } from './outlines.js';

export const WIDTH = 880;
export const HEIGHT = 400;
/** Pixels to a unit. A picture is then about twice as wide as a phone shows it. */
export const SCALE = 0.75;

export const INK = '#24141c';
export const CREAM = '#fbf0d8';
export const GOLD = '#ffc838';
export const SILVER = '#e0e8f0';
export const TURQUOISE = '#2cc0b8';
export const RED = '#c8302c';
export const WOOD = '#7c5030';
export const GHOST = '#b4ffe4';

const OUTLINE = 5;
/** A whole number of pixels, so that strips meet without a seam. */
const STRIP = 4;

type Area = readonly [left: number, top: number, right: number, bottom: number];

/** Paints SVG path data in colours changed by the light. */
export class Brush {
  constructor(
    private readonly context: SKRSContext2D,
    private readonly tint: (colour: string) => string,
  ) {}

  fill(outline: string, colour: string): void {
    this.context.fillStyle = this.tint(colour);
    this.context.fill(new Path2D(outline));
  }

  /** Fills with colours spread evenly from the height `top` to the height `bottom`. */
  fade(outline: string, top: number, bottom: number, colours: readonly string[]): void {
    const gradient = this.context.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), this.tint(colour)));
    this.context.fillStyle = gradient;
    this.context.fill(new Path2D(outline));
  }

  line(outline: string, colour: string, width: number): void {
    this.context.strokeStyle = this.tint(colour);
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(outline));
  }

  /** A fill with a dark edge, as on a retablo, which keeps a subject clear at any hour and in grey. */
  shape(outline: string, colour: string): void {
    this.line(outline, INK, this.edge());
    this.fill(outline, colour);
  }

  /** A line with a dark edge. */
  rod(outline: string, colour: string, width: number): void {
    this.line(outline, INK, width + this.edge());
    this.line(outline, colour, width);
  }

  /** An icon centred on (x, y). Its edge is wide enough to close the gaps that draw its details. */
  icon(name: string, x: number, y: number, size: number, colour: string, edge: string | null = INK): void {
    const scale = size / ICON_SIZE;
    const path = iconPath(name).transform({ a: scale, b: 0, c: 0, d: scale, e: x - size / 2, f: y - size / 2 });
    if (edge) {
      this.context.strokeStyle = this.tint(edge);
      this.context.lineWidth = Math.max(3, size / 22);
      this.context.stroke(path);
    }
    this.context.fillStyle = this.tint(colour);
    this.context.fill(path);
  }

  /** The same on the page however large the subject is drawn. */
  private edge(): number {
    const { a, b } = this.context.getTransform();
    return (OUTLINE * SCALE) / Math.hypot(a, b);
  }
}

/** One picture being painted. The seed decides every scattered thing, so a card's land is the same at any hour. */
export class Stage {
  readonly canvas: Canvas = createCanvas(WIDTH * SCALE, HEIGHT * SCALE);
  readonly context: SKRSContext2D = this.canvas.getContext('2d');
  /** Takes the hour's light in full. */
  readonly land: Brush;
  /** For subjects, which must still be seen at night. */
  readonly near: Brush;
  /** For whatever shines by itself. */
  readonly bright: Brush;
  private readonly random: Random;

  constructor(
    readonly light: Light,
    seed: string,
  ) {
    const gentle = mix(light.ambient, '#ffffff', 0.76);
    this.land = new Brush(this.context, (colour) => multiply(colour, light.ambient));
    this.near = new Brush(this.context, (colour) => multiply(colour, gentle));
    this.bright = new Brush(this.context, (colour) => colour);
    this.random = seededRandom(seed);
    this.context.scale(SCALE, SCALE);
    this.context.lineJoin = 'round';
    this.context.lineCap = 'round';
  }

  between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  /** Joins `count` outlines placed at random in an area, each given a size from a half to one. */
  scatter(
    count: number,
    [left, top, right, bottom]: Area,
    outline: (x: number, y: number, size: number) => string,
  ): string {
    return times(count, () => outline(this.between(left, right), this.between(top, bottom), this.between(0.5, 1)));
  }

  /** Paints with the origin at (x, y). A negative scale mirrors left and right. */
  at(x: number, y: number, scale: number, paint: () => void): void {
    this.tilted(x, y, scale, 0, paint);
  }

  tilted(x: number, y: number, scale: number, degrees: number, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    this.context.scale(scale, Math.abs(scale));
    paint();
    this.context.restore();
  }

  /** A fade across the whole picture. Flat strips look the same as a gradient and paint several times faster. */
  wash(top: number, bottom: number, from: string, to: string, [first, last]: readonly [number, number] = [1, 1]): void {
    const [start, end] = [Math.round(top / STRIP) * STRIP, Math.round(bottom / STRIP) * STRIP];
    for (let y = start; y < end; y += STRIP) {
      const share = (y - start) / (end - start);
      this.context.globalAlpha = first + (last - first) * share;
      this.context.fillStyle = mix(from, to, share);
      this.context.fillRect(0, y, WIDTH, STRIP);
    }
    this.context.globalAlpha = 1;
  }

  glow(x: number, y: number, radius: number, colour: string): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, `${colour}c0`);
    gradient.addColorStop(0.45, `${colour}48`);
    gradient.addColorStop(1, `${colour}00`);
    this.context.fillStyle = gradient;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** Ends the painting, and keeps it as pixels, to be laid over many pictures. */
  keep(): Canvas {
    const { width, height } = this.canvas;
    // A canvas that was only drawn on would keep its strokes, and replay them into every picture.
    const pixels = createCanvas(width, height);
    pixels.getContext('2d').putImageData(this.context.getImageData(0, 0, width, height), 0, 0);
    free(this.canvas);
    return pixels;
  }

  overlay(kept: Canvas): void {
    this.context.drawImage(kept, 0, 0, WIDTH, HEIGHT);
  }

  write(text: string, x: number, y: number, style: Lettering): void {
    this.context.fillStyle = style.colour;
    this.context.textAlign = style.align ?? 'center';
    fitText(this.context, text, x, y, style);
  }
}

interface Lettering {
  readonly face: Face;
  readonly size: number;
  readonly width: number;
  readonly colour: string;
  readonly align?: 'left' | 'right';
}

/** What makes a card's scene its own. The subject keeps clear of the medallion, and above the title at 345. */
export interface Setting {
  readonly land: Landform;
  readonly mood?: Mood;
  /** Where the traveller stands, if not on the trail at the left. Null for a close view, or if `paint` draws them. */
  readonly traveller?: readonly [x: number, y: number, scale: number] | null;
  readonly paint: (stage: Stage, fell: Throw | null) => void;
}
