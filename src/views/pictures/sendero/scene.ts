import type { Canvas } from '@napi-rs/canvas';
import type { CardId } from '../../../games/sendero/cards.js';
import { PICTURE_TEXTS } from '../texts.js';
import { traveller } from './figures.js';
import { paintFrame, paintIndex } from './frame.js';
import { LANDFORMS, paintForeground } from './land.js';
import { lightAt } from './light.js';
import type { ScenePicture } from './picture.js';
import { CLUBS } from './scenes/clubs.js';
import { DIAMONDS } from './scenes/diamonds.js';
import { HEARTS } from './scenes/hearts.js';
import { JOKERS } from './scenes/jokers.js';
import type { Setting } from './scenes/setting.js';
import { SPADES } from './scenes/spades.js';
import { TRAILHEAD } from './scenes/trailhead.js';
import { paintSky } from './sky.js';
import { Stage } from './stage.js';
import { paintThrow } from './throw.js';

const SETTINGS: Record<CardId, Setting> = { ...HEARTS, ...DIAMONDS, ...CLUBS, ...SPADES, ...JOKERS };

/** A card's land and subject alone, or empty country if `card` is null. */
export function drawSubject(card: CardId | null, light: number): Stage {
  const setting = card ? SETTINGS[card] : null;
  const stage = new Stage(lightAt(light, setting?.mood), card ?? 'trailhead');
  paintSky(stage);
  LANDFORMS[setting?.land ?? 'sierra'](stage);
  setting?.paint(stage, null);
  return stage;
}

export function drawScene({ card, light, fell, language }: ScenePicture): Canvas {
  const { land, mood, paint, traveller: place = [200, 346, 1.3] } = card ? SETTINGS[card] : TRAILHEAD;
  const stage = new Stage(lightAt(light, mood), card ?? 'trailhead');
  paintSky(stage);
  LANDFORMS[land](stage);
  paint(stage, fell);
  if (place) traveller(stage, ...place);
  if (land !== 'snowfield') paintForeground(stage);
  if (fell) stage.at(400, 196, 1.25, () => paintThrow(stage, fell, language));
  paintFrame(stage, card ? PICTURE_TEXTS[language].senderoCards[card] : PICTURE_TEXTS[language].senderoPictures.title);
  if (card) paintIndex(stage, card);
  return stage.canvas;
}
