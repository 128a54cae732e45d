import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Client, GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serveStandIn } from '../../src/playground/stand-in/server.js';
import { button, gallery, row, scene, text, v2 } from './scene.js';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function serve(options) {
  const s = scene(options);
  const server = await serveStandIn(s.discord);
  const client = new Client({ intents: [GatewayIntentBits.Guilds], shards: 'auto', rest: { api: server.apiUrl } });
  onTestFinished(async () => {
    await client.destroy();
    await server.close();
  });
  const login = () => Promise.all([once(client, 'clientReady'), client.login(s.discord.token)]);
  const receive = async (act) => (await Promise.all([once(client, 'interactionCreate'), act()]))[0][0];
  return { ...s, server, client, login, receive };
}

test('discord.js logs in, reads a command, uploads pictures and updates on a tap', async () => {
  const { discord, channel, ana, ben, seen, login, receive } = await serve();
  await login();
  const command = await receive(() => discord.command(ana, channel, '/game start rounds: 3 player:@ben private:True'));
  const { options } = command;
  expect([options.getSubcommand(), options.getInteger('rounds'), options.getBoolean('private')]).toEqual([
    'start',
    3,
    true,
  ]);
  expect([command.member.displayName, options.getMember('player').id]).toEqual(['Ana', ben.id]);
  expect(command.channel.permissionsFor(command.client.user).bitfield).toBe(command.appPermissions.bitfield);

  const canvas = createCanvas(30, 20);
  const files = ['png', 'jpeg'].map((type) => ({
    name: `a.${type}`,
    attachment: canvas.toBuffer(`image/${type}`),
  }));
  const reply = await command.reply({ ...v2(gallery('a.png'), row(button('go'))), files, withResponse: true });
  expect(seen(ben)[0].id).toBe(reply.resource.message.id);
  expect(seen(ben)[0].attachments).toMatchObject(files.map(({ name }) => ({ filename: name, width: 30, height: 20 })));

  const tap = await receive(() => discord.press(ben, seen(ben)[0], 'go'));
  await tap.update(v2(text('tapped')));
  await tap.followUp({ content: 'for Ben', flags: 64 });
  await tap.editReply(v2(text('edited')));
  expect(seen(ana)).toMatchObject([{ components: [text('edited')] }]);
  expect(seen(ben)).toHaveLength(2);
  expect(discord.mistakes).toMatchObject([{ reason: expect.stringContaining('follow-up') }]);
  await expect(tap.followUp(v2(row(button('a'), button('a'))))).rejects.toThrow('"a" is repeated');
});

test('each guild goes to its shard, and DMs to shard 0', async () => {
  const { discord, client, server, ana, start, login } = await serve({ shards: 2 });
  const second = discord.addChannel(discord.addGuild());
  await login();
  expect([server.gateway.connected, discord.gateway.identifies]).toEqual([2, 2]);
  const shards = {};
  client.ws.on('INTERACTION_CREATE', ({ id }, shard) => Object.assign(shards, { [id]: shard }));
  const ids = [start(), start(second), start(discord.addDm(ana))].map(({ id }) => id);
  await eventually(() => expect(ids.map((id) => shards[id])).toEqual([0, 1, 0]));
});

test('a dropped client resumes with what it missed, or identifies again if its session is lost', async () => {
  const { discord, server, start, login, receive } = await serve();
  await login();
  server.gateway.drop();
  const missed = start();
  expect((await receive(() => {})).id).toBe(missed.id);
  expect(discord.gateway.identifies).toBe(1);
  server.gateway.drop({ resumable: false });
  await eventually(() => expect([server.gateway.connected, discord.gateway.identifies]).toEqual([1, 2]));
});

test('a wrong token gets 401 and close code 4004, and a refused gateway 503', async () => {
  const { discord, client, server } = await serve();
  await expect(client.login('wrong')).rejects.toThrow('invalid token');
  const socket = new WebSocket(`${discord.gateway.url}/?v=10`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
  server.refuseGateway = true;
  await expect(once(new WebSocket(`${discord.gateway.url}/?v=10`), 'open')).rejects.toThrow('503');
});

test.each([
  ['close', 1],
  ['reset', 2],
  [{ status: 502, headers: {}, body: {} }, 2],
])('an answer lost to %j leaves %i posts', async (fault, posts) => {
  const { server, client, channel, seen, ana, login } = await serve();
  await login();
  server.intercept = (_request, proceed) => {
    server.intercept = null;
    proceed();
    return fault;
  };
  await Promise.allSettled([client.channels.cache.get(channel.id).send('hello')]);
  expect(seen(ana)).toHaveLength(posts);
});
