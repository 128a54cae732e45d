import type { MessageBody } from './message-body.js';
import { demand, demandDistinct, Refusal } from './refusal.js';
import type { Attachment } from './state.js';
import type { World } from './world.js';

const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** The form field, `files[n]`. By default n is the file's position. */
  readonly key?: string;
}

type Kind = Pick<Attachment, 'contentType' | 'width' | 'height'>;

/** The files a message ends up with: those in `attachments` if that is given, and otherwise old and new alike. */
export function attachmentsAfter(
  world: World,
  old: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: readonly Upload[],
): Attachment[] {
  const sizes = uploads.map(({ data }) => data.length);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_REQUEST_BYTES) throw new Refusal('request-too-big');
  if (sizes.some((size) => size > MAX_FILE_BYTES)) throw new Refusal('file-too-big');
  const attach = ({ name, data }: Upload, filename = name): Attachment => ({
    id: world.nextId(),
    filename,
    // A plain view, because a Buffer would turn itself into an array of numbers when the state is saved.
    data: new Uint8Array(data.buffer, data.byteOffset, data.length),
    ...kindOf(Buffer.from(data.buffer, data.byteOffset, data.length)),
  });
  demandDistinct(listed?.map(({ id }) => id) ?? [], 'attachment');
  const attachments = listed?.map(({ id, filename }) => {
    const upload = uploads.find(({ key }, index) => (key ?? `files[${index}]`) === `files[${id}]`);
    const attachment = upload ? attach(upload, filename) : old.find((file) => file.id === id);
    demand(attachment !== undefined, `attachment ${id} is neither uploaded nor on the message`);
    return attachment;
  }) ?? [...(listed === null ? [] : old), ...uploads.map((upload) => attach(upload))];
  if (attachments.length > MAX_FILES) throw new Refusal('too-many-files');
  return attachments;
}

/** Reads a picture's format and size from its header. */
export function kindOf(bytes: Buffer): Kind {
  const has = (offset: number, tag: string): boolean =>
    bytes.length >= 30 && bytes.toString('latin1', offset, offset + tag.length) === tag;
  const picture = (format: string, width: number, height: number): Kind => ({
    contentType: `image/${format}`,
    width,
    height,
  });
  if (has(0, '\x89PNG')) return picture('png', bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  if (has(8, 'WEBPVP8 ')) return picture('webp', bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff);
  if (has(8, 'WEBPVP8X')) return picture('webp', bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1);
  if (has(0, '\xff\xd8')) {
    for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
      const isFrameHeader = [0xffc0, 0xffc1, 0xffc2].includes(bytes.readUInt16BE(at));
      if (isFrameHeader) return picture('jpeg', bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
    }
  }
  return { contentType: 'application/octet-stream' };
}
