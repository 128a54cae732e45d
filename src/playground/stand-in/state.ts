import { z } from 'zod';
import { commandSchema } from './commands.js';
import { layoutSchema } from './components.js';

export const LONG_AGO_MS = Date.UTC(2020, 0, 1);

const id = z.string().regex(/^\d+$/);
const permissions = id;

function byId<Item extends { id: string }>(item: z.ZodType<Item>): z.ZodType<Map<string, Item>> {
  return z.array(item).transform((items) => new Map(items.map((each) => [each.id, each])));
}

const bytes = z.string().transform((base64): Uint8Array => Uint8Array.from(Buffer.from(base64, 'base64')));

const emoji = z.object({ id, name: z.string(), contentType: z.string(), data: bytes });

const attachment = z.object({
  id,
  filename: z.string(),
  contentType: z.string(),
  width: z.int().optional(),
  height: z.int().optional(),
  data: bytes,
});

/** The installs through which an interaction came: a server's under 0, and a person's own under 1. */
const owners = z.object({ 0: id.optional(), 1: id.optional() }).default({ 0: '0' });

const message = z.object({
  id,
  channelId: id,
  /** The person who wrote it, or null for the bot. */
  authorId: id.nullable().default(null),
  /** The only user who can see it, if it is ephemeral. */
  ownerId: id.nullable(),
  dismissed: z.boolean(),
  /** The interaction whose token created it. `command` is set on the first answer to a slash command. */
  origin: z
    .object({ id, type: z.int(), userId: id, command: z.string().nullable(), owners: owners.optional() })
    .nullable(),
  nonce: z.union([z.string(), z.int()]).optional(),
  flags: z.int(),
  content: z.string(),
  components: layoutSchema,
  attachments: z.array(attachment),
  mentions: z.array(z.string()),
  createdMs: z.number(),
  editedMs: z.number().nullable(),
});

const user = z.object({
  id,
  name: z.string(),
  nick: z.string().nullable(),
  locale: z.string(),
  permissions,
  /** Played by the playground itself. The bot cannot tell. */
  isScripted: z.boolean().default(false),
  /** Has added the app to their own account. */
  hasApp: z.boolean().default(false),
});

const guild = z.object({
  id,
  name: z.string(),
  /** Only a Community server reports its language. */
  community: z.boolean().default(false),
  locale: z.string(),
  /** `commands-only` is what the portal's own Add App link leaves: the commands, and no bot. */
  status: z.enum(['joined', 'removed', 'outage', 'commands-only']),
  joinedMs: z.number().default(LONG_AGO_MS),
  systemChannelId: id.nullable().default(null),
  roles: z.array(z.object({ id, name: z.string(), mentionable: z.boolean() })).default([]),
});

const thread = z.object({
  parentId: id,
  archived: z.boolean(),
  locked: z.boolean(),
  isPrivate: z.boolean(),
  /** The bot's id is among them once it has joined. */
  memberIds: z.array(id),
  /** How long it may be idle before it is archived, or null if only `setThread` archives it. */
  archiveMinutes: z.int().nullable(),
  activeMs: z.number(),
});

const channel = z.object({
  id,
  name: z.string(),
  /** Says nothing of a thread or the bot's DM. The last two are people's own chats, which the bot is not in. */
  kind: z.enum(['text', 'voice', 'group', 'pair']).default('text'),
  guildId: id.nullable(),
  /** The user at the other end of a DM. */
  recipientId: id.nullable(),
  thread: thread.nullable(),
  /** A thread follows its parent's instead. */
  botPermissions: permissions,
  /** Of the last public message, even if that has been deleted. */
  lastMessageId: id.nullable().default(null),
  messages: byId(message),
});

const interaction = z.object({
  id,
  userId: id,
  channelId: id,
  /** The command's full name, or null for a component. */
  command: z.string().nullable(),
  owners,
  tappedId: id.nullable(),
  createdMs: z.number(),
  answeredMs: z.number().nullable(),
  /** The message that `@original` stands for. */
  originalId: id.nullable(),
  followUpIds: z.array(id),
});

const registration = z.object({ id, guildId: id.nullable(), command: commandSchema });

const stateSchema = z.object({
  lastId: id.transform(BigInt),
  /** How far the playground's clock has been moved on. */
  aheadMs: z.number().default(0),
  users: byId(user),
  guilds: byId(guild),
  channels: byId(channel),
  interactions: byId(interaction),
  emojis: byId(emoji).default(() => new Map()),
  commands: z.array(registration),
  /** When commands were created, for the daily limit. */
  creates: z.array(z.object({ guildId: id.nullable(), atMs: z.number() })),
});

/** A channel here holds only those of its messages that are new or edited. */
const changeSchema = stateSchema.pick({ lastId: true }).extend({
  user: user.optional(),
  channel: channel.optional(),
  deleted: z.object({ id, channelId: id }).optional(),
  interaction: interaction.optional(),
});

export type Change = z.infer<typeof changeSchema>;
export type State = z.infer<typeof stateSchema>;
export type User = z.infer<typeof user>;
export type Guild = z.infer<typeof guild>;
export type Role = Guild['roles'][number];
export type Owners = z.infer<typeof owners>;
export type Channel = z.infer<typeof channel>;
export type Emoji = z.infer<typeof emoji>;
export type Attachment = z.infer<typeof attachment>;
export type Interaction = z.infer<typeof interaction>;
export type Registration = z.infer<typeof registration>;
/** An edit replaces the whole object, so a reference kept from earlier is an old copy of the message. */
export type Message = Readonly<z.infer<typeof message>>;

export function emptyState(): State {
  return {
    lastId: 10n ** 18n,
    aheadMs: 0,
    users: new Map(),
    guilds: new Map(),
    channels: new Map(),
    interactions: new Map(),
    emojis: new Map(),
    commands: [],
    creates: [],
  };
}

/** Reads a whole state, and a change from each later line. A last line that was cut short is left out. */
export function parseState(lines: string): State {
  const [whole = '', ...changes] = lines.split('\n');
  const state = stateSchema.parse(JSON.parse(whole));
  for (const line of changes.slice(0, -1)) apply(state, changeSchema.parse(JSON.parse(line)));
  return state;
}

function apply(state: State, { lastId, user, channel, deleted, interaction }: Change): void {
  state.lastId = lastId;
  if (user) state.users.set(user.id, user);
  if (interaction) state.interactions.set(interaction.id, interaction);
  if (deleted) state.channels.get(deleted.channelId)?.messages.delete(deleted.id);
  if (!channel) return;
  const messages = new Map([...(state.channels.get(channel.id)?.messages ?? []), ...channel.messages]);
  state.channels.set(channel.id, { ...channel, messages });
}

export function lineOf(saved: State | Change): string {
  const json = JSON.stringify(saved, (_key, value: unknown) => {
    if (value instanceof Map) return Array.from<unknown>(value.values());
    if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
    return typeof value === 'bigint' ? String(value) : value;
  });
  return `${json}\n`;
}
