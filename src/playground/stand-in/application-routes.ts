import { DAY_MS } from '../../clock.js';
import { parseCommands } from './commands.js';
import { APPLICATION, APPLICATION_ID, BOT_USER, commandPayload } from './payloads.js';
import { Refusal } from './refusal.js';
import type { Call, Route } from './route.js';
import type { Registration } from './state.js';
import type { World } from './world.js';

const MAX_DAILY_CREATES = 200;

export const APPLICATION_ROUTES: readonly Route[] = [
  {
    path: /^\/applications\/(?:@|%40)me$/,
    methods: { GET: ({ world }) => ({ ...APPLICATION, interactions_endpoint_url: world.endpointUrl }) },
  },
  { path: /^\/users\/(?:@|%40)me$/, methods: { GET: () => BOT_USER } },
  { path: /^\/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, methods: { GET: list, PUT: overwrite } },
];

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
  const fresh = parseCommands(body).map((command) => {
    const kept = old.find((registration) => registration.command.name === command.name);
    if (!kept) creates.push({ guildId, atMs: clock.now() });
    return { id: kept?.id ?? world.nextId(), guildId, command };
  });
  if (creates.filter((create) => create.guildId === guildId).length > MAX_DAILY_CREATES) {
    throw new Refusal('too-many-creates');
  }
  state.creates = creates;
  state.commands = [...state.commands.filter((registration) => !old.includes(registration)), ...fresh];
  world.events.emit('commands');
  return fresh.map((registration) => commandPayload(registration, true));
}
