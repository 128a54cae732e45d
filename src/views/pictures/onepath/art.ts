import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Card, SUITS, type Suit } from '../../../games/onepath/cards.js';
import { OUR_DECK } from '../../../games/onepath/deck.js';
import { type Random, seededRandom } from '../../../random.js';
import { iconOutline } from '../icons.js';
import { drawIcon, ICON_SIZE, iconPath } from '../kit.js';
import { CARD_HEIGHT, CARD_WIDTH, circle, disc, fade, fill, halo, INK, IVORY, METALS, outline, star } from './brush.js';
import { GODS, lookOf } from './gods.js';
import { drawMotes, drawRays, drawRealm, drawRing } from './realms.js';

const ALLIES = { bronze: 'medal', silver: 'throne-king', gold: 'crown' } as const;

/** The icon that a card names. Without a known one, it borrows that of our nearest card. */
export function iconOf(card: Card): string {
  if (card.icon && iconOutline(card.icon)) return card.icon;
  if (card.kind === 'bronze' || card.kind === 'silver' || card.kind === 'gold') return ALLIES[card.kind];
  const alike = OUR_DECK.cards.filter(
    (ours) => ours.kind === card.kind && (card.effect ? ours.effect === card.effect : ours.suit === card.suit),
  );
  return alike.at(((card.number ?? 1) - 1) % alike.length)?.icon ?? 'card-random';
}

const X = CARD_WIDTH / 2;
const Y = 198;
/** The height on a card at which its figure is centred. */
export const FIGURE_Y = Y;

function wash(context: SKRSContext2D, style: SKRSContext2D['fillStyle']): void {
  context.fillStyle = style;
  context.fillRect(0, 0, CARD_WIDTH, CARD_HEIGHT);
}

/** The icon, leaded in a dark line like stained glass so that it stands clear of any sky. */
function drawFigure(context: SKRSContext2D, card: Card, size: number, colours: readonly string[]): void {
  const path = iconPath(iconOf(card));
  context.save();
  context.translate(X - size / 2, Y - size / 2);
  context.scale(size / ICON_SIZE, size / ICON_SIZE);
  context.lineJoin = 'round';
  context.strokeStyle = lookOf(card).night;
  context.lineWidth = 30;
  context.stroke(path);
  context.fillStyle = fade(context, 0, ICON_SIZE, colours);
  context.fill(path);
  context.restore();
}

function drawCreature(context: SKRSContext2D, card: Card, suit: Suit, random: Random): void {
  const { night, deep, main, glow, pale } = GODS[suit];
  wash(context, fade(context, -20, 290, [night, deep, main, glow]));
  drawRays(context, X, Y, { count: 24, fullness: 0.4, colour: `${glow}14` });
  drawMotes(context, pale, random);
  wash(context, halo(context, X, Y, 150, [glow, `${glow}cc`, `${main}55`, `${main}00`]));
  disc(context, X, Y, 86, halo(context, X, Y, 86, [night, deep, main]));
  drawRing(context, X, Y, 86, pale);
  drawRealm(context, suit, random);
  drawFigure(context, card, 142, ['#ffffff', pale, glow]);
}

function drawBoss(context: SKRSContext2D, card: Card, suit: Suit, random: Random): void {
  const { night, deep, main, glow } = GODS[suit];
  wash(context, halo(context, X, Y, 240, [glow, glow, main, night]));
  drawRays(context, X, Y, { count: 32, fullness: 0.62, colour: `${night}bb` });
  drawMotes(context, METALS.gold[0], random);
  star(context, X, Y, 16, 96, 128);
  fill(context, fade(context, Y - 124, Y + 124, METALS.gold));
  outline(context, night, 1.5);
  drawRealm(context, suit, random);
  disc(context, X, Y, 94, halo(context, X, Y, 94, [main, deep, night]));
  outline(context, METALS.gold[3], 3);
  drawFigure(context, card, 148, [IVORY, METALS.gold[3], METALS.gold[1], METALS.gold[2]]);
}

/** An instrument inside a round stave, with its song rippling outward. */
function drawDirge(context: SKRSContext2D, card: Card, suit: Suit, random: Random): void {
  const { night, deep, main, glow, pale } = GODS[suit];
  for (let ripple = 8; ripple >= 0; ripple--) {
    const radius = 84 + ripple * 20;
    disc(context, X, Y, radius, halo(context, X, Y, radius, ripple % 2 ? [main, deep] : [glow, main]));
  }
  disc(context, X, Y, 110, halo(context, X, Y, 110, [main, deep, night, night]));
  for (let line = 0; line < 5; line++) {
    circle(context, X, Y, 82 + line * 6);
    outline(context, `${glow}aa`, 1);
  }
  context.fillStyle = pale;
  for (let note = 0; note < 16; note++) {
    const pitch = -82 - 3 * Math.floor(random() * 4);
    context.save();
    context.translate(X, Y);
    context.rotate((note * Math.PI) / 8);
    context.beginPath();
    context.ellipse(0, pitch, 5, 3.4, -0.4, 0, 2 * Math.PI);
    context.fill();
    context.fillRect(3.2, pitch - 17, 1.6, 16);
    context.restore();
  }
  drawFigure(context, card, 122, ['#ffffff', pale, glow]);
}

/** Allies are the only cards in daylight: a cameo in their medal's metal, hung on a ribbon of their suit. */
function drawAlly(context: SKRSContext2D, card: Card, suit: Suit, metal: readonly string[]): void {
  const { night, deep, main, pale } = GODS[suit];
  wash(context, halo(context, X, Y, 250, ['#ffffff', IVORY, '#e4cf9f']));
  drawRays(context, X, Y, { count: 36, fullness: 0.5, colour: `${main}22` });
  for (const [width, colour] of [
    [78, deep],
    [64, pale],
    [56, main],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(X - width / 2, 0, width, Y);
  }
  context.fillStyle = fade(context, Y - 100, Y + 100, metal);
  star(context, X, Y, 40, 93, 99);
  context.fill();
  outline(context, `${night}aa`, 1.2);
  disc(context, X, Y, 76, halo(context, X, Y - 20, 100, [main, deep, night]));
  drawRing(context, X, Y, 78, `${INK}99`);
  drawFigure(context, card, 112, [IVORY, ...metal.slice(0, 2)]);
}

/** An eye in an eclipse, whose corona holds the colours of all five suits. */
function drawAbaddon(context: SKRSContext2D, card: Card, random: Random): void {
  const { night, deep, main, glow, pale } = GODS.abaddon;
  const corona = context.createConicGradient(0, X, Y);
  SUITS.forEach((suit, index) => corona.addColorStop(index / SUITS.length, GODS[suit].main));
  corona.addColorStop(1, GODS[SUITS[0]].main);
  wash(context, corona);
  drawRays(context, X, Y, { count: 50, fullness: 0.5, colour: `${night}66` });
  wash(context, halo(context, X, Y, 200, [pale, pale, `${pale}66`, `${night}00`, `${night}aa`, night]));
  drawMotes(context, pale, random);
  star(context, X, Y, 18, 86, 112);
  fill(context, night);
  disc(context, X, Y, 88, halo(context, X, Y, 88, [main, deep, night]));
  drawRing(context, X, Y, 80, glow);
  context.fillStyle = fade(context, Y - 70, Y + 70, [pale, glow]);
  drawIcon(context, iconOf(card), X, Y, 128);
}

/** A card's picture, from edge to edge. Its stars and skyline are seeded by its name, so that only copies are alike. */
export function drawArt(context: SKRSContext2D, card: Card): void {
  const random = seededRandom(card.name);
  if (card.kind === 'abaddon') drawAbaddon(context, card, random);
  else if (card.kind === 'creature') drawCreature(context, card, card.suit, random);
  else if (card.kind === 'boss') drawBoss(context, card, card.suit, random);
  else if (card.kind === 'dirge') drawDirge(context, card, card.suit, random);
  else drawAlly(context, card, card.suit, METALS[card.kind]);
}
