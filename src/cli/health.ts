import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Health } from '../discord/bot.js';
import { OperatorError, reasonOf } from '../operator-error.js';
import { shutDown } from '../playground/loopback.js';
import { VERSION } from './version.js';

/** How the bot is doing now. */
export interface Status {
  readonly health: () => Health;
  /** Why people cannot play. Empty while they can. */
  readonly notReady: () => readonly string[];
  readonly lastBackupAtMs: () => number | null;
}

export interface HealthServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

interface Page {
  readonly status: number;
  readonly contentType: string;
  readonly text: string;
}

function json(status: number, body: object): Page {
  return { status, contentType: 'application/json', text: `${JSON.stringify(body)}\n` };
}

/** Fails only for a lost connection, so that nothing restarts a bot over a fault that a restart cannot mend. */
function healthPage(status: Status): Page {
  const { open, ...figures } = status.health();
  const memoryMb = Math.round(process.memoryUsage.rss() / 1e6);
  const body = { ok: figures.connected, version: VERSION, uptimeS: Math.round(process.uptime()), memoryMb };
  const games = Object.fromEntries(Object.entries(open).map(([kind, count]) => [`${kind}s`, count]));
  return json(figures.connected ? 200 : 503, { ...body, ...figures, ...games });
}

function readyPage(status: Status): Page {
  const reasons = status.notReady();
  return json(reasons.length === 0 ? 200 : 503, { ok: reasons.length === 0, reasons });
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Serves `/health`, `/ready` and `/metrics`. */
export async function serveHealth(host: string, port: number, status: Status): Promise<HealthServer> {
  // Loaded only now, since most bots serve no metrics.
  const metrics = new (await import('./metrics.js')).Metrics();
  const pageAt = async (path: string | undefined): Promise<Page> => {
    if (path === '/' || path === '/health' || path === '/healthz') return healthPage(status);
    if (path === '/ready' || path === '/readyz') return readyPage(status);
    if (path === '/metrics') return { status: 200, contentType: metrics.contentType, text: await metrics.text(status) };
    return json(404, { error: 'Only GET /health, /ready and /metrics are served.' });
  };
  const server = createServer(({ method = '', url = '' }, response) => {
    void pageAt(['GET', 'HEAD'].includes(method) ? url.split('?')[0] : undefined)
      .catch((error: unknown) => json(503, { ok: false, error: reasonOf(error) }))
      .then((page) => {
        response.writeHead(page.status, { 'content-type': page.contentType, 'cache-control': 'no-store' });
        response.end(page.text);
      });
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new OperatorError(
      `Cannot serve the health check on ${host}, port ${port} (${reasonOf(error)}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  });
  const address = server.address();
  const boundPort = typeof address === 'object' && address ? address.port : port;
  return { url: `${originOf(host, boundPort)}/health`, close: () => shutDown(server) };
}
