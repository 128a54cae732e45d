import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type Server } from 'node:http';
import type { WebSocketServer } from 'ws';
import { packagePath } from '../files.js';
import { hasCode } from '../problems.js';
import { type Text, textOf } from '../text.js';
import { type Actions, MAX_LINE } from './actions.js';
import { Impossible } from './errors.js';
import { acceptSockets, isLocal, parseJson, readBody } from './loopback.js';
import { MAX_FILE_BYTES } from './stand-in/message-body.js';
import type { Tabs } from './tabs.js';
import { actionSchema } from './wire.js';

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

const NOT_FOUND: Reply = [404, 'Not found.'];

function addressOf({ url = '' }: IncomingMessage): [path: string, query: URLSearchParams] {
  const [path = '', search] = url.split('?');
  return [path, new URLSearchParams(search)];
}

/** The page's server, not yet listening. Updates go over WebSockets, as a browser allows only six event streams. */
export function createSite(tabs: Tabs, actions: Actions): { server: Server; sockets: WebSocketServer } {
  const server = createServer((request, response) => {
    const [, query] = addressOf(request);
    const locale = actions.standIn.state.users.get(query.get('player') ?? '')?.locale ?? query.get('language') ?? '';
    const failure = (error: unknown): Reply =>
      error instanceof Impossible
        ? [409, error.tell(locale)]
        : [500, textOf(locale)('playground-broke', { reason: String(error) })];
    void reply(actions, request, locale)
      .catch(failure)
      .then(([status, body, headers]) => response.writeHead(status, { ...HEADERS, ...headers }).end(body));
  });
  const sockets = acceptSockets(server, MAX_BODY_BYTES, (request) => (addressOf(request)[0] === '/live' ? null : 403));
  sockets.on('connection', (tab, request) => {
    const { player = '', language = '' } = Object.fromEntries(addressOf(request)[1]);
    const close = tabs.open(player, language, (update) => tab.send(JSON.stringify(update)));
    tab.on('close', close).on('error', () => tab.terminate());
  });
  return { server, sockets };
}

async function reply(actions: Actions, request: IncomingMessage, locale: string): Promise<Reply> {
  if (!isLocal(request)) return [403, 'The playground answers only its own page, at 127.0.0.1 or localhost.'];
  const [path, query] = addressOf(request);
  if (request.method === 'POST' && path === '/action') return act(actions, request, textOf(locale));
  if (request.method !== 'GET') return NOT_FOUND;
  const emoji = actions.standIn.state.emojis.get(/^\/emojis\/(\d+)$/.exec(path)?.[1] ?? '');
  if (emoji) return [200, emoji.data, { ...FILE_HEADERS, 'content-type': emoji.contentType }];
  const [, messageId, fileId] = /^\/files\/(\d+)\/(\d+)$/.exec(path) ?? [];
  if (!messageId) return asset(path === '/' ? '/index.html' : path);
  const file = actions
    .visibleMessage(query.get('player') ?? '', messageId)
    ?.attachments.find(({ id }) => id === fileId);
  if (!file) return NOT_FOUND;
  return [200, file.data, { ...FILE_HEADERS, 'content-type': file.contentType }];
}

async function act(actions: Actions, request: IncomingMessage, text: Text): Promise<Reply> {
  const { player = '', file: name, action: inQuery } = Object.fromEntries(addressOf(request)[1]);
  const data = await readBody(request, name ? MAX_FILE_BYTES : MAX_BODY_BYTES);
  if (!data && name) return [413, text('playground-file-too-big', { max: MAX_FILE_BYTES / 2 ** 20 })];
  if (!data) return [413, text('playground-too-long', { max: MAX_LINE })];
  const action = parseJson(actionSchema, inQuery ?? data.toString());
  if (!action) return [400, text('playground-unreadable')];
  await actions.act(player, action, name ? { name, data } : undefined);
  return [204];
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
