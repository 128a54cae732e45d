import type { Canvas, ImageData } from '@napi-rs/canvas';
import type { CardId } from '../../../games/sendero/cards.js';
import { free } from '../kit.js';
import { boulder, traveller } from './figures.js';
import { chamiso } from './flora.js';
import { paintIndex } from './frame.js';
import { lightAt } from './light.js';
import type { ForkPicture } from './picture.js';
import { drawSubject } from './scene.js';
import { CREAM, INK, SCALE, Stage, WIDTH, WOOD } from './stage.js';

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
  const stage = drawSubject(card, LIGHT);
  if (card) stage.at(VIEW.left + 22, 18, 0.78, () => paintIndex(stage, card));
  const view = stage.context.getImageData(VIEW.left * SCALE, 0, MIDDLE * SCALE, VIEW.bottom * SCALE);
  free(stage.canvas);
  views.set(card, view);
  return view;
}

/** The near ground, where the trail divides at a signpost. There is no tin frame, whose dents would add a fifth to the bytes. */
function paintForeground(): Canvas {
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
  foreground ??= paintForeground();
  stage.context.putImageData(viewOf(left), 0, 0);
  stage.context.putImageData(viewOf(right), MIDDLE * SCALE, 0);
  stage.overlay(foreground);
  return stage.canvas;
}
