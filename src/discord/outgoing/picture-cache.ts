import { hash } from 'node:crypto';
import type { Clock } from '../../clock.js';
import { Recent } from '../../recent.js';
import { isShared, type Picture } from '../../views/pictures/picture.js';

/** Paints a picture off the main thread. Null if the painter is too busy or has failed. */
export type Paint = (picture: Picture) => Promise<Buffer | null>;

/** Pictures that many players meet are kept apart from those made for one, which would otherwise push them out. */
const MOST_BYTES = { shared: 8 * 2 ** 20, own: 2 ** 20 } as const;
/** Past this, a message goes without its new picture, which follows in an edit. */
const PATIENCE_MS = 700;

const bytesOf = ({ length }: Buffer): number => length;

/** Has each picture painted once, when it is first wanted. */
export class PictureCache {
  readonly #painting = new Map<string, Promise<Buffer | null>>();
  readonly #shared = new Recent(MOST_BYTES.shared, bytesOf);
  readonly #own = new Recent(MOST_BYTES.own, bytesOf);

  constructor(
    private readonly paint: Paint,
    private readonly clock: Clock,
    private readonly secret: string,
  ) {}

  /** A keyed hash, so that nobody can work a hand out from its picture's name by trying every hand. */
  nameOf(picture: Picture): string {
    return `${hash('sha256', this.secret + JSON.stringify(picture)).slice(0, 20)}.jpg`;
  }

  /** Null if the picture is not ready in time. It is then kept when it comes. */
  async get(name: string, picture: Picture): Promise<Buffer | null> {
    const kept = isShared(picture) ? this.#shared : this.#own;
    return kept.get(name) ?? this.#inTime(this.#painting.get(name) ?? this.#start(name, picture, kept));
  }

  #inTime(painting: Promise<Buffer | null>): Promise<Buffer | null> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(PATIENCE_MS, () => resolve(null));
      void painting.then(resolve).then(cancel);
    });
  }

  #start(name: string, picture: Picture, kept: Recent<Buffer>): Promise<Buffer | null> {
    const painting = this.paint(picture)
      .catch(() => null)
      .then((data) => {
        this.#painting.delete(name);
        if (data) kept.keep(name, data);
        return data;
      });
    this.#painting.set(name, painting);
    return painting;
  }
}
