import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST } from 'discord.js';
import {
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import { z } from 'zod';

const or = <Value>(schema: z.ZodType<Value>, unset: Value): z.ZodType<Value> =>
  schema.nullish().transform((value) => value ?? unset);
const translations = or(z.record(z.string(), z.string().nullable()), {});
const numbers = z.array(z.number()).transform((list) => list.toSorted((a, b) => a - b));
const named = { name: z.string(), name_localizations: translations };
const described = { ...named, description: z.string(), description_localizations: translations };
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
    const stored = await this.rest.put(this.#route, { body: this.guildId ? forGuild : definitions });
    return { changed: true, commands: idsSchema.parse(stored) };
  }

  #read(): Promise<unknown> {
    return this.rest.get(this.#route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  }

  #same(held: unknown, definitions: readonly Definition[]): boolean {
    const schema = z.array(this.guildId ? guildCommand : globalCommand);
    const plain = (list: unknown): unknown => schema.safeParse(list).data?.sort((a, b) => a.name.localeCompare(b.name));
    return isDeepStrictEqual(plain(held), plain(definitions));
  }
}

export function isUninvited(error: unknown): boolean {
  const codes: unknown[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild];
  return error instanceof DiscordAPIError && codes.includes(error.code);
}
