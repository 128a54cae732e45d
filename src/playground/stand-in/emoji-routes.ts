import { z } from 'zod';
import { checkApplication } from './application-routes.js';
import { demand, parseBody, Refusal } from './refusal.js';
import type { Call, Route } from './route.js';
import type { Emoji } from './state.js';
import { kindOf } from './uploads.js';
import type { World } from './world.js';

const MAX_EMOJIS = 2000;
const MAX_EMOJI_BYTES = 256 * 1024;

const createSchema = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/),
  image: z.string().regex(/^data:image\/\w+;base64,/),
});

export const EMOJI_ROUTES: readonly Route[] = [
  { path: /^\/applications\/(\d+)\/emojis$/, methods: { GET: list, POST: create } },
  { path: /^\/applications\/(\d+)\/emojis\/(\d+)$/, methods: { DELETE: remove } },
];

function emojiPayload({ id, name }: Emoji): object {
  return { id, name, roles: [], require_colons: true, managed: false, animated: false, available: true };
}

function existing(world: World, applicationId: string, id: string): Emoji {
  checkApplication(applicationId);
  const emoji = world.state.emojis.get(id);
  if (!emoji) throw new Refusal('deleted-emoji');
  return emoji;
}

function checkFree(world: World, name: string): void {
  demand(![...world.state.emojis.values()].some((emoji) => emoji.name === name), `the name ${name} is taken`);
}

function list({ world }: Call, applicationId = ''): unknown {
  checkApplication(applicationId);
  return { items: [...world.state.emojis.values()].map(emojiPayload) };
}

function create({ world, body }: Call, applicationId = ''): unknown {
  checkApplication(applicationId);
  const { name, image } = parseBody(createSchema, body);
  const bytes = Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
  if (bytes.length > MAX_EMOJI_BYTES) throw new Refusal('file-too-big');
  if (world.state.emojis.size >= MAX_EMOJIS) throw new Refusal('too-many-emojis');
  checkFree(world, name);
  const emoji = { id: world.nextId(), name, contentType: kindOf(bytes).contentType, data: Uint8Array.from(bytes) };
  world.state.emojis.set(emoji.id, emoji);
  world.events.emit('emojis');
  return emojiPayload(emoji);
}

function remove({ world }: Call, applicationId = '', id = ''): void {
  world.state.emojis.delete(existing(world, applicationId, id).id);
  world.events.emit('emojis');
}
