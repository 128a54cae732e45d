import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer } from 'ws';
import type { z } from 'zod';

/** Listens on loopback unless given a host, and returns the port. */
export async function listen(server: Server, port: number, host = '127.0.0.1'): Promise<number> {
  await once(server.listen(port, host), 'listening');
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

export async function shutDown(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** False for a request that another site has made a browser send, directly or by pointing its own name at loopback. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Takes this machine's WebSockets, but for those to which `refusal` gives an HTTP status. */
export function acceptSockets(
  server: Server,
  maxPayload: number,
  refusal: (request: IncomingMessage) => number | null,
): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const status = isLocal(request) ? refusal(request) : 403;
    if (status) socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`);
    else sockets.handleUpgrade(request, socket, head, (opened) => sockets.emit('connection', opened, request));
  });
  return sockets;
}

/** The request's body, or null as soon as it passes the limit. The rest is discarded as it arrives. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', reject);
  });
}

export function parseJson<Value>(schema: z.ZodType<Value>, json: string): Value | null {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
