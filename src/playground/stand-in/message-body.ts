import { z } from 'zod';
import { layoutSchema, text } from './components.js';
import { demand } from './refusal.js';

const MAX_EMBED_CHARACTERS = 6000;

const url = text(2048).optional();
const picture = z.strictObject({ url: text(2048) }).optional();

export const embedSchema = z.strictObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  url,
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.string().optional(),
  author: z.strictObject({ name: text(256), url, icon_url: url }).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: url }).optional(),
  image: picture,
  thumbnail: picture,
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const ids = z.array(z.string().regex(/^\d{1,20}$/)).max(100);

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
    users: ids.default([]),
    roles: ids.default([]),
    replied_user: z.boolean().optional(),
  })
  .refine(({ parse, users }) => !(parse.includes('users') && users.length > 0), 'parse clashes with users')
  .refine(({ parse, roles }) => !(parse.includes('roles') && roles.length > 0), 'parse clashes with roles');

const attachment = z.strictObject({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1024).optional(),
  title: text(1024).nullish(),
  description: text(1024).nullish(),
});

/** Strict where Discord would ignore a key, since an unknown key is almost always a misspelt one. */
export const messageBodySchema = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embedSchema).max(10).nullish(),
  components: layoutSchema.nullish(),
  attachments: z.array(attachment).nullish(),
  flags: z.int32().min(0).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  message_reference: z.object({ message_id: z.string(), fail_if_not_exists: z.boolean().default(true) }).optional(),
  nonce: z.union([z.string().max(25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  tts: z.boolean().optional(),
});

export type MessageBody = z.infer<typeof messageBodySchema>;
export type MentionKind = z.infer<typeof allowedMentions>['parse'][number];

export function checkEmbeds(embeds: readonly z.infer<typeof embedSchema>[]): void {
  const texts = embeds.flatMap(({ title, description, author, footer, fields = [] }) => [
    title,
    description,
    author?.name,
    footer?.text,
    ...fields.map(({ name, value }) => name + value),
  ]);
  demand(texts.join('').length <= MAX_EMBED_CHARACTERS, `embeds hold over ${MAX_EMBED_CHARACTERS} characters`);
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
