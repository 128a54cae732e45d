/** The side of the blocks of one colour component that JPEG codes. */
export const BLOCK = 8;

export interface Frequency {
  readonly across: number;
  readonly down: number;
}

/** A block's 64 frequencies in JPEG's zigzag order. */
export const FREQUENCIES: readonly Frequency[] = Array.from({ length: BLOCK ** 2 }, (_, index) => ({
  across: index % BLOCK,
  down: Math.floor(index / BLOCK),
})).sort((a, b) => {
  const diagonal = a.across + a.down;
  return diagonal - (b.across + b.down) || (diagonal % 2 === 0 ? a.across - b.across : a.down - b.down);
});

/** What each frequency is divided by. These match an ordinary encoder's quality 70 on our cards. */
export const STEPS = {
  brightness: FREQUENCIES.map(({ across, down }) => 8 + 4 * (across + down)),
  colour: FREQUENCIES.map(({ across, down }) => 10 + 6 * (across + down)),
};

export interface Code {
  readonly bits: number;
  readonly length: number;
}

export interface Huffman {
  /** As a file's header states it. */
  readonly bytes: readonly number[];
  readonly codes: ReadonlyMap<number, Code>;
}

/** `counts` says how many codes are 1 bit long, how many 2, and so on to 16. The commonest symbols come first. */
function huffman(counts: readonly number[], symbols: readonly number[]): Huffman {
  const codes = new Map<number, Code>();
  const left = [...symbols];
  let bits = 0;
  counts.forEach((count, index) => {
    for (const symbol of left.splice(0, count)) codes.set(symbol, { bits: bits++, length: index + 1 });
    bits *= 2;
  });
  return { bytes: [...counts, ...symbols], codes };
}

export const END_OF_BLOCK = 0x00;
export const SIXTEEN_ZEROS = 0xf0;

/** For a block's average. A symbol is how many bits its value takes. */
export const AVERAGES = huffman(
  [0, 0, 6, 3, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  [4, 5, 3, 6, 2, 0, 1, 7, 8, 9, 10, 11],
);

/** A run of zeros in the high half of a byte, and how many bits the value after them takes in the low half. */
const RUNS = Array.from({ length: 160 }, (_, index) => ({ zeros: Math.floor(index / 10), size: (index % 10) + 1 }))
  .sort((a, b) => (a.zeros + 1) * a.size ** 1.5 - (b.zeros + 1) * b.size ** 1.5)
  .map(({ zeros, size }) => 16 * zeros + size);

/** For a block's other frequencies. The counts are those that the JPEG standard suggests. */
export const DETAILS = huffman(
  [0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125],
  [...RUNS.slice(0, 3), END_OF_BLOCK, ...RUNS.slice(3), SIXTEEN_ZEROS],
);
