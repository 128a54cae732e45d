import { once } from 'node:events';
import { createServer } from 'node:http';
import { OperatorError, reasonOf } from '../operator-error.js';
import { shutDown } from '../playground/loopback.js';
import { VERSION } from './version.js';

export interface HealthServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

/** Answers 200 while every shard is connected and the figures can be read, and 503 otherwise. */
export async function serveHealth(
  host: string,
  port: number,
  read: () => { connected: boolean },
): Promise<HealthServer> {
  const report = (): [status: number, body: object] => {
    try {
      const figures = read();
      const memoryMb = Math.round(process.memoryUsage.rss() / 1e6);
      const body = { ok: figures.connected, version: VERSION, uptimeS: Math.round(process.uptime()), memoryMb };
      return [figures.connected ? 200 : 503, { ...body, ...figures }];
    } catch (error) {
      return [503, { ok: false, error: reasonOf(error) }];
    }
  };
  const server = createServer(({ method = '', url = '' }, response) => {
    const known = ['GET', 'HEAD'].includes(method) && /^\/(healthz?)?(\?|$)/.test(url);
    const [status, body] = known ? report() : [404, { error: 'Only GET /health is served.' }];
    response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(`${JSON.stringify(body)}\n`);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new OperatorError(
      `Cannot serve the health check on ${host}, port ${port} (${reasonOf(error)}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  });
  const address = server.address();
  const boundPort = typeof address === 'object' && address ? address.port : port;
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${boundPort}/health`,
    close: () => shutDown(server),
  };
}
