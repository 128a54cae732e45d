import type { ImageData } from '@napi-rs/canvas';
import { codeSquare, SQUARE } from './square.js';
import { AVERAGES, DETAILS, STEPS } from './tables.js';

/**
 * Part of a picture, already coded as JPEG: rows of squares. Encoding is nearly all that a hand costs, and a hand is
 * the same few cards in a new order, so each is coded once. Ordinary encoders cannot do this, since they make every
 * square depend on the last and fit their tables to each picture.
 */
export type Piece = readonly (readonly string[])[];

/** Both sides must be whole numbers of squares. */
export function pieceOf({ data, width, height }: ImageData): Piece {
  return Array.from({ length: height / SQUARE }, (_, row) =>
    Array.from({ length: width / SQUARE }, (_, column) => codeSquare({ data, width }, column * SQUARE, row * SQUARE)),
  );
}

const word = (value: number): number[] => [value >> 8, value & 0xff];
const segment = (marker: number, bytes: readonly number[]): number[] => [
  0xff,
  marker,
  ...word(bytes.length + 2),
  ...bytes,
];

/** Version 1.1, square pixels, and no thumbnail. */
const JFIF = segment(0xe0, [...Buffer.from('JFIF\0'), 1, 1, 0, ...word(1), ...word(1), 0, 0]);
const TABLES = [
  ...segment(0xdb, [0, ...STEPS.brightness, 1, ...STEPS.colour]),
  ...segment(0xc4, [0x00, ...AVERAGES.bytes, 0x10, ...DETAILS.bytes]),
];
/** The decoder starts afresh after every square. */
const RESTART_INTERVAL = segment(0xdd, word(1));
/** Each component's number, its blocks across and down a square, and its table of steps. */
const COMPONENTS = [
  [1, 0x22, 0],
  [2, 0x11, 1],
  [3, 0x11, 1],
] as const;
/** All three components, with the same Huffman tables, and all 64 frequencies. */
const SCAN = segment(0xda, [COMPONENTS.length, ...COMPONENTS.flatMap(([number]) => [number, 0]), 0, 63, 0]);

/** After each square, these come in turn. */
const RESTARTS = Array.from({ length: 8 }, (_, index) => String.fromCharCode(0xff, 0xd0 + index));
const END = String.fromCharCode(0xff, 0xd9);

/** Pieces of one height, from left to right. */
function sideBySide(pieces: readonly Piece[]): Piece {
  return (pieces[0] ?? []).map((_, row) => Array<string>().concat(...pieces.map((piece) => piece[row] ?? [])));
}

/** A baseline JPEG file of pieces in rows of one width. */
export function jpegOf(rows: readonly (readonly Piece[])[]): Buffer {
  const whole = rows.flatMap(sideBySide);
  const size = [...word(whole.length * SQUARE), ...word((whole[0]?.length ?? 0) * SQUARE)];
  const frame = segment(0xc0, [8, ...size, COMPONENTS.length, ...COMPONENTS.flat()]);
  const header = String.fromCharCode(0xff, 0xd8, ...JFIF, ...TABLES, ...frame, ...RESTART_INTERVAL, ...SCAN);
  const squares = Array<string>().concat(...whole);
  const scan = squares.map((square, index) => square + (index === squares.length - 1 ? END : RESTARTS[index % 8]));
  return Buffer.from(header + scan.join(''), 'latin1');
}
