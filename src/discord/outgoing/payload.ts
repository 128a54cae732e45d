import { MessageFlags } from 'discord-api-types/v10';
import type { Screen } from '../../views/screen.js';
import { containerOf, Ids } from './components.js';
import type { Upload } from './http.js';
import type { PictureCache } from './picture-cache.js';

/** The message that a screen is going into. */
export interface Frame {
  readonly kind: 'public' | 'private' | 'edit';
  readonly marker: number | null;
  readonly pictures: boolean;
  /** The name of the picture that the message is known to hold. */
  readonly attached: string | null;
}

export interface Payload {
  readonly body: object;
  readonly files: readonly Upload[];
  /** The name of the picture that the message will hold. */
  readonly attached: string | null;
  /** False if the screen's picture was not ready. */
  readonly complete: boolean;
}

/** Above the ids that Discord gives to components by itself, and within their 31 bits. */
const FIRST_MARKER = 1000;

/** A number for a message's container, by which we know the message when we have not been told its id. */
export function markerOf(messageId: number): number {
  return FIRST_MARKER + (messageId % 2 ** 30);
}

export async function makePayload(gallery: PictureCache, screen: Screen, frame: Frame): Promise<Payload> {
  const files: Upload[] = [];
  const picture = frame.pictures ? screen.picture?.picture : undefined;
  const wanted = picture ? gallery.nameOf(picture) : null;
  const data = picture && wanted && wanted !== frame.attached ? await gallery.get(wanted, picture) : null;
  if (picture && screen.picture?.next) gallery.expect(screen.picture.next);
  if (wanted && data) files.push({ name: wanted, data, contentType: 'image/jpeg' });
  // While a picture is late, the old one holds its place, so that the buttons do not jump.
  const attached = wanted && !data ? frame.attached : wanted;
  if (screen.file)
    files.push({ name: screen.file.name, data: Buffer.from(screen.file.text), contentType: 'application/json' });
  const body = {
    flags: MessageFlags.IsComponentsV2 | (frame.kind === 'private' ? MessageFlags.Ephemeral : 0),
    components: [{ ...containerOf(new Ids(), screen, attached), ...(frame.marker !== null && { id: frame.marker }) }],
    allowed_mentions: { parse: [], users: screen.ping ?? [] },
    // Left out, the list keeps the picture that is already there.
    ...((files.length > 0 || !attached) && { attachments: files.map(({ name }, id) => ({ id, filename: name })) }),
  };
  return { body, files, attached, complete: attached === wanted };
}
