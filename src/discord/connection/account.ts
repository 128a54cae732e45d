import { STATUS_CODES } from 'node:http';
import {
  DiscordAPIError,
  HTTPError,
  PermissionsBitField,
  RateLimitError,
  REST,
  type RESTOptions,
  RequestMethod,
  type ResponseLike,
} from 'discord.js';
import { ApplicationIntegrationType, Routes } from 'discord-api-types/v10';
import { type Dispatcher, errors, getGlobalDispatcher, Headers, request } from 'undici';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import { OperatorError, reasonOf } from '../../problems.js';

/** All that the bot asks for. It reads history only to find a message of its own whose confirmation was lost. */
const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'AttachFiles',
  'ReadMessageHistory',
]);

/** Logins that are never spent on starting, so that a running bot can still reconnect. */
const SPARE_LOGINS = 20;

export const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN: press Reset Token on the Bot page of your application at ' +
  'https://discord.com/developers/applications, and paste the new one into .env.';

export const TAPS_GO_ELSEWHERE =
  "Discord sends every tap elsewhere: clear Interactions Endpoint URL on your application's General Information page.";

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot_require_code_grant: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

export type Application = z.infer<typeof applicationSchema>;

const gatewaySchema = z.object({
  shards: z.int(),
  session_start_limit: z.object({ remaining: z.int(), reset_after: z.number() }),
});

export interface Account {
  readonly token: string;
  /** Discord's own address, unless set. */
  readonly api: string | undefined;
}

const outgoingSchema = z.object({
  method: z.enum(RequestMethod),
  headers: z.record(z.string(), z.string()),
  body: z.union([z.string(), z.instanceof(Buffer)]).nullish(),
});

/** discord.js's own adapter has a getter, for which V8 keeps each request and reply until its next full collection. */
function responseOf({ statusCode: status, headers, body }: Dispatcher.ResponseData): ResponseLike {
  return {
    ok: status < 300,
    status,
    statusText: STATUS_CODES[status] ?? '',
    headers: new Headers(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    body,
    bodyUsed: false,
    text: () => body.text(),
    json: () => body.json(),
    arrayBuffer: () => body.arrayBuffer(),
  };
}

/** Joins discord.js to undici. It is sure to end when given up on: undici loses a request whose socket closes as it opens. */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  new Promise((resolve, reject) => {
    const { signal, dispatcher = getGlobalDispatcher() } = init;
    const { method, headers, body = null } = outgoingSchema.parse(init);
    signal?.addEventListener('abort', () => reject(signal.reason));
    request(url, { method, headers, body, signal, dispatcher })
      .then(responseOf)
      .then(resolve, (error: unknown) =>
        // discord.js tries again after a reset, and a hang-up deserves the same.
        reject(error instanceof errors.SocketError ? Object.assign(error, { code: 'ECONNRESET' }) : error),
      );
  });

/** For logging in and registering, where an operator is waiting to hear what went wrong. */
export function restOptions({ api }: Account): Partial<RESTOptions> {
  return {
    ...(api && { api }),
    timeout: 8 * SECOND_MS,
    retries: 1,
    makeRequest,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > 30 * SECOND_MS,
  };
}

export function accountRest(account: Account): REST {
  return new REST(restOptions(account)).setToken(account.token);
}

/** Checks that Discord can be reached, knows the token, and has logins to spare. */
export async function checkAccount(rest: REST): Promise<{ shards: number; loginsLeft: number }> {
  const { shards, session_start_limit: limit } = await ask(rest, Routes.gatewayBot(), gatewaySchema);
  if (limit.remaining < shards + SPARE_LOGINS) {
    throw new OperatorError(
      `This bot has only ${limit.remaining} of its daily logins left, and Discord resets the token at 0: ` +
        `find what keeps restarting it, and start again in ${Math.ceil(limit.reset_after / MINUTE_MS)} minutes.`,
    );
  }
  return { shards, loginsLeft: limit.remaining };
}

export function fetchApplication(rest: REST): Promise<Application> {
  return ask(rest, Routes.currentApplication(), applicationSchema);
}

export async function ask<Answer>(rest: REST, route: `/${string}`, schema: z.ZodType<Answer>): Promise<Answer> {
  try {
    return schema.parse(await rest.get(route));
  } catch (error) {
    throw explain(error, rest);
  }
}

/** A failed request, as a sentence. */
export function explain(error: unknown, { options: { api } }: REST): OperatorError {
  const answered = error instanceof DiscordAPIError || error instanceof HTTPError;
  if (answered && error.status === 401) return new OperatorError(WRONG_TOKEN);
  if (error instanceof RateLimitError) {
    const minutes = Math.ceil(error.retryAfter / MINUTE_MS);
    return new OperatorError(`Discord is rate limiting this bot or its address: try again in ${minutes} minutes.`);
  }
  const address = api.replace(/\/\/[^/]*@/, '//');
  if (answered && error.status >= 500) {
    return new OperatorError(`Discord at ${address} is failing (HTTP ${error.status}): try again later.`);
  }
  if (answered || error instanceof z.ZodError || error instanceof SyntaxError) {
    const status = answered ? ` (HTTP ${error.status})` : '';
    return new OperatorError(
      `${address} did not answer as Discord does${status}: check DISCORD_API_URL and any proxy.`,
    );
  }
  const reason = error instanceof Error && error.name === 'AbortError' ? 'no answer in time' : reasonOf(error);
  return new OperatorError(`Cannot reach Discord at ${address} (${reason}): check the network and DISCORD_API_URL.`);
}

export function inviteLink(applicationId: string, guildId: string | undefined): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PERMISSIONS.bitfield),
    ...(guildId && { guild_id: guildId }),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** Whether people can add the app to their own accounts. Commands that are registered in one server cannot go with them. */
export function hasUserInstalls(application: Application, guildId: string | undefined): boolean {
  return !guildId && ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {});
}

/** The link that adds the app to an account, or how to get one. */
export function userInstallAdvice(application: Application, guildId: string | undefined): string {
  const link = `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=applications.commands&integration_type=1`;
  if (hasUserInstalls(application, guildId)) return `To play in any DM or group, add it to your account: ${link}`;
  const steps = `tick User Install on your application's Installation page${guildId ? ', clear DISCORD_GUILD_ID' : ''}`;
  return `To let people play in any DM or group, ${steps}, and start again.`;
}
