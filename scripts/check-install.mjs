// Installs the package outside the checkout and plays both games with the installed `viajero`.
// Usage: npm run check-install [-- tarball | git]. The git URL installs what is committed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PATIENCE_MS = 120_000;
/** Any move but Back, which would undo the tap on an Abaddon for ever. */
const MOVE = /^move:(?!.*:back$)/;
const SHIPPED =
  /^(dist\/.*\.js|locales\/.*\.(ftl|md)|migrations\/.*\.sql|src\/playground\/page\/.*\.(html|css|svg)|(docs|deploy)\/.*|[^/]+)$/;

const versionAt = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;
const run = (file, args, options) => execFileSync(file, args, { encoding: 'utf8', stdio: 'pipe', ...options });

/** Each installs in the way that the manual gives, and returns the command's path. */
const INSTALLS = {
  tarball(folder, env) {
    const packed = run('npm', ['pack', '--json', '--foreground-scripts=false', '--pack-destination', folder], {
      cwd: ROOT,
    });
    const [{ filename, files, size }] = JSON.parse(packed);
    const strays = files.map(({ path }) => path).filter((path) => !SHIPPED.test(path) || path === '.env');
    assert.deepEqual(strays, [], 'The tarball holds files that it should not');
    console.log(`  packed ${files.length} files in ${Math.round(size / 1000)} kB`);
    const flags = ['--global', '--prefix', folder, '--allow-scripts=better-sqlite3'];
    run('npm', ['install', ...flags, join(folder, filename)], { cwd: folder, env });
    return join(folder, 'bin', 'viajero');
  },
  git(folder, env) {
    const allowScripts = { 'better-sqlite3': true };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts }));
    run('npm', ['install', `git+${pathToFileURL(ROOT).href}`], { cwd: folder, env });
    return join(folder, 'node_modules', '.bin', 'viajero');
  },
};

/** Offers the checkout's SQLite addon to its installer as a prebuilt one, which can save minutes of compiling. */
function lendAddon(folder) {
  const source = join(ROOT, 'node_modules', 'better-sqlite3');
  const target = `node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  const archive = join(folder, `better-sqlite3-v${versionAt(source)}-${target}.tar.gz`);
  run('tar', ['-czf', archive, '-C', source, 'build/Release/better_sqlite3.node']);
  return { ...process.env, npm_config_better_sqlite3_local_prebuilds: folder };
}

async function until(what, find) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(10)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function get(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} is not served`);
  return response;
}

/** Fetches a file of the page, and every file that it names. */
async function loadPage(url, loaded = new Set()) {
  if (loaded.has(url)) return loaded;
  loaded.add(url);
  const text = await (await get(url)).text();
  for (const [, path] of text.matchAll(/["'](\.?\/[\w-]+\.(?:js|css|svg))["']/g)) {
    await loadPage(new URL(path, url).href, loaded);
  }
  return loaded;
}

const partsOf = (part) => [part, ...[...(part.components ?? []), part.accessory].filter(Boolean).flatMap(partsOf)];

/** One player, as the page would be. */
class Tab {
  messages = new Map();
  errors = [];

  constructor(url) {
    this.url = url;
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/live`);
    this.socket.on('error', (error) => this.errors.push(error.message));
    this.socket.on('message', (data) => {
      const update = JSON.parse(data);
      if (update.kind === 'room') this.room = update.room;
      if (update.kind === 'history') this.messages = new Map(update.messages.map((each) => [each.id, each]));
      if (update.kind === 'message') this.messages.set(update.message.id, update.message);
      if (update.kind === 'gone') this.messages.delete(update.id);
      if (update.kind === 'error') this.errors.push(update.text);
    });
  }

  /** The lowest control whose id matches, with its message. */
  find(pattern) {
    const controls = [...this.messages.values()].flatMap((message) =>
      partsOf(message).flatMap((part) => (part.custom_id && !part.disabled ? { ...part, message } : [])),
    );
    return controls.findLast(({ custom_id }) => pattern.test(custom_id));
  }

  async act(action) {
    const response = await fetch(`${this.url}/action?player=${this.room.me.id}`, {
      method: 'POST',
      body: JSON.stringify(action),
    });
    const why = await response.text();
    assert(response.ok || /just changed|is gone/.test(why), why);
  }

  async run(line) {
    await this.act({ kind: 'line', channelId: this.room.channels[0].id, line });
  }

  async tap(pattern) {
    await this.use(await until(String(pattern), () => this.find(pattern)));
  }

  async use({ message, custom_id, options }) {
    await this.act({ kind: 'tap', messageId: message.id, customId: custom_id, values: options && [options[0].value] });
  }

  async playUntil(end, move) {
    await until(String(end), async () => {
      const control = this.find(move);
      if (control) await this.use(control);
      return this.find(end);
    });
  }

  /** Waits for a picture on the message with this control, and checks that it is one. */
  async seePicture(pattern) {
    const response = await until(`a picture beside ${pattern}`, async () => {
      const file = this.find(pattern)?.message.files[0];
      // An edit may replace the picture before it is fetched.
      const fetched = file && (await fetch(this.url + file.url));
      return fetched?.ok && fetched;
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    assert(bytes.length > 2000 && bytes.readUInt16BE() === 0xffd8, `${response.url} is not a JPEG`);
  }
}

async function playBothGames(tab) {
  await until('a player', () => tab.room);
  await tab.run('/sendero start');
  await tab.seePicture(/^trail:/);
  await tab.playUntil(/^again:/, /^trail:/);
  await tab.seePicture(/^again:/);
  console.log('  played El Sendero del Norte to its score');

  await tab.run('/onepath join rounds:2');
  await tab.tap(/^table-settings:/);
  await tab.tap(/^add-computer:.*hard/);
  await tab.tap(/^start:/);
  // The table waits once the player has a move, so its picture stays put.
  await tab.seePicture(MOVE);
  await tab.playUntil(/^rematch:/, MOVE);
  console.log('  played One Path Ends to its standings');
  assert.deepEqual(tab.errors, []);
}

async function tryOut(viajero, cwd) {
  const options = { cwd, env: { PATH: process.env.PATH, BEAT_MS: '0', HEALTH_PORT: '0' } };
  assert.equal(run(viajero, ['--version'], options).trim(), versionAt(ROOT));
  mkdirSync(join(cwd, 'decks'));
  writeFileSync(join(cwd, 'decks', 'Mine.csv'), run(viajero, ['deck', 'export'], options));
  const bot = spawn(viajero, ['playground', '--port', '0'], options);
  const exited = once(bot, 'close');
  let output = '';
  for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (text) => (output += text));
  try {
    const url = await until('the playground', () => {
      assert.equal(bot.exitCode, null, 'viajero stopped');
      return /open at (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
    });
    assert.match(output, /The deck Mine is on offer/);
    await get(`${/(http:\S+)\/health/.exec(output)[1]}/metrics`);
    const page = await loadPage(url);
    assert(page.has(`${url}/main.js`), 'The page names no script');
    console.log(`  loaded the page's ${page.size} files`);
    await playBothGames(new Tab(url));
    bot.kill('SIGTERM');
    assert.deepEqual(await exited, [0, null]);
    assert.doesNotMatch(output, /"level":[56]0/, 'The log holds an error');
  } catch (error) {
    bot.kill('SIGKILL');
    await exited;
    console.error(output);
    throw error;
  }
}

const ways = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS);
if (!ways.every((way) => Object.hasOwn(INSTALLS, way))) {
  console.error('Usage: npm run check-install [-- tarball | git]');
  process.exit(2);
}
for (const way of ways) {
  console.log(`Installing from ${way}`);
  const folder = mkdtempSync(join(tmpdir(), 'viajero-install-'));
  try {
    const viajero = INSTALLS[way](folder, lendAddon(folder));
    mkdirSync(join(folder, 'home'));
    await tryOut(viajero, join(folder, 'home'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
console.log('The installed viajero works.');
