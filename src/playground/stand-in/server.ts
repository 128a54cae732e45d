import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { acceptSockets, isLocal, listen, readBody, shutDown } from '../loopback.js';
import { Gateway } from './gateway.js';
import { MAX_REQUEST_BYTES, type Upload } from './message-body.js';
import { type ApiResponse, Refusal } from './refusal.js';
import type { ApiRequest, StandIn } from './stand-in.js';
import type { World } from './world.js';

export interface Call {
  readonly world: World;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: readonly Upload[];
  /** The answer's headers, which a route may add to. */
  readonly headers: Record<string, string>;
}

/** Gets the path's captures, and returns the answer's body, or undefined for 204. */
type Handler = (call: Call, ...captures: string[]) => unknown;

export interface Route {
  readonly path: RegExp;
  readonly methods: Readonly<Partial<Record<string, Handler>>>;
}

const MAX_FRAME_BYTES = 4096;

/** `close` ends the connection with no answer, which discord.js does not retry; `reset` breaks it, which it does. */
type Outcome = ApiResponse | 'close' | 'reset';

/** Stands between a request and its answer. The request takes effect if and when `proceed` is called. */
type Intercept = (request: ApiRequest, proceed: () => ApiResponse) => Outcome | Promise<Outcome>;

export interface StandInServer {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly gateway: Gateway;
  intercept: Intercept | null;
  /** While true, new gateway connections are turned away. */
  refuseGateway: boolean;
  close(): Promise<void>;
}

export async function serveStandIn(standIn: StandIn, port = 0): Promise<StandInServer> {
  const server = createServer({ keepAliveTimeout: 0 });
  const address = `127.0.0.1:${await listen(server, port)}`;
  standIn.gateway.url = `ws://${address}`;
  standIn.origin = `http://${address}`;
  const gateway = new Gateway(standIn);
  const controls: StandInServer = {
    apiUrl: `http://${address}/api`,
    gateway,
    intercept: null,
    refuseGateway: false,
    close() {
      gateway.close();
      return shutDown(server);
    },
  };

  const sockets = acceptSockets(server, MAX_FRAME_BYTES, () => (controls.refuseGateway ? 503 : null));
  sockets.on('connection', (socket, { url }) =>
    gateway.accept(socket, new URLSearchParams(url?.split('?')[1]).get('v')),
  );
  server.on('request', (request, response) => {
    answer(standIn, controls, request).then(
      (outcome) => send(response, outcome),
      (error: unknown) => send(response, { status: 500, headers: {}, body: { code: 0, message: String(error) } }),
    );
  });
  return controls;
}

async function answer(standIn: StandIn, controls: StandInServer, incoming: IncomingMessage): Promise<Outcome> {
  if (!isLocal(incoming)) return { status: 403, headers: {}, body: { code: 0, message: '403: Forbidden' } };
  const head = { method: incoming.method ?? '', path: incoming.url ?? '', headers: incoming.headers };
  const bytes = await readBody(incoming, MAX_REQUEST_BYTES);
  if (!bytes) return standIn.refuse(head, new Refusal('request-too-big'));
  const payload = await decode(bytes, incoming.headers['content-type'] ?? '').catch(() => null);
  if (!payload) return standIn.refuse(head, new Refusal('invalid-json'));
  const request = { ...head, ...payload };
  const proceed = (): ApiResponse => standIn.request(request);
  return controls.intercept ? controls.intercept(request, proceed) : proceed();
}

async function decode(bytes: Buffer, contentType: string): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  if (!contentType.startsWith('multipart/')) return bytes.length > 0 ? { body: JSON.parse(bytes.toString()) } : {};
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  const files: Upload[] = [];
  let body: unknown;
  for (const [key, value] of form) {
    if (typeof value !== 'string')
      files.push({ key, name: value.name, data: new Uint8Array(await value.arrayBuffer()) });
    else if (key === 'payload_json') body = JSON.parse(value);
  }
  return { body, files };
}

function send(response: ServerResponse, outcome: Outcome): void {
  if (outcome === 'close') response.socket?.destroy();
  else if (outcome === 'reset') response.socket?.resetAndDestroy();
  else if (outcome.body === undefined) response.writeHead(outcome.status, outcome.headers).end();
  else {
    response.writeHead(outcome.status, { 'content-type': 'application/json', ...outcome.headers });
    const { body } = outcome;
    response.end(typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body));
  }
}
