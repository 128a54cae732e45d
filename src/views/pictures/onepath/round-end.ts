import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { textOf } from '../../../text.js';
import type { RoundEndPicture } from '../picture.js';
import { type CardSize, CLOTH, fill, GILT, INK, IVORY, SIZES } from './brush.js';
import { column } from './marks.js';
import { drawSeat, seatColour } from './seats.js';
import { smallCard } from './small-card.js';

type Hand = RoundEndPicture['hands'][number];

const WIDTH = 640;
/** 200 px on a phone, which leaves room for the scores. Cards are larger than a tile only within this. */
const ROOMY_HEIGHT = 430;
/** Any taller, and Discord would show the picture narrower than the message. */
const MOST_HEIGHT = 746;
const CARDS = { left: 76, width: 480 };
const GAP = 4;
const PADDING = 5;
const LEAST_ROW = 62;

function columnsOf({ width }: CardSize): number {
  return Math.floor(CARDS.width / (width + GAP));
}

function rowHeight({ cards }: Hand, size: CardSize): number {
  return Math.max(LEAST_ROW, Math.ceil(cards.length / columnsOf(size)) * (size.height + GAP) - GAP + 2 * PADDING);
}

function heightOf(hands: readonly Hand[], size: CardSize): number {
  return hands.reduce((sum, hand) => sum + rowHeight(hand, size) + GAP, GAP);
}

function sizeFor(hands: readonly Hand[]): CardSize {
  const roomy = [SIZES.wide, SIZES.narrow, SIZES.bigTile].find((size) => heightOf(hands, size) <= ROOMY_HEIGHT);
  return roomy ?? (heightOf(hands, SIZES.tile) <= MOST_HEIGHT ? SIZES.tile : SIZES.tiny);
}

/** A row for each seat: its mark, its cards at the largest size that lets all rows fit, and what they cost. */
export function drawRoundEnd({ hands, language }: RoundEndPicture): Canvas {
  const text = textOf(language);
  const size = sizeFor(hands);
  const columns = columnsOf(size);
  const context = createCanvas(WIDTH, heightOf(hands, size)).getContext('2d');
  context.lang = language;
  context.fillStyle = INK;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  let top = GAP;
  for (const hand of hands) {
    const { seat, cards, penalty } = hand;
    const height = rowHeight(hand, size);
    const middle = top + height / 2;
    context.beginPath();
    context.roundRect(GAP, top, WIDTH - 2 * GAP, height, 12);
    fill(context, cards.length === 0 ? `${GILT}30` : CLOTH);
    drawSeat(context, seat, 39, middle, 44);
    cards.forEach((card, index) => {
      const x = CARDS.left + (index % columns) * (size.width + GAP);
      const y = top + PADDING + Math.floor(index / columns) * (size.height + GAP);
      context.putImageData(smallCard(card, size, language), x, y);
    });
    if (cards.length === 0)
      column(context, WIDTH / 2, 440)(text('table-picture-empty-hand'), middle + 11, 'title', 32, GILT);
    const colour = penalty === 0 ? IVORY : seatColour(seat);
    column(context, 591, 78)(penalty === 0 ? '0' : `+${penalty}`, middle + 15, 'serif', 48, colour);
    top += height + GAP;
  }
  return context.canvas;
}
