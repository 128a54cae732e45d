import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type Card, type Deck, EFFECTS, SUITS } from '../../games/onepath/cards.js';
import { MIN_SEATS, maxSeats, RULEBOOK } from '../../games/onepath/rules.js';
import { type Language, type Text, textOf } from '../../text.js';
import { drawIcon, free, writable } from '../pictures/kit.js';
import { iconOf } from '../pictures/onepath/art.js';
import { CARD_HEIGHT, cardEdge, circle, INK, outline, star } from '../pictures/onepath/brush.js';
import { drawFace } from '../pictures/onepath/face.js';
import { drawGlyph, GODS, lookOf } from '../pictures/onepath/gods.js';
import { column, drawName, drawRank, drawSuitWheel, headingOf, nameOf } from '../pictures/onepath/marks.js';
import { chunks } from '../screen.js';
import { GREY, MARGIN, MM, makePdf, type Page, type Paper } from './page.js';

export interface DeckPrint {
  readonly deck: Deck;
  readonly paper: Paper;
  readonly language: Language;
  readonly lowInk: boolean;
}

const TITLE = 'One Path Ends';
const CARD = { width: 63 * MM, height: 88 * MM };
/** Around each face, so that a cut may stray. */
const BORDER = 2 * MM;
/** A face is drawn in its own units, and is wider on paper than on a screen. */
const SCALE = (CARD.height - 2 * BORDER) / CARD_HEIGHT;
const WIDTH = (CARD.width - 2 * BORDER) / SCALE;
const MIDDLE = WIDTH / 2;
const DOTS_PER_POINT = 300 / 72;

/** Each sheet of nine faces is followed by its backs, and the last leaf has the rules and a score sheet. */
export function printDeck({ deck, paper, language, lowInk }: DeckPrint): Buffer {
  const text = textOf(language);
  const pages = [
    ...chunks(deck.cards, 9).flatMap((cards) => [
      (page: Page) => drawFaces(page, cards, lowInk, text),
      // A sheet turns over on its long edge, so left becomes right.
      (page: Page) => cards.forEach((_, at) => onCard(page, 2 - (at % 3), Math.floor(at / 3), drawBack)),
    ]),
    (page: Page) => drawRules(page, deck, text),
    (page: Page) => drawScoreSheet(page, text),
  ];
  // The largest decks give up a little, to stay under the 10 MB that Discord takes.
  return makePdf(TITLE, paper, pages, deck.cards.length > 100 ? 58 : 70);
}

/** The grid is in the middle of the page, so that it is in the same place on both sides. */
function cornerOf({ width, height }: Page, across: number, down: number): [x: number, y: number] {
  return [width / 2 + (across - 1.5) * CARD.width, height / 2 + (down - 1.5) * CARD.height];
}

function onCard(page: Page, across: number, down: number, draw: (context: SKRSContext2D) => void): void {
  const [x, y] = cornerOf(page, across, down);
  page.context.save();
  page.context.transform(SCALE, 0, 0, SCALE, x + BORDER, y + BORDER);
  draw(page.context);
  page.context.restore();
}

function drawFaces(page: Page, cards: readonly Card[], lowInk: boolean, text: Text): void {
  const { context } = page;
  context.fillStyle = INK;
  for (let line = 0; line <= 3; line++) {
    const [x, y] = cornerOf(page, line, line);
    const [[left, top], [right, bottom]] = [cornerOf(page, 0, 0), cornerOf(page, 3, 3)];
    for (const end of [top - 6 * MM, bottom + 1.5 * MM]) context.fillRect(x - 0.2, end, 0.4, 4.5 * MM);
    for (const end of [left - 6 * MM, right + 1.5 * MM]) context.fillRect(end, y - 0.2, 4.5 * MM, 0.4);
  }
  cards.forEach((card, at) => {
    const draw = lowInk ? drawLightFace : drawFullFace;
    onCard(page, at % 3, Math.floor(at / 3), () => draw(context, card, text));
  });
}

/** Painted as a picture, since printers choke on so many translucent gradients. */
function drawFullFace(page: SKRSContext2D, card: Card, { language }: Text): void {
  const dots = (units: number): number => Math.ceil(units * SCALE * DOTS_PER_POINT);
  const context = createCanvas(dots(WIDTH), dots(CARD_HEIGHT)).getContext('2d');
  context.scale(dots(WIDTH) / WIDTH, dots(CARD_HEIGHT) / CARD_HEIGHT);
  context.fillStyle = INK;
  context.fillRect(0, 0, WIDTH, CARD_HEIGHT);
  drawFace(context, card, language, WIDTH);
  // The border runs on past the cut, by less than would reach the next face.
  const bleed = (1.5 * BORDER) / SCALE;
  page.fillStyle = INK;
  page.fillRect(-bleed, -bleed, WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed);
  page.drawImage(context.canvas, 0, 0, WIDTH, CARD_HEIGHT);
  free(context.canvas);
}

function drawLightFace(context: SKRSContext2D, card: Card, text: Text): void {
  const { deep, main, emblem } = lookOf(card);
  const write = column(context, MIDDLE, 130);
  cardEdge(context, 6, WIDTH);
  outline(context, main, 1.5);
  for (const x of [42, WIDTH - 42]) {
    context.fillStyle = deep;
    if (card.suit) drawGlyph(context, emblem, x, 92, 32);
    drawRank(context, card, x, 44, 42);
    if (!card.suit) drawSuitWheel(context, x, 92, 16);
  }
  write(headingOf(card, text.language), 48, 'serif', 19, deep);
  if (card.effect) write(text(`dirge-brief-${card.effect}`), 70, 'italic', 18, deep);
  context.fillStyle = main;
  drawIcon(context, iconOf(card), MIDDLE, 195, 120);
  context.fillStyle = INK;
  drawName(context, nameOf(card, text.language), MIDDLE, 308, { face: 'serif', size: 24, width: WIDTH - 40 });
  write(text('print-points', { points: card.points }), 372, 'book', 20, deep);
}

/** Thin lines, far from the edges, where a printer's slip between the two sides would show. */
function drawBack(context: SKRSContext2D): void {
  const y = CARD_HEIGHT / 2;
  star(context, MIDDLE, y, 10, 22, 46);
  outline(context, GREY, 1);
  for (const radius of [96, 100]) {
    circle(context, MIDDLE, y, radius);
    outline(context, GREY, 1);
  }
  SUITS.forEach((suit, index) => {
    const angle = (index * 2 * Math.PI) / SUITS.length;
    context.fillStyle = GODS[suit].main;
    drawGlyph(context, GODS[suit].emblem, MIDDLE + 70 * Math.sin(angle), y - 70 * Math.cos(angle), 24);
  });
  column(context, MIDDLE, 200)(TITLE, y + 136, 'title', 21, GREY);
}

function drawRules(page: Page, deck: Deck, text: Text): void {
  page.heading(TITLE, 26, 'heavy');
  page.prose(
    text('print-rules', { least: MIN_SEATS, most: maxSeats({ ...RULEBOOK, deck }), cards: RULEBOOK.handSize }),
  );
  for (const effect of EFFECTS) {
    const dirge = deck.cards.find((card) => card.effect === effect);
    if (!dirge) continue;
    page.y += 18;
    drawRank(page.context, dirge, MARGIN + 7, page.y - 4, 13);
    page.write(text(`dirge-title-${effect}`), MARGIN + 22, page.y, 100, { face: 'serif', size: 13 });
    page.write(text(`dirge-effect-${effect}`), MARGIN + 130, page.y, page.room - 130, { size: 13 });
  }
  page.y += 4;
  page.prose(text('print-scoring'));
  page.y += 10;
  page.prose(text('print-credits', { ours: deck.name === '', name: writable(deck.name) ?? '?' }), 9);
}

function drawScoreSheet(page: Page, text: Text): void {
  const seats = Array.from({ length: maxSeats(RULEBOOK) }, () => '');
  const rounds = Array.from({ length: 20 }, (_, index) => `${index + 1}`);
  page.heading(text('print-score-sheet'), 26);
  page.prose(text('print-score-how'));
  page.y += 8;
  for (const label of [text('table-picture-round'), ...rounds, text('print-total')]) page.labels([label, ...seats], 29);
}
