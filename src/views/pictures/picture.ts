import type { OnePathPicture } from './onepath/picture.js';
import type { SenderoPicture } from './sendero/picture.js';

/** Plain data that fully decides a picture, so that equal descriptions can share one painting. */
export type Picture = OnePathPicture | SenderoPicture;

const ONE_OF_A_KIND: readonly Picture['kind'][] = ['hand', 'round-end', 'finale', 'ending'];

/** Whether other players are likely to need the same picture. */
export function isShared({ kind }: Picture): boolean {
  return !ONE_OF_A_KIND.includes(kind);
}
