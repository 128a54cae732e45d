import { DiscordAPIError, type REST } from 'discord.js';
import {
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from '../../clock.js';
import type { Meta } from '../../store/meta.js';
import { inviteLink } from './account.js';
import { CommandList, isUninvited } from './command-list.js';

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
    const empty = await Promise.all(
      ids.map((id) =>
        this.#list(id)
          .matches([])
          .catch(() => true),
      ),
    );
    return ids.filter((_id, index) => !empty[index]);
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
