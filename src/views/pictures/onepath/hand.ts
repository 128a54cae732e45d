import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';
import { type Piece, pieceOf } from '../jpeg/pieces.js';
import { SQUARE } from '../jpeg/square.js';
import { pixelsOf } from '../kit.js';
import type { HandPicture } from '../picture.js';
import { PICTURE_TEXTS } from '../texts.js';
import { type CardSize, CLOTH, GILT, SIZES } from './brush.js';
import { column } from './marks.js';
import { drawSmallCard } from './small-card.js';

/** A part of a hand's picture that many hands share. Its sides are in JPEG's squares. */
export type Patch = { readonly across: number; readonly down: number } & (
  | { readonly kind: 'cloth' }
  | { readonly kind: 'no-cards'; readonly language: Language }
  | { readonly kind: 'card'; readonly card: Card; readonly size: CardSize; readonly language: Language }
);

/** A little over twice its width on a phone. A picture is one square narrower where that centres its cards. */
const ACROSS = 42;
const LEAST_GAP = 4;

function sizeFor(count: number): CardSize {
  if (count <= 6) return SIZES.wide;
  if (count <= 16) return SIZES.narrow;
  if (count <= 24) return SIZES.short;
  return count <= 50 ? SIZES.tile : SIZES.tiny;
}

const squaresFor = (length: number): number => Math.ceil((length + LEAST_GAP) / SQUARE);

/** A hand's picture, as rows of patches. */
export function layOutHand({ cards, language }: HandPicture): Patch[][] {
  const size = sizeFor(cards.length);
  const [across, down] = [squaresFor(size.width), squaresFor(size.height)];
  if (cards.length === 0) return [[{ kind: 'no-cards', language, across: ACROSS, down }]];
  const cloth = (squares: number): Patch[] => (squares > 0 ? [{ kind: 'cloth', across: squares, down }] : []);
  const rows = Math.ceil(cards.length / Math.floor(ACROSS / across));
  const columns = Math.ceil(cards.length / rows);
  const margin = Math.floor((ACROSS - columns * across) / 2);
  return Array.from({ length: rows }, (_, row) => {
    const shown = cards.slice(row * columns, (row + 1) * columns);
    return [
      ...cloth(margin),
      ...shown.map((card): Patch => ({ kind: 'card', card, size, language, across, down })),
      ...cloth(margin + (columns - shown.length) * across),
    ];
  });
}

export function paintPatch(patch: Patch): Piece {
  const [width, height] = [patch.across * SQUARE, patch.down * SQUARE];
  const pixels = pixelsOf(width, height, CLOTH, (context) => {
    if (patch.kind === 'cloth') return;
    const { emptyHand } = PICTURE_TEXTS[patch.language].onePathPictures;
    if (patch.kind === 'no-cards') return column(context, width / 2, 560)(emptyHand, 110, 'title', 44, GILT);
    const { card, size, language } = patch;
    context.translate(Math.floor((width - size.width) / 2), Math.floor((height - size.height) / 2));
    drawSmallCard(context, card, size, language);
  });
  return pieceOf(pixels);
}
