import { EventEmitter } from 'node:events';
import type { Clock } from '../../clock.js';
import { Impossible } from '../errors.js';
import {
  APPLICATION_ID,
  allows,
  BOT_PERMISSIONS,
  bitsOf,
  channelPayload,
  guildPayload,
  hasBot,
  isClosedToBot,
  type Permission,
  rolesOf,
} from './payloads.js';
import type { RateLimits } from './refusal.js';
import {
  type Attachment,
  type Channel,
  type Guild,
  type Interaction,
  LONG_AGO_MS,
  type Message,
  type Role,
  type State,
  type User,
} from './state.js';

export interface Dispatch {
  readonly type: string;
  /** Decides the shard; null goes to shard 0. */
  readonly guildId: string | null;
  readonly data: object;
}

export interface Ping {
  /** A user id, `&` and a role id, or `everyone`. */
  readonly target: string;
  readonly channelId: string;
  readonly messageId: string;
}

export interface WorldEvents {
  dispatch: [Dispatch];
  message: [message: Message, change: 'created' | 'edited' | 'deleted'];
  ping: [Ping];
  /** A server, a channel or a thread was made, changed or deleted. */
  channels: [];
  /** A request that Discord would take, but that may show wrongly. */
  flag: [reason: string];
  /** The playground's clock is about to be moved on. */
  clock: [];
  commands: [];
  emojis: [];
  /** A user was added or changed. */
  user: [User];
  /** Comes before the bot is told. */
  interaction: [Interaction];
  answer: [Interaction];
  /** A shard has identified, and has been told of its servers. */
  login: [];
}

const DISCORD_EPOCH_MS = Date.UTC(2015, 0, 1);
// Divisible by every shard count up to 16, so the first guild is on shard 0, the second on shard 1, and so on.
const FIRST_GUILD_TIME = 720_720n * 200_000n;

const MEMBER_PERMISSIONS: readonly Permission[] = [...BOT_PERMISSIONS, 'UseApplicationCommands', 'UseExternalApps'];

/** `permissions` are those beyond an ordinary member's. */
type UserDetails = Partial<Omit<User, 'id' | 'permissions'> & { readonly permissions: readonly Permission[] }>;

interface ThreadDetails {
  readonly isPrivate?: boolean;
  /** For a thread that the bot starts on a message: that message's id. */
  readonly id?: string;
  readonly archiveMinutes?: number;
}

export interface Ref {
  readonly id: string;
}

function found<Item>(items: ReadonlyMap<string, Item>, id: string): Item {
  const item = items.get(id);
  if (!item) throw new Impossible('playground-unknown-id', { id });
  return item;
}

/** Servers, channels and people, and what can happen to them. Every user is a member of every guild. */
export class World {
  readonly events = new EventEmitter<WorldEvents>();
  /** While true, an edit can show a picture only by uploading it again. */
  uploadsOnly = false;
  /** The application's Interactions Endpoint URL. While there is one, no interaction reaches the gateway. */
  endpointUrl: string | null = null;
  /** Whether the application lets people add it to their own accounts. */
  userInstalls = false;
  /** Where people's files are served. The server fills in its own address. */
  origin = 'http://cdn.invalid';
  /** The files that came with commands. Discord promises them no lifetime, so each goes when its command's token does. */
  readonly uploads = new Map<string, Attachment>();

  constructor(
    readonly clock: Clock,
    readonly state: State,
    readonly historyLimit: number,
    readonly limits: RateLimits,
  ) {}

  nextId(): string {
    const fromTime = BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH_MS) << 22n;
    this.state.lastId = fromTime > this.state.lastId ? fromTime : this.state.lastId + 1n;
    return String(this.state.lastId);
  }

  user(id: string): User {
    return found(this.state.users, id);
  }

  guild(id: string): Guild {
    return found(this.state.guilds, id);
  }

  channel(id: string): Channel {
    return found(this.state.channels, id);
  }

  botPermissions(channel: Channel): string {
    return (channel.thread ? this.channel(channel.thread.parentId) : channel).botPermissions;
  }

  botSees(channel: Channel): boolean {
    return allows(this.botPermissions(channel), 'ViewChannel') && !isClosedToBot(channel);
  }

  /** False where the bot has only interactions' tokens. */
  botIsIn({ guildId, recipientId }: Channel): boolean {
    return guildId === null ? recipientId !== null : hasBot(this.guild(guildId));
  }

  flag(reason: string): void {
    this.events.emit('flag', reason);
  }

  addUser(details: UserDetails = {}): User {
    const { name = 'Player', nick = null, locale = 'en-US', isScripted = false, hasApp = false } = details;
    const user = { id: this.nextId(), name, nick, locale, isScripted, hasApp, permissions: '0' };
    this.state.users.set(user.id, user);
    this.setPermissions(user, details.permissions ?? []);
    return user;
  }

  /** Sets what a user may do beyond what every member may, and what is taken from them. */
  setPermissions({ id }: Ref, granted: readonly Permission[], denied: readonly Permission[] = []): void {
    const held = [...MEMBER_PERMISSIONS, ...granted].filter((permission) => !denied.includes(permission));
    this.changeUser({ id }, { permissions: bitsOf(held) });
  }

  changeUser({ id }: Ref, change: Partial<Omit<User, 'id'>>): void {
    this.events.emit('user', Object.assign(this.user(id), change));
  }

  /** Only a Community server can choose its language, so one that is given a language is taken to be one. */
  addGuild({ locale = 'en-US', ...details }: Partial<Guild> = {}): Guild {
    const id = String((FIRST_GUILD_TIME + BigInt(this.state.guilds.size)) << 22n);
    const blank = { name: 'Server', community: locale !== 'en-US', joinedMs: LONG_AGO_MS, systemChannelId: null };
    const guild: Guild = { id, locale, status: 'joined', roles: [], ...blank, ...details };
    this.state.guilds.set(id, guild);
    this.setGuildStatus(guild, guild.status);
    return guild;
  }

  /** Removes the bot from a guild, or starts an outage. `joined` ends an outage, or adds the bot now. */
  setGuildStatus({ id }: Ref, status: Guild['status']): void {
    const guild = this.guild(id);
    const hadBot = hasBot(guild);
    guild.status = status;
    if (!hadBot && hasBot(guild)) guild.joinedMs = this.clock.now();
    this.events.emit('channels');
    const tell = (type: string, data: object): boolean => this.events.emit('dispatch', { type, guildId: id, data });
    if (status === 'joined')
      tell('GUILD_CREATE', { ...guildPayload(this.state, guild), ...(!hadBot && { unavailable: undefined }) });
    else if (hadBot) tell('GUILD_DELETE', { id, ...(status === 'outage' && { unavailable: true }) });
  }

  addRole({ id }: Ref, name: string, mentionable = true): Role {
    const role = { id: this.nextId(), name, mentionable };
    this.guild(id).roles.push(role);
    return role;
  }

  /** The roles that can be named here. The first is `@everyone`, which has the server's id. */
  rolesIn({ guildId }: Channel): Role[] {
    return guildId === null ? [] : rolesOf(this.guild(guildId));
  }

  addChannel(guild: Ref, name = 'general', kind: Channel['kind'] = 'text'): Channel {
    const botPermissions = bitsOf(kind === 'voice' ? [...BOT_PERMISSIONS, 'Connect'] : BOT_PERMISSIONS);
    return this.#open({ name, kind, botPermissions, guildId: this.guild(guild.id).id });
  }

  /** A group chat, or a DM between two people. Every user is in it, and the bot is not. */
  addChat(name = 'Friends', kind: 'group' | 'pair' = 'group'): Channel {
    return this.#open({ name, kind });
  }

  addThread(parent: Ref, name = 'thread', { id, isPrivate = false, archiveMinutes }: ThreadDetails = {}): Channel {
    const times = { archiveMinutes: archiveMinutes ?? null, activeMs: this.clock.now() };
    const memberIds = id ? [APPLICATION_ID] : [];
    const thread = { parentId: parent.id, archived: false, locked: false, isPrivate, memberIds, ...times };
    return this.#open({ ...(id && { id }), name, guildId: this.channel(parent.id).guildId, thread });
  }

  threadsOf(parent: Ref): Channel[] {
    return [...this.state.channels.values()].filter(({ thread }) => thread?.parentId === parent.id);
  }

  addDm(user: Ref): Channel {
    return this.#open({ recipientId: this.user(user.id).id });
  }

  /** Deletes a channel with its threads, or one thread. As on Discord, a channel's threads get no event. */
  deleteChannel({ id }: Ref): void {
    const channel = this.channel(id);
    for (const gone of [channel, ...this.threadsOf(channel)]) this.state.channels.delete(gone.id);
    this.announce(channel, 'DELETE');
  }

  setThread({ id }: Ref, change: { archived?: boolean; locked?: boolean }): void {
    const channel = this.channel(id);
    if (!channel.thread) throw new Error(`Channel ${id} is not a thread.`);
    channel.thread = { ...channel.thread, ...change, activeMs: this.clock.now() };
    this.announce(channel, 'UPDATE');
  }

  setBotPermissions({ id }: Ref, permissions: readonly Permission[]): void {
    const { thread } = this.channel(id);
    const channel = this.channel(thread?.parentId ?? id);
    channel.botPermissions = bitsOf(permissions);
    this.announce(channel, 'UPDATE');
  }

  /** The message as it is now, or undefined once it is deleted. */
  current({ id, channelId }: Pick<Message, 'id' | 'channelId'>): Message | undefined {
    return this.state.channels.get(channelId)?.messages.get(id);
  }

  /** What this user sees in the channel, oldest first. */
  messages(user: Ref, channel: Ref): Message[] {
    const all = [...(this.state.channels.get(channel.id)?.messages.values() ?? [])];
    return all.filter((message) => this.isFor(user, message) && !message.dismissed);
  }

  isFor({ id }: Ref, { ownerId, channelId }: Message): boolean {
    return (ownerId ?? this.state.channels.get(channelId)?.recipientId ?? id) === id;
  }

  /** Sends no gateway event, since the Guilds intent has none for messages. */
  deleteMessage(copy: Message): void {
    const message = this.current(copy);
    if (!message) return;
    this.channel(message.channelId).messages.delete(message.id);
    this.events.emit('message', message, 'deleted');
  }

  /** The bot is not told, and its edits to the message go on succeeding. */
  dismiss(user: Ref, copy: Message): void {
    if (copy.ownerId !== user.id) throw new Impossible('playground-not-yours');
    const message = this.current(copy);
    if (message) this.store({ ...message, dismissed: true });
  }

  store(message: Message): void {
    const { messages } = this.channel(message.channelId);
    const change = messages.has(message.id) ? 'edited' : 'created';
    messages.set(message.id, message);
    this.events.emit('message', message, change);
    const [oldest] = messages.values();
    if (oldest && messages.size > this.historyLimit) this.deleteMessage(oldest);
  }

  #open(details: Partial<Channel>): Channel {
    const place = { name: '', guildId: null, recipientId: null, thread: null, botPermissions: bitsOf(BOT_PERMISSIONS) };
    const empty = { lastMessageId: null, messages: new Map<string, Message>() };
    const channel: Channel = { id: this.nextId(), kind: 'text', ...place, ...empty, ...details };
    this.state.channels.set(channel.id, channel);
    this.announce(channel, 'CREATE');
    return channel;
  }

  /** Tells the bot of a change to a channel, as far as it may know. */
  announce(channel: Channel, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const { guildId, thread } = channel;
    this.events.emit('channels');
    if (guildId === null || this.guild(guildId).status !== 'joined') return;
    const visible = this.botSees(channel);
    if (thread && !visible) return;
    const data = { ...channelPayload(channel), ...(!visible && { name: '___hidden___', flags: 1 << 17 }) };
    this.events.emit('dispatch', { type: `${thread ? 'THREAD' : 'CHANNEL'}_${change}`, guildId, data });
  }
}
