import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { packagePath } from '../files.js';
import { type Actions, MAX_LINE } from './actions.js';
import { Impossible, type Telling, tell } from './errors.js';
import { isLocal, readBody } from './loopback.js';
import { MAX_FILE_BYTES } from './stand-in/message-body.js';
import { hasCode } from './state-file.js';
import type { Tabs } from './tabs.js';
import { type Action, actionSchema } from './wire.js';

const MAX_BODY_BYTES = 16 * 1024;

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-cache',
  'content-type': 'text/plain; charset=utf-8',
};

const FILE_HEADERS = {
  // A browser styles its own viewer when a picture is opened in a tab.
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  'cache-control': 'private, max-age=3600',
};

const ASSET_TYPES: Readonly<Record<string, string>> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

type Reply = readonly [status: number, body?: string | Uint8Array, headers?: OutgoingHttpHeaders];

/** Puts an error into the language of whoever asked. */
type Teller = (telling: Telling) => string;

const NOT_FOUND: Reply = [404, 'Not found.'];

function partsOf({ url = '' }: IncomingMessage): {
  path: string;
  query: URLSearchParams;
  playerId: string;
  language: string;
} {
  const [path = '', search] = url.split('?');
  const query = new URLSearchParams(search);
  return { path, query, playerId: query.get('player') ?? '', language: query.get('language') ?? '' };
}

/** The page's server, not yet listening. Updates go over WebSockets, as a browser allows only six event streams. */
export function createSite(tabs: Tabs, actions: Actions): { server: Server; sockets: WebSocketServer } {
  const server = createServer((request, response) => {
    const { playerId, language } = partsOf(request);
    const told = (telling: Telling): string =>
      tell(telling, actions.standIn.state.users.get(playerId)?.locale ?? language);
    void reply(actions, request, told)
      .catch(
        (error: unknown): Reply =>
          error instanceof Impossible
            ? [409, told(error.telling)]
            : [500, told((say) => say('playground-broke', { reason: String(error) }))],
      )
      .then(([status, body, headers]) => response.writeHead(status, { ...HEADERS, ...headers }).end(body));
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const { path, playerId, language } = partsOf(request);
    if (!isLocal(request) || path !== '/live') {
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      return;
    }
    sockets.handleUpgrade(request, socket, head, (tab) => {
      const close = tabs.open(playerId, language, (update) => tab.send(JSON.stringify(update)));
      tab.on('close', close).on('error', () => tab.terminate());
    });
  });
  return { server, sockets };
}

async function reply(actions: Actions, request: IncomingMessage, told: Teller): Promise<Reply> {
  if (!isLocal(request)) return [403, 'The playground answers only its own page, at 127.0.0.1 or localhost.'];
  const { path, playerId } = partsOf(request);
  if (request.method === 'POST' && path === '/action') return act(actions, request, told);
  if (request.method !== 'GET') return NOT_FOUND;
  const emoji = actions.standIn.state.emojis.get(/^\/emojis\/(\d+)$/.exec(path)?.[1] ?? '');
  if (emoji) return [200, emoji.data, { ...FILE_HEADERS, 'content-type': emoji.contentType }];
  const [, messageId, fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
  if (!messageId) return asset(path === '/' ? '/index.html' : path);
  const file = actions.visibleMessage(playerId, messageId)?.attachments.find(({ id }) => id === fileId);
  if (!file) return NOT_FOUND;
  return [200, file.data, { ...FILE_HEADERS, 'content-type': file.contentType }];
}

async function act(actions: Actions, request: IncomingMessage, told: Teller): Promise<Reply> {
  const { playerId, query } = partsOf(request);
  const name = query.get('file');
  const data = await readBody(request, name ? MAX_FILE_BYTES : MAX_BODY_BYTES);
  const tooBig: Telling = (say) =>
    name
      ? say('playground-file-too-big', { max: MAX_FILE_BYTES / 2 ** 20 })
      : say('playground-too-long', { max: MAX_LINE });
  if (!data) return [413, told(tooBig)];
  const action = parseAction(query.get('action') ?? data.toString());
  if (!action) return [400, told((say) => say('playground-unreadable'))];
  await actions.act(playerId, action, name ? { name, data } : undefined);
  return [204];
}

function parseAction(json: string): Action | null {
  try {
    return actionSchema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}

async function asset(path: string): Promise<Reply> {
  const [, name, extension = ''] = /^\/([a-z-]+\.(html|css|js|svg))$/.exec(path) ?? [];
  if (!name) return NOT_FOUND;
  try {
    const body = await readFile(packagePath(extension === 'js' ? 'dist' : '', 'src/playground/page', name));
    return [200, body, { 'content-type': `${ASSET_TYPES[extension]}; charset=utf-8` }];
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return NOT_FOUND;
    throw error;
  }
}
