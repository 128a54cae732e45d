import type { Canvas, ImageData } from '@napi-rs/canvas';
import type { CardId } from '../../../games/sendero/cards.js';
import type { Throw } from '../../../games/sendero/encounter.js';
import { seededRandom } from '../../../random.js';
import { textOf } from '../../../text.js';
import { free } from '../kit.js';
import { type ForkPicture, LIGHTS, type ScenePicture } from '../picture.js';
import { boulder, traveller } from './figures.js';
import { chamiso } from './flora.js';
import { paintFrame, paintIndex, paintThrow } from './frame.js';
import { LANDFORMS, paintForeground } from './land.js';
import { lightAt, mix } from './light.js';
import { box, oval, rays, star, times } from './outlines.js';
import { CLUBS } from './scenes/clubs.js';
import { DIAMONDS } from './scenes/diamonds.js';
import { HEARTS } from './scenes/hearts.js';
import { JOKERS, TRAILHEAD } from './scenes/others.js';
import { SPADES } from './scenes/spades.js';
import { CREAM, INK, SCALE, type Setting, Stage, WIDTH, WOOD } from './stage.js';

function cloud(x: number, y: number, size: number): string {
  const arc = (radius: number, across: number, down: number): string =>
    `a${radius * size} ${radius * size} 0 0 1 ${across * size} ${down * size}`;
  return `M${x - 90 * size} ${y}${arc(40, 44, -14)}${arc(28, 50, -12)}${arc(26, 40, 10)}${arc(50, 56, 16)}Z`;
}

export function paintSky(stage: Stage): void {
  const { light, bright } = stage;
  const [x, y] = light.orb;
  stage.wash(0, 114, light.zenith, light.sky);
  stage.wash(114, 228, light.sky, light.horizon);
  bright.fill(box(0, 228, WIDTH, 62), light.horizon);
  if (light.overcast) {
    for (const [row, share] of [
      [84, 0.35],
      [40, 0.1],
    ] as const) {
      const bank = times(9, (at) => oval(at * 110, row - stage.between(20, 60), stage.between(80, 120), 62));
      bright.fill(bank, mix(light.zenith, light.horizon, share));
    }
    return;
  }
  // Drawn from the card's stream at every hour, so that the land after them stays the same.
  const clouds = stage.scatter(4, [120, 60, WIDTH, 150], cloud);
  if (light.stars > 0) {
    const random = seededRandom('stars');
    const stars = times(light.stars, (at) => star(random() * WIDTH, random() * 200, at % 9 ? 2.4 : 6, 1.3));
    bright.fill(stars, '#fff8e0d0');
    stage.glow(x, y, 80, '#8ca0e0');
    bright.fill(`M${x + 6} ${y - 27}a28 28 0 1 0 20 40a24 24 0 0 1 -20 -40Z`, CREAM);
    return;
  }
  const sunlight = mix(light.horizon, '#fff8dc', 0.7);
  stage.glow(x, y, 84, sunlight);
  bright.line(rays(x, y, 34, 44, 16), `${sunlight}b0`, 3);
  bright.fill(oval(x, y, 26), '#fff8dc');
  bright.fill(clouds, `${mix(light.horizon, '#ffffff', 0.45)}a0`);
}

const SETTINGS: Record<CardId, Setting> = { ...HEARTS, ...DIAMONDS, ...CLUBS, ...SPADES, ...JOKERS };

const EMPTY_COUNTRY: Setting = { land: 'sierra', paint() {} };

/** The sky, the land and the subject. A card's land is the same at every hour. */
function drawSetting({ land, mood, paint }: Setting, card: CardId | null, light: number, fell: Throw | null): Stage {
  const stage = new Stage(lightAt(light, mood), card ?? 'trailhead');
  paintSky(stage);
  LANDFORMS[land](stage);
  paint(stage, fell);
  return stage;
}

function drawCountry(card: CardId | null, light: number, fell: Throw | null): Stage {
  const setting = card ? SETTINGS[card] : TRAILHEAD;
  const { land, traveller: place = [200, 346, 1.3] } = setting;
  const stage = drawSetting(setting, card, light, fell);
  if (place) traveller(stage, ...place);
  if (land !== 'snowfield') paintForeground(stage);
  return stage;
}

/** In the evening, and without a frame. */
export function drawTrailhead(): Canvas {
  return drawCountry(null, LIGHTS - 3, null).canvas;
}

export function drawScene({ card, light, fell, language }: ScenePicture): Canvas {
  const stage = drawCountry(card, light, fell);
  stage.context.lang = language;
  if (fell) stage.at(400, 196, 1.25, () => paintThrow(stage, fell, language));
  paintFrame(stage, textOf(language)(card ? `sendero-card-${card}` : 'trail-picture-title'));
  if (card) paintIndex(stage, card);
  return stage.canvas;
}

const LIGHT = 3;
const MIDDLE = WIDTH / 2;
/** The half of a scene that holds its subject, down to where the near ground covers it. */
const VIEW = { left: 320, bottom: 356 } as const;

/** Each card's half is painted once, so that a fork costs three copies. All of them take 19 MB. */
const views = new Map<CardId | null, ImageData>();
let foreground: Canvas | undefined;

function viewOf(card: CardId | null): ImageData {
  const known = views.get(card);
  if (known) return known;
  const stage = drawSetting(card ? SETTINGS[card] : EMPTY_COUNTRY, card, LIGHT, null);
  if (card) stage.at(VIEW.left + 22, 18, 0.78, () => paintIndex(stage, card));
  const view = stage.context.getImageData(VIEW.left * SCALE, 0, MIDDLE * SCALE, VIEW.bottom * SCALE);
  free(stage.canvas);
  views.set(card, view);
  return view;
}

/** The near ground, where the trail divides at a signpost. There is no tin frame, whose dents would add a fifth to the bytes. */
function paintNearGround(): Canvas {
  const stage = new Stage(lightAt(LIGHT), 'fork');
  const { near } = stage;
  const ground = 'M0 340Q120 324 250 334Q350 340 440 320Q530 340 630 334Q760 324 880 340V400H0Z';
  near.line(ground, `${INK}70`, 4);
  near.fade(ground, 318, 400, ['#c08858', '#784430']);
  near.rod(`M${MIDDLE} 330V0`, WOOD, 14);
  for (const side of [1, -1]) {
    stage.at(MIDDLE, 0, side, () => {
      near.fade('M-1 400V356Q60 338 130 330L236 332Q110 352 74 400Z', 330, 400, ['#f8e4b8', '#e8c894']);
      const y = side === 1 ? 186 : 138;
      near.shape(`M-20 ${y - 18}H48L72 ${y}L48 ${y + 18}H-20Z`, '#a87040');
      near.line(`M0 ${y}H46m-10 -8l10 8l-10 8`, CREAM, 5);
      chamiso(stage, 376, 392, 1.2);
      boulder(stage, 290, 378, 16);
    });
  }
  traveller(stage, MIDDLE - 2, 380, 1.35);
  return stage.keep();
}

export function drawFork({ left, right }: ForkPicture): Canvas {
  const stage = new Stage(lightAt(LIGHT), 'fork');
  foreground ??= paintNearGround();
  stage.context.putImageData(viewOf(left), 0, 0);
  stage.context.putImageData(viewOf(right), MIDDLE * SCALE, 0);
  stage.overlay(foreground);
  return stage.canvas;
}
