import { Recent } from '../recent.js';
import { jpegOf, type Piece } from '../views/pictures/jpeg/pieces.js';
import { layOutHand, type Patch } from '../views/pictures/onepath/hand.js';
import type { HandPicture } from '../views/pictures/picture.js';

/** Room for our deck at three sizes in two languages, which takes about 4 MB. */
const MOST_KEPT = 480;

/** Joins a hand's picture from patches that are painted once. Most hands then never wait for the painter's thread. */
export class Hands {
  readonly #pieces = new Recent<Piece>(MOST_KEPT);

  constructor(private readonly paintPatches: (patches: readonly Patch[]) => Promise<readonly Piece[] | null>) {}

  async paint(picture: HandPicture): Promise<Buffer | null> {
    const rows = layOutHand(picture).map((row) => row.map((patch) => ({ patch, key: JSON.stringify(patch) })));
    const pieces = new Map(rows.flat().map(({ key }) => [key, this.#pieces.get(key)]));
    const missing = new Map(rows.flat().flatMap(({ key, patch }) => (pieces.get(key) ? [] : [[key, patch]])));
    const painted = missing.size === 0 ? [] : await this.paintPatches([...missing.values()]);
    if (!painted) return null;
    [...missing.keys()].forEach((key, index) => pieces.set(key, this.#pieces.keep(key, painted[index] ?? [])));
    return jpegOf(rows.map((row) => row.map(({ key }) => pieces.get(key) ?? [])));
  }
}
