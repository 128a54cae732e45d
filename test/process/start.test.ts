import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { program } from '../../src/cli/program.js';
import { MINUTE_MS } from '../../src/clock.js';
import { VERSION } from '../../src/files.js';
import { openStore } from '../../src/store/open.js';
import { eventually, runViajero, spawnViajero, startViajero, VIAJERO } from '../support/process.js';
import { installation, nextMover, openTable, pageOf, refusalIn, step } from './support.js';

test('from a pasted token to games on two shards, with a health check and a log that holds no token', async () => {
  const { discord, server, cwd, player } = await installation({ shards: 2 });
  const file = `DISCORD_TOKEN = "Bot ${discord.token}"\r\nDISCORD_API_URL=${server.apiUrl}\r\nHEALTH_PORT=0\r\n`;
  writeFileSync(join(cwd, '.env'), Buffer.from(`\ufeff${file}`, 'utf16le'));
  const [ana, ben] = [player('Ana'), player('Ben', discord.addChannel(discord.addGuild()))];
  const [deleted] = discord.state.emojis.keys();
  discord.state.emojis.delete(deleted);
  const bot = await startViajero({ cwd, env: { LOG_LEVEL: 'trace', BEAT_MS: '0' } });
  const invite = new URL((await bot.printed(/https:\/\/discord\.com\/oauth2[^"]+/))[0]).searchParams;
  expect([invite.get('scope'), invite.get('permissions')]).toEqual(['bot applications.commands', '309237746688']);
  expect(server.gateway.connected).toBe(2);
  await bot.printed(/Uploaded 1 of the bot's own emojis/);

  await ana.run('/sendero start');
  await openTable([ben], 'Add computer');
  await nextMover([ben]);
  await eventually(() => expect([ana.sees('El Sendero'), ben.hand].map((m) => m.attachments.length)).toEqual([1, 1]));
  server.intercept = () => {
    server.intercept = null;
    return { status: 502, headers: {}, body: {} };
  };
  await step(ana);

  const health = () => pageOf(bot, '/health');
  await eventually(async () =>
    expect(await health()).toMatchObject({
      status: 200,
      version: VERSION,
      tables: 1,
      runs: 1,
      behind: 0,
      answerMs: { count: 5, p50: expect.any(Number), p99: expect.any(Number) },
      discordErrors: { unknown: 1 },
    }),
  );
  expect(await pageOf(bot, '/other')).toMatchObject({ status: 404 });
  expect(await pageOf(bot, '/ready')).toMatchObject({ status: 200, reasons: [] });
  await pageOf(bot, '/metrics');
  expect((await pageOf(bot, '/metrics')).text.split('\n')).toEqual(
    expect.arrayContaining([
      'viajero_ready 1',
      'viajero_open_games{kind="table"} 1',
      'viajero_answers_total 5',
      'viajero_discord_errors_total{code="unknown"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
  server.refuseGateway = true;
  server.gateway.drop();
  await eventually(async () => expect(await health()).toMatchObject({ status: 503, connected: false }));
  expect(await pageOf(bot, '/ready')).toMatchObject({ status: 503, reasons: [expect.stringMatching(/not connected/)] });
  server.refuseGateway = false;
  await eventually(async () => expect(await health()).toMatchObject({ status: 200 }));

  const { code, stdout, stderr } = await bot.stop('SIGINT');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/.+/g).map((line) => JSON.parse(line).msg)).toContain('A request failed');
  expect(stdout).not.toMatch(new RegExp(`${discord.token}|interaction-token`));
});

test('commands are registered only when they change, and are never in two places', async () => {
  const { discord, guild, start } = await installation();
  let puts = 0;
  discord.traffic.on('request', ({ method }) => method === 'PUT' && puts++);
  const restart = async (DISCORD_GUILD_ID = '') => {
    puts = 0;
    await (await start({ DISCORD_GUILD_ID })).stop();
    return { puts, places: discord.state.commands.map(({ guildId }) => guildId) };
  };
  expect(await restart(guild.id)).toEqual({ puts: 1, places: Array(4).fill(guild.id) });
  expect(await restart()).toEqual({ puts: 2, places: Array(4).fill(null) });
  expect(await restart()).toEqual({ puts: 0, places: Array(4).fill(null) });
});

test('a wrong token, a missing one and an unreachable Discord each get one sentence', async () => {
  const { run, server, discord } = await installation();
  const wrong = await run(['start'], { DISCORD_TOKEN: 's3cret' });
  expect(refusalIn(wrong)).toMatch(/^Discord refused DISCORD_TOKEN/);
  expect(wrong.stdout + wrong.stderr).not.toContain('s3cret');
  expect(refusalIn(await run(['start'], { DISCORD_TOKEN: '', NODE_ENV: 'production' }))).toMatch(
    /^No DISCORD_TOKEN is set/,
  );
  await server.close();
  expect(refusalIn(await run(['start']))).toMatch(/^Cannot reach Discord at .*connection refused/);
  expect(discord.gateway.identifies).toBe(0);
});

/** A loopback address that hangs up on each connection as soon as it has accepted it. */
async function hangingUp() {
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { sockets, url: `http://127.0.0.1:${server.address().port}` };
}

test('an address that accepts and hangs up is tried again, and gets one sentence', async () => {
  const { sockets, url } = await hangingUp();
  const ended = await runViajero(['start'], { env: { DISCORD_TOKEN: 'unused', DISCORD_API_URL: `${url}/api` } });
  expect(refusalIn(ended)).toMatch(/^Cannot reach Discord at /);
  expect(sockets.length).toBeGreaterThan(1);
});

test('a proxy is named as unsupported, without its address', async () => {
  const { run } = await installation();
  const { sockets, url } = await hangingUp();
  const { stdout } = await run(['doctor'], { HTTPS_PROXY: url });
  expect(stdout).toContain('HTTPS_PROXY is not supported');
  expect([stdout.includes(url), sockets]).toEqual([false, []]);
});

test('an unwritable folder, a busy health port and a database in use cost no login', async () => {
  const { run, start, cwd, server, discord, player } = await installation();
  mkdirSync(join(cwd, 'sealed'));
  chmodSync(join(cwd, 'sealed'), 0o500);
  // Root can write anywhere until it gives that up.
  const command = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', ...VIAJERO] : VIAJERO;
  expect(refusalIn(await run(['start'], { DATABASE_PATH: 'sealed/v.db' }, command))).toMatch(
    /^Cannot write .*permission denied/,
  );
  expect(refusalIn(await run(['start'], { HEALTH_PORT: new URL(server.apiUrl).port }))).toMatch(
    /already in use.*HEALTH_PORT/,
  );
  await start();
  expect(refusalIn(await run(['start']))).toMatch(/^Another Viajero is serving/);
  expect(discord.gateway.identifies).toBe(1);
  expect(await player('Ana').run('/viajero help')).toBeDefined();
});

test('an Interactions Endpoint URL is named by the start, by /ready and by doctor, and /health stays well', async () => {
  const { discord, options, run } = await installation();
  discord.endpointUrl = 'https://elsewhere.invalid';
  const bot = spawnViajero(['start'], options({ HEALTH_PORT: '0' }));
  await bot.printed(/nobody can play yet.*clear Interactions Endpoint URL/);
  expect(bot.output.stdout).not.toContain('is ready');
  expect(await pageOf(bot, '/health')).toMatchObject({ status: 200 });
  expect(await pageOf(bot, '/ready')).toMatchObject({ status: 503, reasons: [expect.stringMatching(/Endpoint URL/)] });
  expect((await run(['doctor'])).stdout).toMatch(
    /^FAIL +Bot [^]*^FAIL +Application .*clear Interactions Endpoint URL/m,
  );
});

test('a crash loop is made to wait, and can be stopped while it does', async () => {
  const { path, start, options, discord } = await installation();
  const { store, close } = openStore(path);
  // As thirty quick restarts leave it: one more is free.
  store.meta.set('logins-paid-at', String(Date.now() + 30 * 3 * MINUTE_MS));
  close();
  await (await start()).stop('SIGKILL');
  const bot = spawnViajero(['start'], options());
  await bot.printed(/Waiting 1\d\d s to log in/);
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(discord.gateway.identifies).toBe(1);
});

test('a token that is reset under a running bot stops it with a sentence', async () => {
  const { start, discord, server } = await installation();
  const bot = await start();
  discord.token = 'another';
  server.gateway.drop();
  expect(refusalIn(await bot.exited)).toMatch(/^Discord refused DISCORD_TOKEN/);
});

test('with no token, start opens the playground', async () => {
  const bot = spawnViajero(['start']);
  const [url] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await (await fetch(url)).text()).toContain('<title>');
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('every command has --help and --version', async () => {
  const withThoseBelow = (command) => [command, ...command.commands.flatMap(withThoseBelow)];
  const commands = withThoseBelow(program);
  expect(commands.map((command) => command.name())).toEqual(expect.arrayContaining(['start', 'forget', 'sendero']));
  for (const command of commands) expect(command.helpInformation()).toMatch(/^Usage: viajero [^]*--version/);
  const [help, version] = await Promise.all(
    ['--help', '--version'].map((flag) => runViajero(['simulate', 'sendero', flag])),
  );
  expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Usage: viajero simulate sendero /) });
  expect(version).toMatchObject({ code: 0, stdout: `${VERSION}\n` });
});
