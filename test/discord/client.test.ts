import { setTimeout as pause } from 'node:timers/promises';
import { GatewayOpcodes } from 'discord-api-types/v10';
import { expect, onTestFinished, test } from 'vitest';
import { SECOND_MS } from '../../src/clock.js';
import { Connection } from '../../src/discord/connection/client.js';
import { memoryLog } from '../support/logs.js';
import { eventually, liveStandIn } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

async function link(options) {
  const world = await liveStandIn(options);
  const [clock, log, states, events, sockets, opcodes] = [new VirtualClock(), memoryLog(), [], [], [], []];
  const accept = world.server.gateway.accept.bind(world.server.gateway);
  world.server.gateway.accept = (socket, version) => {
    sockets.push(socket.on('message', (data) => opcodes.push(JSON.parse(data).op)));
    accept(socket, version);
  };
  const connection = new Connection({ account: world.account, clock, logger: log.logger, logins: null });
  onTestFinished(() => connection.close());
  connection.on('connected', (connected) => states.push(connected));
  connection.on('dispatch', ({ t, d }) => events.push(`${t} ${d.id ?? ''}`.trim()));
  return { ...world, connection, clock, log, states, events, sockets, opcodes };
}

test('two shards hear their servers, and the link counts as down while either is', async () => {
  const { connection, discord, guild, states, events, sockets } = await link({ shards: 2 });
  const other = discord.addGuild();
  await connection.open();
  await eventually(() => expect(events).toHaveLength(4));
  expect(new Set(events)).toEqual(new Set(['READY', `GUILD_CREATE ${guild.id}`, `GUILD_CREATE ${other.id}`]));
  sockets[1].close(4000);
  await eventually(() => expect(states).toEqual([true, false, true]));
  expect([events.at(-1), discord.gateway.identifies]).toEqual(['RESUMED', 2]);
});

test('a server in an outage does not hold up the start', async () => {
  const { connection, discord, guild, events } = await link();
  discord.setGuildStatus(guild, 'outage');
  await connection.open();
  expect(events).toEqual(['READY']);
});

test('a socket that has gone deaf counts as down before it has closed', async () => {
  const { connection, states, sockets } = await link();
  await connection.open();
  sockets[0].pause();
  sockets[0].send(JSON.stringify({ op: 7 }));
  await eventually(() => expect(states).toEqual([true, false]));
  expect(sockets[0].readyState).toBe(sockets[0].OPEN);
  sockets[0].resume();
  await eventually(() => expect(states).toEqual([true, false, true]));
});

test('a resume that gets no answer is given up for a new login', async () => {
  const { connection, server, discord, clock, log, states, sockets, opcodes } = await link();
  await connection.open();
  server.gateway.ignoresResume = true;
  sockets[0].close(4000);
  await eventually(() => expect(opcodes).toContain(GatewayOpcodes.Resume));
  await clock.advance(15 * SECOND_MS);
  await eventually(() => expect(states).toEqual([true, false, true]));
  await clock.advance(60 * SECOND_MS);
  expect([discord.gateway.identifies, log.text().match(/did not answer a resume/g).length]).toEqual([2, 1]);
});

test('closing between two tries ends the reconnecting', async () => {
  const { connection, server, states, sockets } = await link();
  await connection.open();
  server.gateway.drop();
  await eventually(() => expect(states).toEqual([true, false]));
  await connection.close();
  const tries = sockets.length;
  // Twice the pause that discord.js takes, on its own clock.
  await pause(SECOND_MS);
  expect(sockets).toHaveLength(tries);
});

test('a listener that throws does not break the link', async () => {
  const { connection, log } = await link();
  connection.on('dispatch', () => {
    throw new Error('A bug');
  });
  await connection.open();
  expect(log.text()).toContain('A bug');
});

test.each([
  [4004, 'Discord refused DISCORD_TOKEN'],
  [4011, 'new number of shards'],
  [4014, 'DisallowedIntents'],
])('close code %i ends the link with a sentence', async (code, says) => {
  const { connection, sockets, states } = await link();
  await connection.open();
  sockets[0].close(code);
  expect((await connection.failed).message).toContain(says);
  expect(states).toEqual([true, false]);
});

test('a gateway that turns the bot away, or says nothing, fails the start', async () => {
  const refusing = await link();
  refusing.server.refuseGateway = true;
  await expect(refusing.connection.open()).rejects.toThrow(/^Cannot reach Discord's gateway .*503/);

  const { connection, server, clock, sockets } = await link();
  server.gateway.accept = (socket) => sockets.push(socket);
  const opening = connection.open().catch((error) => error.message);
  await eventually(() => expect(sockets).toHaveLength(1));
  await clock.advance(15 * SECOND_MS);
  expect(await opening).toContain('no answer in time');
});

test('the last logins of the day are not spent', async () => {
  const { connection, discord } = await link();
  discord.gateway.identifies = 990;
  await expect(connection.open()).rejects.toThrow('only 10 of its daily logins left');
  expect(discord.gateway.identifies).toBe(990);
});

test.each([
  [{ status: 503, headers: {}, body: {} }, 'is failing (HTTP 503)'],
  [{ status: 404, headers: {}, body: {} }, 'did not answer as Discord does (HTTP 404)'],
  [{ status: 200, headers: {}, body: { hello: 'world' } }, 'did not answer as Discord does:'],
  [{ status: 429, headers: { 'retry-after': '3590' }, body: {} }, 'try again in 60 minutes'],
  ['reset', 'connection reset by peer'],
])('an API that answers %j is explained', async (answer, says) => {
  const { connection, server } = await link();
  server.intercept = () => answer;
  await expect(connection.open()).rejects.toThrow(says);
});
