import { ApplicationCommandType } from 'discord-api-types/v10';
import { z } from 'zod';
import { DAY_MS } from '../../clock.js';
import { parseCommands } from './commands.js';
import { kindOf } from './message-body.js';
import { APPLICATION_ID, BOT_USER, commandPayload } from './payloads.js';
import { demand, parseBody, Refusal } from './refusal.js';
import type { Call, Route } from './server.js';
import type { Emoji, Registration } from './state.js';
import type { World } from './world.js';

const MAX_DAILY_CREATES = 200;

export const APPLICATION_ROUTES: readonly Route[] = [
  { path: /^\/applications\/(?:@|%40)me$/, methods: { GET: ({ world }) => applicationPayload(world) } },
  { path: /^\/users\/(?:@|%40)me$/, methods: { GET: () => BOT_USER } },
  { path: /^\/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, methods: { GET: list, PUT: overwrite } },
  { path: /^\/applications\/(\d+)\/emojis$/, methods: { GET: listEmojis, POST: createEmoji } },
  { path: /^\/applications\/(\d+)\/emojis\/(\d+)$/, methods: { DELETE: removeEmoji } },
];

function applicationPayload({ endpointUrl, userInstalls }: World): object {
  return {
    id: APPLICATION_ID,
    name: BOT_USER.username,
    bot: BOT_USER,
    bot_require_code_grant: false,
    interactions_endpoint_url: endpointUrl,
    integration_types_config: { 0: {}, ...(userInstalls && { 1: {} }) },
  };
}

export function checkApplication(applicationId: string): void {
  if (applicationId !== APPLICATION_ID) throw new Refusal('unknown-application');
}

function registered(world: World, applicationId: string, guildId: string | null): Registration[] {
  checkApplication(applicationId);
  if (guildId !== null && (world.state.guilds.get(guildId)?.status ?? 'removed') === 'removed') {
    throw new Refusal('no-access');
  }
  return world.state.commands.filter((registration) => registration.guildId === guildId);
}

function list({ world, query }: Call, applicationId = '', guildId: string | null = null): unknown {
  const withTranslations = query.get('with_localizations') === 'true';
  return registered(world, applicationId, guildId).map((each) => commandPayload(each, withTranslations));
}

function overwrite({ world, body }: Call, applicationId = '', guildId: string | null = null): unknown {
  const { state, clock } = world;
  const old = registered(world, applicationId, guildId);
  const creates = state.creates.filter(({ atMs }) => clock.now() - atMs < DAY_MS);
  const fresh = parseCommands(body, world.userInstalls).map((command) => {
    const kept = old.find(({ command: { name, type } }) => name === command.name && type === command.type);
    if (!kept) creates.push({ guildId, atMs: clock.now() });
    return { id: kept?.id ?? world.nextId(), guildId, command };
  });
  const isEntry = ({ command }: Registration): boolean => command.type === ApplicationCommandType.PrimaryEntryPoint;
  if (old.some(isEntry) && !fresh.some(isEntry)) throw new Refusal('entry-point');
  if (creates.filter((create) => create.guildId === guildId).length > MAX_DAILY_CREATES) {
    throw new Refusal('too-many-creates');
  }
  state.creates = creates;
  state.commands = [...state.commands.filter((registration) => !old.includes(registration)), ...fresh];
  world.events.emit('commands');
  return fresh.map((registration) => commandPayload(registration, true));
}

const MAX_EMOJIS = 2000;
const MAX_EMOJI_BYTES = 256 * 1024;

const createSchema = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/),
  image: z.string().regex(/^data:image\/\w+;base64,/),
});

function emojiPayload({ id, name }: Emoji): object {
  return { id, name, roles: [], require_colons: true, managed: false, animated: false, available: true };
}

function listEmojis({ world }: Call, applicationId = ''): unknown {
  checkApplication(applicationId);
  return { items: [...world.state.emojis.values()].map(emojiPayload) };
}

function createEmoji({ world, body }: Call, applicationId = ''): unknown {
  checkApplication(applicationId);
  const { name, image } = parseBody(createSchema, body);
  const bytes = Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
  if (bytes.length > MAX_EMOJI_BYTES) throw new Refusal('file-too-big');
  if (world.state.emojis.size >= MAX_EMOJIS) throw new Refusal('too-many-emojis');
  demand(![...world.state.emojis.values()].some((emoji) => emoji.name === name), `the name ${name} is taken`);
  const emoji = { id: world.nextId(), name, contentType: kindOf(bytes).contentType, data: Uint8Array.from(bytes) };
  world.state.emojis.set(emoji.id, emoji);
  world.events.emit('emojis');
  return emojiPayload(emoji);
}

function removeEmoji({ world }: Call, applicationId = '', id = ''): void {
  checkApplication(applicationId);
  if (!world.state.emojis.delete(id)) throw new Refusal('deleted-emoji');
  world.events.emit('emojis');
}
