import { createHmac } from 'node:crypto';
import type { Clock } from '../../clock.js';
import type { Picture } from '../../views/pictures/picture.js';

/** Paints a picture off the main thread. Null if the painter is too busy or has failed. */
export type Paint = (picture: Picture) => Promise<Buffer | null>;

const MAX_CACHED_BYTES = 12 * 2 ** 20;
/** Past this, a message goes without its new picture, which follows in an edit. */
const PATIENCE_MS = 700;

/** Painted pictures by name, within a bound. The least recently used go first. */
export class Gallery {
  readonly #painted = new Map<string, Buffer>();
  readonly #painting = new Map<string, Promise<Buffer | null>>();
  #bytes = 0;

  constructor(
    private readonly paint: Paint,
    private readonly clock: Clock,
    private readonly secret: string,
  ) {}

  /** A keyed hash, so that nobody can work a hand out from its picture's name by trying every hand. */
  nameOf(picture: Picture): string {
    return `${createHmac('sha256', this.secret).update(JSON.stringify(picture)).digest('hex').slice(0, 20)}.jpg`;
  }

  /** Null if the picture is not ready in time. */
  async get(name: string, picture: Picture): Promise<Buffer | null> {
    const painted = this.#painted.get(name);
    if (painted) {
      this.#painted.delete(name);
      this.#painted.set(name, painted);
      return painted;
    }
    const painting = this.#painting.get(name) ?? this.#start(name, picture);
    return new Promise((resolve) => {
      const cancel = this.clock.after(PATIENCE_MS, () => resolve(null));
      void painting.then(resolve).then(cancel);
    });
  }

  #start(name: string, picture: Picture): Promise<Buffer | null> {
    const painting = this.paint(picture)
      .catch(() => null)
      .then((data) => {
        this.#painting.delete(name);
        if (data) this.#keep(name, data);
        return data;
      });
    this.#painting.set(name, painting);
    return painting;
  }

  #keep(name: string, data: Buffer): void {
    this.#painted.set(name, data);
    this.#bytes += data.length;
    for (const [oldest, { length }] of this.#painted) {
      if (this.#bytes <= MAX_CACHED_BYTES) return;
      this.#painted.delete(oldest);
      this.#bytes -= length;
    }
  }
}
