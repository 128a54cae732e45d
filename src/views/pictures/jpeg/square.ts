import { AVERAGES, BLOCK, DETAILS, END_OF_BLOCK, FREQUENCIES, type Huffman, SIXTEEN_ZEROS, STEPS } from './tables.js';

/** Four blocks of brightness, with one of each colour component at half the resolution. */
export const SQUARE = 2 * BLOCK;

/** Red, green, blue and an ignored fourth byte for each pixel. */
export interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
}

/** How much red, green and blue go into a component, and what is added to centre it on 0. */
type Component = readonly [red: number, green: number, blue: number, offset: number];

const BRIGHTNESS: Component = [0.299, 0.587, 0.114, -128];
const COLOURS: readonly Component[] = [
  [-0.1687, -0.3313, 0.5, 0],
  [0.5, -0.4187, -0.0813, 0],
];

/** At `frequency * BLOCK + position`. */
const COSINES = Float64Array.from({ length: BLOCK ** 2 }, (_, index) => {
  const [frequency, position] = [Math.floor(index / BLOCK), index % BLOCK];
  return Math.cos(((2 * position + 1) * frequency * Math.PI) / (2 * BLOCK)) / (frequency === 0 ? Math.sqrt(8) : 2);
});

class Bits {
  readonly #bytes: number[] = [];
  #pending = 0;
  #length = 0;

  /** A symbol's code, and then the value whose size it gives. */
  put({ codes }: Huffman, symbol: number, value = 0): void {
    const size = 32 - Math.clz32(Math.abs(value));
    const code = codes.get(symbol + size);
    if (!code) throw new Error(`JPEG has no code for ${value}`);
    this.#add(code.bits, code.length);
    this.#add(value < 0 ? value + (1 << size) - 1 : value, size);
  }

  end(): string {
    if (this.#length > 0) this.#add(0xff >> this.#length, 8 - this.#length);
    return String.fromCharCode(...this.#bytes);
  }

  #add(bits: number, length: number): void {
    this.#pending = (this.#pending << length) | bits;
    for (this.#length += length; this.#length >= 8; this.#length -= 8) {
      const byte = (this.#pending >> (this.#length - 8)) & 0xff;
      this.#bytes.push(byte);
      // It would otherwise be read as the start of a marker.
      if (byte === 0xff) this.#bytes.push(0);
    }
  }
}

/** One component of the block at (left, top), each sample the average of `scale` by `scale` pixels. */
function blockOf({ data, width }: Pixels, component: Component, left: number, top: number, scale: number): number[] {
  const [red, green, blue, offset] = component;
  const samples: number[] = [];
  for (let y = top; y < top + BLOCK * scale; y += scale) {
    for (let x = left; x < left + BLOCK * scale; x += scale) {
      let sum = 0;
      for (let pixel = 0; pixel < scale * scale; pixel++) {
        const at = 4 * ((y + Math.floor(pixel / scale)) * width + x + (pixel % scale));
        sum += red * (data[at] ?? 0) + green * (data[at + 1] ?? 0) + blue * (data[at + 2] ?? 0);
      }
      samples.push(sum / (scale * scale) + offset);
    }
  }
  return samples;
}

/** The cosine transform of each row, written out as a column. Twice over, it transforms a block. */
function transformRows(block: readonly number[]): number[] {
  const amounts: number[] = [];
  for (let frequency = 0; frequency < block.length; frequency += BLOCK) {
    for (let row = 0; row < block.length; row += BLOCK) {
      let sum = 0;
      for (let x = 0; x < BLOCK; x++) sum += (block[row + x] ?? 0) * (COSINES[frequency + x] ?? 0);
      amounts.push(sum);
    }
  }
  return amounts;
}

/** Returns the block's average, from which the next block of its component counts. */
function putBlock(bits: Bits, block: readonly number[], steps: readonly number[], lastAverage: number): number {
  const amounts = transformRows(transformRows(block));
  const [average = 0, ...details] = FREQUENCIES.map(({ across, down }, index) =>
    Math.round((amounts[down * BLOCK + across] ?? 0) / (steps[index] ?? 1)),
  );
  bits.put(AVERAGES, 0, average - lastAverage);
  let zeros = 0;
  for (const detail of details) {
    if (detail === 0) zeros += 1;
    else {
      for (; zeros >= 16; zeros -= 16) bits.put(DETAILS, SIXTEEN_ZEROS);
      bits.put(DETAILS, 16 * zeros, detail);
      zeros = 0;
    }
  }
  if (zeros > 0) bits.put(DETAILS, END_OF_BLOCK);
  return average;
}

/** Codes the square at (left, top) to depend on no other. Its bytes are Latin-1 text, as small buffers take much memory. */
export function codeSquare(pixels: Pixels, left: number, top: number): string {
  const bits = new Bits();
  let average = 0;
  for (const y of [top, top + BLOCK]) {
    for (const x of [left, left + BLOCK])
      average = putBlock(bits, blockOf(pixels, BRIGHTNESS, x, y, 1), STEPS.brightness, average);
  }
  for (const colour of COLOURS) putBlock(bits, blockOf(pixels, colour, left, top, 2), STEPS.colour, 0);
  return bits.end();
}
