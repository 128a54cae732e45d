import { createHmac } from 'node:crypto';
import type { Clock } from '../../clock.js';
import { isShared, type Picture } from '../../views/pictures/picture.js';

/** Paints a picture off the main thread. Null if the painter is too busy or has failed. */
export type Paint = (picture: Picture) => Promise<Buffer | null>;

const MAX_KEPT_BYTES = 20 * 2 ** 20;
const MAX_PLANNED = 64;
const MAX_SPENT = 32;
/** Past this, a message goes without its new picture, which follows in an edit. */
const PATIENCE_MS = 700;

/** `rivals` names the pictures that will not be needed if this one is. */
type Entry<Content> = Content & { readonly rivals: readonly string[] };

/** Painted pictures by name, within a bound. The least recently used go first. */
export class PictureCache {
  readonly #planned = new Map<string, Entry<{ readonly picture: Picture }>>();
  readonly #painting = new Map<string, Promise<Buffer | null>>();
  readonly #painted = new Map<string, Entry<{ readonly data: Buffer }>>();
  readonly #spent = new Set<string>();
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
    for (const rival of (painted ?? this.#planned.get(name))?.rivals ?? []) this.#discard(rival);
    const data = painted?.data ?? (await this.#inTime(this.#painting.get(name) ?? this.#start(name, picture, [])));
    if (data && isShared(picture)) this.#keep(name, data, []);
    else if (data) this.#spend(name);
    return data;
  }

  /** One of these pictures will be wanted next, so they are painted when the painter has nothing else to do. */
  expect(pictures: readonly Picture[]): void {
    const named = new Map(pictures.map((picture) => [this.nameOf(picture), picture]));
    for (const [name, picture] of named) {
      if (this.#painted.has(name) || this.#painting.has(name) || this.#planned.size >= MAX_PLANNED) continue;
      this.#planned.set(name, { picture, rivals: [...named.keys()].filter((other) => other !== name) });
    }
    this.#paintAhead();
  }

  /** One player's picture is wanted again at once or not at all, so only the latest few may take up room. */
  #spend(name: string): void {
    this.#spent.delete(name);
    this.#spent.add(name);
    const [oldest] = this.#spent;
    if (oldest && this.#spent.size > MAX_SPENT) this.#discard(oldest);
  }

  #paintAhead(): void {
    const [next] = this.#planned;
    if (!next || this.#painting.size > 0) return;
    const [name, { picture, rivals }] = next;
    void this.#start(name, picture, rivals);
  }

  #inTime(painting: Promise<Buffer | null>): Promise<Buffer | null> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(PATIENCE_MS, () => resolve(null));
      void painting.then(resolve).then(cancel);
    });
  }

  #start(name: string, picture: Picture, rivals: readonly string[]): Promise<Buffer | null> {
    const painting = this.paint(picture)
      .catch(() => null)
      .then((data) => {
        this.#painting.delete(name);
        if (data) this.#keep(name, data, rivals);
        this.#paintAhead();
        return data;
      });
    this.#planned.delete(name);
    this.#painting.set(name, painting);
    return painting;
  }

  #keep(name: string, data: Buffer, rivals: readonly string[]): void {
    this.#discard(name);
    this.#painted.set(name, { data, rivals });
    this.#bytes += data.length;
    for (const oldest of this.#painted.keys()) {
      if (this.#bytes <= MAX_KEPT_BYTES) return;
      this.#discard(oldest);
    }
  }

  #discard(name: string): void {
    this.#bytes -= this.#painted.get(name)?.data.length ?? 0;
    this.#painted.delete(name);
    this.#planned.delete(name);
    this.#spent.delete(name);
  }
}
