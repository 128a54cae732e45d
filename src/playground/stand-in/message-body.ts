import { z } from 'zod';
import { layoutSchema, text } from './components.js';
import { demand, demandDistinct, parseBody, Refusal } from './refusal.js';
import type { Attachment } from './state.js';
import type { World } from './world.js';

const ids = z.array(z.string().regex(/^\d{1,20}$/)).max(100);

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
    users: ids.default([]),
    roles: ids.default([]),
  })
  .refine(({ parse, users }) => !(parse.includes('users') && users.length > 0), 'parse clashes with users')
  .refine(({ parse, roles }) => !(parse.includes('roles') && roles.length > 0), 'parse clashes with roles');

const attachment = z.strictObject({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1024).optional(),
});

/** Strict where Discord is not: an unknown key is either misspelt, or asks for what the stand-in cannot check. */
const messageBodySchema = z.strictObject({
  content: z.string().max(2000).nullish(),
  components: layoutSchema.nullish(),
  attachments: z.array(attachment).nullish(),
  flags: z.int32().min(0).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([z.string().max(25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  tts: z.boolean().optional(),
});

type MessageBody = z.infer<typeof messageBodySchema>;
export type MentionKind = z.infer<typeof allowedMentions>['parse'][number];

export interface Draft {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
}

export function draftOf({ body, files }: { readonly body: unknown; readonly files: readonly Upload[] }): Draft {
  return { body: parseBody(messageBodySchema, body ?? {}), files };
}

/** Who the text may ping: user ids, `&` and a role id, or `everyone`. */
export function mentionsIn(content: string, body: MessageBody, byDefault: readonly MentionKind[]): string[] {
  const { parse = byDefault, users = [], roles = [] } = body.allowed_mentions ?? {};
  const found = new Set<string>();
  for (const [, user, role] of content.matchAll(/<@!?(\d+)>|<@&(\d+)>|@everyone|@here/g)) {
    if (user && (parse.includes('users') || users.includes(user))) found.add(user);
    if (role && (parse.includes('roles') || roles.includes(role))) found.add(`&${role}`);
    if (!user && !role && parse.includes('everyone')) found.add('everyone');
  }
  return [...found];
}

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

export function attach(world: World, { name, data }: Upload, filename = name): Attachment {
  // A plain view, because a Buffer would turn itself into an array of numbers when the state is saved.
  const view = [data.buffer, data.byteOffset, data.length] as const;
  return { id: world.nextId(), filename, data: new Uint8Array(...view), ...kindOf(Buffer.from(...view)) };
}

/** The files a message ends up with: those in `attachments` if that is given, and otherwise old and new alike. */
export function attachmentsAfter(
  world: World,
  old: readonly Attachment[],
  { body, files: uploads }: Draft,
): Attachment[] {
  const listed = body.attachments;
  const sizes = uploads.map(({ data }) => data.length);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_REQUEST_BYTES) throw new Refusal('request-too-big');
  if (sizes.some((size) => size > MAX_FILE_BYTES)) throw new Refusal('file-too-big');
  demandDistinct(listed?.map(({ id }) => id) ?? [], 'attachment');
  const attachments = listed?.map(({ id, filename }) => {
    const upload = uploads.find(({ key }, index) => (key ?? `files[${index}]`) === `files[${id}]`);
    const attachment = upload ? attach(world, upload, filename) : old.find((file) => file.id === id);
    demand(attachment !== undefined, `attachment ${id} is neither uploaded nor on the message`);
    return attachment;
  }) ?? [...(listed === null ? [] : old), ...uploads.map((upload) => attach(world, upload))];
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
  if (has(0, '\xff\xd8')) {
    for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
      const isFrameHeader = [0xffc0, 0xffc1, 0xffc2].includes(bytes.readUInt16BE(at));
      if (isFrameHeader) return picture('jpeg', bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
    }
  }
  return { contentType: 'application/octet-stream' };
}
