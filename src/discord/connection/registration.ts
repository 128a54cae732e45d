import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST } from 'discord.js';
import {
  ApplicationCommandType,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Clock, MINUTE_MS } from '../../clock.js';
import type { Meta } from '../../store/meta.js';
import { inviteLink } from './account.js';

const or = <Value>(schema: z.ZodType<Value>, unset: Value): z.ZodType<Value> =>
  schema.nullish().transform((value) => value ?? unset);
const translations = or(z.record(z.string(), z.string().nullable()), {});
const numbers = z.array(z.number()).transform((list) => list.toSorted((a, b) => a - b));
const named = { name: z.string(), name_localizations: translations };
const described = { ...named, description: or(z.string(), ''), description_localizations: translations };
const bound = or(z.number().nullable(), null);

// Discord adds fields and drops defaults, so both sides pass through these before they are compared.
const optionSchema: z.ZodType = z.object({
  ...described,
  type: z.number(),
  required: or(z.boolean(), false),
  autocomplete: or(z.boolean(), false),
  choices: or(z.array(z.object({ ...named, value: z.unknown() })), []),
  channel_types: or(numbers, []),
  min_value: bound,
  max_value: bound,
  min_length: bound,
  max_length: bound,
  options: or(z.array(z.lazy(() => optionSchema)), []),
});
const guildCommand = z.object({
  ...described,
  type: or(z.number(), 1),
  options: or(z.array(optionSchema), []),
  default_member_permissions: or(z.string(), ''),
  nsfw: or(z.boolean(), false),
});
const globalCommand = guildCommand.extend({ contexts: or(numbers, []), integration_types: or(numbers, [0]) });
const idsSchema = z.array(z.object({ id: z.string(), name: z.string() }));

/** An Activity's launch command is made in the portal, and Discord refuses a list that leaves it out. */
const entryPoint = globalCommand.omit({ options: true, default_member_permissions: true }).extend({
  type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
  contexts: z.array(z.number()).nullish(),
  handler: z.number(),
});

/** Discord does not keep a translation that equals the default. */
function asStored(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const [, field] = /^(\w+)_localizations$/.exec(key) ?? [];
  return field ? Object.fromEntries(Object.entries(value ?? {}).filter(([, text]) => text !== this[field])) : value;
}

type CommandIds = z.infer<typeof idsSchema>;

/** One list of commands: a server's, or the global one. */
export class CommandList {
  readonly #route: `/${string}`;

  constructor(
    private readonly rest: REST,
    applicationId: string,
    private readonly guildId: string | undefined,
  ) {
    this.#route = guildId
      ? Routes.applicationGuildCommands(applicationId, guildId)
      : Routes.applicationCommands(applicationId);
  }

  async matches(definitions: readonly Definition[]): Promise<boolean> {
    return this.#same(await this.#read(), definitions);
  }

  async ids(): Promise<CommandIds> {
    return idsSchema.parse(await this.#read());
  }

  /** Replaces the list unless it matches already. Returns the commands as Discord then holds them. */
  async set(definitions: readonly Definition[]): Promise<{ changed: boolean; commands: CommandIds }> {
    const held = await this.#read().catch(() => null);
    if (this.#same(held, definitions)) return { changed: false, commands: idsSchema.parse(held) };
    const forGuild = definitions.map(({ contexts: _contexts, integration_types: _types, ...rest }) => rest);
    const entryPoints = (Array.isArray(held) ? held : []).flatMap(
      (command) => entryPoint.safeParse(command).data ?? [],
    );
    const stored = await this.rest.put(this.#route, {
      body: this.guildId ? forGuild : [...definitions, ...entryPoints],
    });
    return { changed: true, commands: idsSchema.parse(stored) };
  }

  #read(): Promise<unknown> {
    return this.rest.get(this.#route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  }

  #same(held: unknown, definitions: readonly Definition[]): boolean {
    const schema = z.array(this.guildId ? guildCommand : globalCommand);
    const plain = (list: unknown): unknown =>
      schema
        .safeParse(JSON.parse(JSON.stringify(list, asStored)))
        .data?.filter(({ type }) => type !== entryPoint.shape.type.value)
        .sort((a, b) => a.name.localeCompare(b.name));
    return isDeepStrictEqual(plain(held), plain(definitions));
  }
}

export function isUninvited(error: unknown): boolean {
  const codes: unknown[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild];
  return error instanceof DiscordAPIError && codes.includes(error.code);
}

const RETRY_MS = 5 * MINUTE_MS;
/** The servers that may hold commands of ours. */
const KEY = 'command-guilds';
/** A new database has no such list, so it looks in this many of the bot's servers. */
const MOST_GUILDS_SEARCHED = 10;

interface RegistrationOptions {
  readonly rest: REST;
  readonly definitions: readonly Definition[];
  readonly guildId: string | undefined;
  /** Filled with each command's id, by its name, so that text can name commands that can be tapped. */
  readonly commandIds: Map<string, string>;
  readonly meta: Pick<Meta, 'get' | 'set'>;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** Keeps the commands in the one place that the settings name, and nowhere else. */
export class Registration {
  readonly #guilds = new Set<string>();
  #applicationId = '';
  /** The servers whose commands need another look if the bot joins them. */
  #watched: readonly string[] = [];
  #queue = Promise.resolve();
  #cancelRetry = (): void => {};
  #stopped = false;

  constructor(private readonly options: RegistrationOptions) {}

  get inviteLink(): string {
    return inviteLink(this.#applicationId, this.options.guildId);
  }

  receive(packet: GatewayDispatchPayload): void {
    if (packet.t === GatewayDispatchEvents.Ready) {
      this.#applicationId = packet.d.application.id;
      for (const { id } of packet.d.guilds) this.#join(id);
    } else if (packet.t === GatewayDispatchEvents.GuildCreate) this.#join(packet.d.id);
    else if (packet.t === GatewayDispatchEvents.GuildDelete && !packet.d.unavailable) this.#guilds.delete(packet.d.id);
  }

  /** Reads the commands' ids before the login, so that no message is redrawn without them. */
  async recall(applicationId: string): Promise<void> {
    const { rest, guildId, commandIds } = this.options;
    for (const { name, id } of await new CommandList(rest, applicationId, guildId).ids()) commandIds.set(name, id);
  }

  /** Never rejects: games go on under the commands that Discord already has. */
  update(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#update()).catch((error: unknown) => this.#report(error));
    return this.#queue;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelRetry();
  }

  #join(guildId: string): void {
    if (!this.#guilds.has(guildId) && this.#watched.includes(guildId)) void this.update();
    this.#guilds.add(guildId);
  }

  async #update(): Promise<void> {
    const { definitions, guildId, commandIds, meta, logger } = this.options;
    this.#cancelRetry();
    const target = guildId ? [guildId] : [];
    const recorded = meta.get(KEY)?.split(',').filter(Boolean) ?? (await this.#search());
    const others = recorded.filter((id) => id !== guildId);
    // Recorded first, so that no crash can leave commands in a server that nothing remembers.
    this.#record([...target, ...others]);
    const { changed, commands } = await this.#list(guildId).set(definitions);
    for (const { name, id } of commands) commandIds.set(name, id);
    const where = guildId ? `in server ${guildId}` : 'for every server';
    logger.info(changed ? `Registered the commands ${where}.` : `The commands ${where} are up to date.`);
    if (guildId) await this.#list(undefined).set([]);
    for (const id of others.filter((other) => this.#guilds.has(other))) {
      await this.#list(id).set([]);
      this.#record(this.#watched.filter((watched) => watched !== id));
    }
  }

  async #search(): Promise<string[]> {
    const ids = [...this.#guilds].slice(0, MOST_GUILDS_SEARCHED);
    const empty = await Promise.allSettled(ids.map((id) => this.#list(id).matches([])));
    return ids.filter((_id, index) => empty[index]?.status === 'fulfilled' && !empty[index].value);
  }

  #record(guildIds: readonly string[]): void {
    this.#watched = guildIds;
    this.options.meta.set(KEY, guildIds.join(','));
  }

  #list(guildId: string | undefined): CommandList {
    return new CommandList(this.options.rest, this.#applicationId, guildId);
  }

  #report(error: unknown): void {
    const { clock, guildId, logger } = this.options;
    if (this.#stopped) return;
    if (guildId && isUninvited(error)) {
      logger.warn(`The bot is not in server ${guildId} yet. Its commands appear once you open ${this.inviteLink}`);
    } else if (error instanceof DiscordAPIError) {
      logger.error({ err: error }, 'Discord refused the commands, so the earlier ones stay.');
    } else {
      logger.warn({ err: error }, `Could not register the commands. Trying again in ${RETRY_MS / MINUTE_MS} minutes.`);
      this.#cancelRetry = clock.after(RETRY_MS, () => void this.update());
    }
  }
}
