import type { ImageData } from '@napi-rs/canvas';
import { codeSquare, SQUARE } from './square.js';
import { AVERAGES, DETAILS, STEPS } from './tables.js';

/**
 * Part of a picture, already coded as JPEG: rows of squares. Encoding is nearly all that a hand costs, and a hand is
 * the same few cards in a new order, so each is coded once. Ordinary encoders cannot do this, since they make every
 * square depend on the last and fit their tables to each picture.
 */
export type Piece = readonly (readonly Uint8Array[])[];

/** Both sides must be whole numbers of squares. */
export function pieceOf({ data, width, height }: ImageData): Piece {
  return Array.from({ length: height / SQUARE }, (_, row) =>
    Array.from({ length: width / SQUARE }, (_, column) => codeSquare({ data, width }, column * SQUARE, row * SQUARE)),
  );
}

/** Pieces of one height, from left to right. */
export function sideBySide(pieces: readonly Piece[]): Piece {
  return (pieces[0] ?? []).map((_, row) => pieces.flatMap((piece) => piece[row] ?? []));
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

/** A baseline JPEG file that shows the piece. */
export function jpegOf(piece: Piece): Buffer {
  const size = [...word(piece.length * SQUARE), ...word((piece[0]?.length ?? 0) * SQUARE)];
  const frame = segment(0xc0, [8, ...size, COMPONENTS.length, ...COMPONENTS.flat()]);
  const header = [0xff, 0xd8, ...JFIF, ...TABLES, ...frame, ...RESTART_INTERVAL, ...SCAN];
  const squares = piece.flat();
  const file = Buffer.alloc(squares.reduce((bytes, { length }) => bytes + length + 2, header.length));
  file.set(header);
  let at = header.length;
  squares.forEach((square, index) => {
    file.set(square, at);
    // One of the eight restart markers in turn, or the end of the file.
    at = file.writeUInt16BE(index === squares.length - 1 ? 0xffd9 : 0xffd0 + (index % 8), at + square.length);
  });
  return file;
}
