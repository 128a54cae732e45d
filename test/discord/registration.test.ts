import { expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { accountRest } from '../../src/discord/connection/account.js';
import { Registration } from '../../src/discord/connection/registration.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { GAME } from '../playground/scene.js';
import { memoryLog } from '../support/logs.js';
import { eventually, liveStandIn } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

const DEFINITION = { ...GAME, contexts: [1, 0], integration_types: [0] };

async function world() {
  const { discord, server, guild, account } = await liveStandIn();
  const [clock, log, meta, puts] = [new VirtualClock(), memoryLog(), new Map(), []];
  discord.traffic.on('request', ({ method, path }) => method === 'PUT' && puts.push(path));
  const commandIds = new Map();
  let registration;
  discord.events.on('dispatch', ({ type, data }) => registration?.receive({ t: type, d: data }));
  onTestFinished(() => expect(discord.mistakes).toEqual([]));
  /** One start of the bot. Returns where commands then are. */
  const start = async (guildId, definitions = [DEFINITION]) => {
    registration = new Registration({
      rest: accountRest(account),
      definitions,
      guildId,
      commandIds,
      meta,
      clock,
      logger: log.logger,
    });
    const guilds = [...discord.state.guilds.values()].filter(({ status }) => status !== 'removed');
    registration.receive({ t: 'READY', d: { application: { id: APPLICATION_ID }, guilds } });
    await registration.update();
    return places();
  };
  const places = () => discord.state.commands.map(({ guildId }) => guildId ?? 'global');
  return { discord, server, guild, other: discord.addGuild(), clock, log, meta, puts, start, places, commandIds };
}

test.each(['global', 'guild'])('%s commands are sent only when they have changed', async (scope) => {
  const { guild, start, puts } = await world();
  const guildId = scope === 'guild' ? guild.id : undefined;
  await start(guildId);
  await start(guildId);
  await start(guildId, [{ ...DEFINITION, type: 1, nsfw: false, name_localizations: undefined }]);
  expect(puts).toHaveLength(1);
  const translated = { ...DEFINITION, description_localizations: { 'es-ES': 'Otro juego' } };
  await start(guildId, [translated]);
  await start(guildId, [JSON.parse(JSON.stringify(translated).replace('"max_value":20', '"max_value":21'))]);
  expect(puts).toHaveLength(3);
});

test('the ids of the commands are learnt, whether or not they had to be sent', async () => {
  const { discord, start, puts, commandIds } = await world();
  for (let starts = 0; starts < 2; starts++) {
    commandIds.clear();
    await start(undefined);
    expect([...commandIds]).toEqual([[GAME.name, discord.state.commands[0].id]]);
  }
  expect(puts).toHaveLength(1);
});

test.each(['kept', 'lost'])('moving the commands leaves no duplicates, with the database %s', async (database) => {
  const { guild, other, start, meta } = await world();
  for (const guildId of [undefined, guild.id, other.id, undefined, other.id]) {
    if (database === 'lost') meta.clear();
    expect(await start(guildId)).toEqual([guildId ?? 'global']);
  }
});

test('a server that has not invited the bot gets the link, and its commands when it does', async () => {
  const { discord, guild, start, places, log } = await world();
  await start(undefined);
  discord.setGuildStatus(guild, 'removed');
  expect(await start(guild.id)).toEqual(['global']);
  expect(log.text()).toMatch(new RegExp(`oauth2/authorize\\?client_id=${APPLICATION_ID}.*guild_id=${guild.id}`));
  discord.setGuildStatus(guild, 'joined');
  await eventually(() => expect(places()).toEqual([guild.id]));
});

test('commands left in a server that removed the bot go when it comes back', async () => {
  const { discord, guild, start, places } = await world();
  await start(guild.id);
  discord.setGuildStatus(guild, 'removed');
  expect(await start(undefined)).toEqual([guild.id, 'global']);
  discord.setGuildStatus(guild, 'joined');
  await eventually(() => expect(places()).toEqual(['global']));
});

test('commands are sent if they cannot be read', async () => {
  const { server, start } = await world();
  const refusal = { status: 404, headers: {}, body: { code: 0, message: '404: Not Found' } };
  server.intercept = ({ method }, proceed) => (method === 'GET' ? refusal : proceed());
  expect(await start(undefined)).toEqual(['global']);
});

test('an outage does not stop the start, and registration is tried again', async () => {
  const { server, start, places, clock } = await world();
  server.intercept = () => ({ status: 502, headers: {}, body: {} });
  expect(await start(undefined)).toEqual([]);
  server.intercept = null;
  await clock.advance(5 * MINUTE_MS);
  await eventually(() => expect(places()).toEqual(['global']));
});

test('a translation that equals the default does not have the commands sent at each start', async () => {
  const { start, puts } = await world();
  const definition = { ...DEFINITION, description_localizations: { 'es-ES': GAME.description, fr: 'Un jeu' } };
  for (let starts = 0; starts < 2; starts++) await start(undefined, [definition]);
  expect(puts).toHaveLength(1);
});

test('an Activity’s Entry Point is kept among the commands', async () => {
  const { discord, start, puts } = await world();
  const command = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
  discord.state.commands.push({ id: '1', guildId: null, command });
  for (let starts = 0; starts < 2; starts++) await start(undefined);
  expect([puts.length, discord.state.commands.map((each) => each.command.name)]).toEqual([1, ['game', 'launch']]);
});
