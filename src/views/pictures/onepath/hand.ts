import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import { Recent } from '../../../recent.js';
import type { Language } from '../../text/language.js';
import { jpegOf, type Piece, pieceOf, sideBySide } from '../jpeg/pieces.js';
import { SQUARE } from '../jpeg/square.js';
import { pixelsOf } from '../kit.js';
import { PICTURE_TEXTS } from '../texts.js';
import { GILT } from './brush.js';
import type { HandPicture } from './picture.js';
import { type CardSize, drawSmallCard, keyOf, SIZES } from './small-card.js';
import { column } from './words.js';

/** In squares: a little over twice its width on a phone. A picture is one less wide where that centres its cards. */
const ACROSS = 42;
const LEAST_GAP = 4;
const CLOTH = '#12242f';

/** Room for our deck at three sizes in two languages, which takes about 7 MB. */
const pieces = new Recent<Piece>(450);

function sizeFor(count: number): CardSize {
  if (count <= 6) return SIZES.wide;
  if (count <= 8) return SIZES.narrow;
  if (count <= 24) return SIZES.short;
  return count <= 50 ? SIZES.tile : SIZES.tiny;
}

const squaresFor = (length: number): number => Math.ceil((length + LEAST_GAP) / SQUARE);

/** A piece of cloth, of that many squares, with something drawn around its middle. */
function onCloth(key: string, across: number, down: number, draw: (context: SKRSContext2D) => void = () => {}): Piece {
  const [width, height] = [across * SQUARE, down * SQUARE];
  return pieces.getOrMake(`${key} ${across} ${down}`, () =>
    pieceOf(
      pixelsOf(width, height, CLOTH, (context) => {
        context.translate(width / 2, height / 2);
        draw(context);
      }),
    ),
  );
}

function cardPiece(card: Card, size: CardSize, language: Language): Piece {
  return onCloth(keyOf(card, size, language), squaresFor(size.width), squaresFor(size.height), (context) => {
    context.translate(-Math.round(size.width / 2), -Math.round(size.height / 2));
    drawSmallCard(context, card, size, language);
  });
}

export function paintHand({ cards, language }: HandPicture): Buffer {
  const size = sizeFor(cards.length);
  const [across, down] = [squaresFor(size.width), squaresFor(size.height)];
  if (cards.length === 0) {
    const { emptyHand } = PICTURE_TEXTS[language].onePathPictures;
    return jpegOf(
      onCloth(emptyHand, ACROSS, down, (context) => column(context, 0, 560)(emptyHand, 14, 'title', 44, GILT)),
    );
  }
  const cloth = (squares: number): Piece[] => Array<Piece>(squares).fill(onCloth('cloth', 1, down));
  const rows = Math.ceil(cards.length / Math.floor(ACROSS / across));
  const columns = Math.ceil(cards.length / rows);
  const margin = Math.floor((ACROSS - columns * across) / 2);
  const rowOf = (row: number): Piece => {
    const shown = cards.slice(row * columns, (row + 1) * columns).map((card) => cardPiece(card, size, language));
    return sideBySide([...cloth(margin), ...shown, ...cloth(margin + (columns - shown.length) * across)]);
  };
  return jpegOf(Array.from({ length: rows }, (_, row) => rowOf(row)).flat());
}
