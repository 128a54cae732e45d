import { hash } from 'node:crypto';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Clock, within } from '../../clock.js';
import type { Problems } from '../../problems.js';
import { isShared, type Picture } from '../../views/pictures/picture.js';
import type { Screen } from '../../views/screen.js';
import { containerOf, type Ids, plainOf } from './components.js';
import { isRefused, type Reply, type Upload } from './http.js';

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
  readonly #shared = new LRUCache<string, Buffer>({ maxSize: MOST_BYTES.shared, sizeCalculation: bytesOf });
  readonly #own = new LRUCache<string, Buffer>({ maxSize: MOST_BYTES.own, sizeCalculation: bytesOf });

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
    return (
      kept.get(name) ?? within(this.clock, PATIENCE_MS, this.#painting.get(name) ?? this.#start(name, picture, kept))
    );
  }

  #start(name: string, picture: Picture, kept: LRUCache<string, Buffer>): Promise<Buffer | null> {
    const painting = this.paint(picture)
      .catch(() => null)
      .then((data) => {
        this.#painting.delete(name);
        if (data) kept.set(name, data);
        return data;
      });
    this.#painting.set(name, painting);
    return painting;
  }
}

/** A picture that a message holds. */
export interface Attached {
  readonly id: string;
  readonly filename: string;
}

/** The message that a screen is going into. */
export interface Target {
  readonly kind: 'public' | 'private' | 'edit';
  readonly marker: number | null;
  /** Whether its channel takes pictures. */
  readonly pictures: boolean;
  readonly attached: Attached | null;
}

export interface Payload {
  readonly body: object;
  readonly files: readonly Upload[];
  /** The picture that the message has already, if it stays. */
  readonly kept: Attached | null;
  /** The name of the picture that is uploaded with it. */
  readonly uploaded: string | null;
  /** False if the screen's picture was not ready. */
  readonly complete: boolean;
}

/** Above the ids that Discord gives to components by itself, and within their 31 bits. */
const FIRST_MARKER = 1000;

/** The id of a message's first component, by which we know the message when Discord has not told us its own id. */
export function markerOf(messageId: number): number {
  return FIRST_MARKER + (messageId % 2 ** 30);
}

const GALLERY = z.object({ items: z.tuple([z.object({ media: z.object({ attachment_id: z.string() }) })]) });
const CONTAINED = z.object({ components: z.tuple([z.object({ components: z.array(z.unknown()) })]) });

/** The picture that a message holds, read from Discord's copy of it after the payload went in. */
export function attachedAfter({ kept, uploaded }: Payload, message: unknown): Attached | null {
  if (uploaded === null) return kept;
  const parts = CONTAINED.safeParse(message).data?.components[0].components ?? [];
  const gallery = parts.find((part) => typeof part === 'object' && part !== null && 'items' in part);
  const id = GALLERY.safeParse(gallery).data?.items[0].media.attachment_id;
  return id === undefined ? null : { id, filename: uploaded };
}

/** Something in the way that a screen was sent, for which Discord refused it. */
export type Flaw = 'no-pictures' | 'picture-not-kept' | 'emoji-gone';

const UPLOAD_REFUSALS = [
  Code.MissingPermissions,
  Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
];

export function flawIn(payload: Payload | null, reply: Reply): Flaw | null {
  if (reply.kind !== 'refused' || !payload) return null;
  if (isRefused(reply, ...UPLOAD_REFUSALS) && payload.files.length > 0) return 'no-pictures';
  if (!isRefused(reply, Code.InvalidFormBodyOrContentType, Code.UnknownEmoji)) return null;
  if (/emoji/i.test(reply.why) && /"emoji":\{"id"|<:\w+:\d+>|\/emojis\//.test(JSON.stringify(payload.body)))
    return 'emoji-gone';
  return payload.kept ? 'picture-not-kept' : null;
}

/** Turns screens into the bodies of requests. */
export class Payloads {
  /** False once Discord has refused to keep a picture across an edit. Each edit then uploads its own. */
  #keepsPictures = true;

  constructor(
    private readonly ids: Ids,
    private readonly pictures: PictureCache,
  ) {}

  /** Changes how all screens are sent from now on, if the flaw calls for that. */
  avoid(flaw: Flaw, problems: Problems): void {
    const warn = (words: string): void => problems.raise(flaw, { words, stopsPlay: false });
    if (flaw === 'picture-not-kept' && this.#keepsPictures) {
      this.#keepsPictures = false;
      warn('Discord would not keep a picture across an edit, so until the next start each edit uploads its own.');
    }
    if (flaw === 'emoji-gone' && this.ids.emojis.size > 0) {
      this.ids.emojis.clear();
      warn("One of the bot's emojis has been deleted, so Unicode ones serve until it has been uploaded again.");
    }
  }

  async make(screen: Screen, target: Target): Promise<Payload> {
    const ephemeral = target.kind === 'private' ? MessageFlags.Ephemeral : 0;
    const { marker } = target;
    const allowed_mentions = {
      parse: [],
      users: screen.ping ?? [],
      ...(screen.pingRole && { roles: [screen.pingRole] }),
    };
    const { upload, kept, complete } = await this.#pictureFor(screen, target);
    const { file } = screen;
    const record = file && { name: file.name, data: Buffer.from(file.data) };
    const files = [upload ?? [], record ?? []].flat();
    const attachments = [...(kept ? [kept] : []), ...files.map(({ name }, id) => ({ id, filename: name }))];
    const plain = screen.ping && plainOf(this.ids, screen);
    const parts = plain ? plain.rows : [containerOf(this.ids, screen, upload?.name ?? kept?.filename ?? null)];
    const body = {
      flags: (plain ? 0 : MessageFlags.IsComponentsV2) | ephemeral,
      ...(plain && { content: plain.content }),
      components: parts.map((part, index) => (index === 0 && marker !== null ? { id: marker, ...part } : part)),
      allowed_mentions,
      attachments,
    };
    return { body, files, kept, uploaded: upload?.name ?? null, complete };
  }

  async #pictureFor(
    { picture }: Screen,
    target: Target,
  ): Promise<{ upload: Upload | null; kept: Attached | null; complete: boolean }> {
    if (!picture || !target.pictures) return { upload: null, kept: null, complete: true };
    const name = this.pictures.nameOf(picture.picture);
    const kept = this.#keepsPictures ? target.attached : null;
    const data = kept?.filename === name ? null : await this.pictures.get(name, picture.picture);
    if (data) return { upload: { name, data }, kept: null, complete: true };
    // While a picture is late, the old one holds its place, so that the buttons do not jump.
    return { upload: null, kept, complete: kept?.filename === name };
  }
}
