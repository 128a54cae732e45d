import { type Piece, pieceOf } from '../jpeg/pieces.js';
import { SQUARE } from '../jpeg/square.js';
import { pixelsOf } from '../kit.js';
import { PICTURE_TEXTS } from '../texts.js';
import { CLOTH, GILT } from './brush.js';
import type { Patch } from './hand.js';
import { drawSmallCard } from './small-card.js';
import { column } from './words.js';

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
