import { createServer } from 'node:http';
import { SECOND_MS } from '../clock.js';
import type { Health } from '../discord/bot.js';
import { VERSION } from '../files.js';
import { listen, shutDown } from '../playground/loopback.js';
import { OperatorError, reasonOf } from '../problems.js';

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

type Figures = Readonly<Record<string, number>>;

/** Gives a page of the bot's figures and Node's own, in Prometheus's format. */
async function metricsPage(status: Status): Promise<() => Promise<Page>> {
  // Loaded only now, since most bots serve no metrics.
  const { Counter, collectDefaultMetrics, Gauge, Registry } = await import('prom-client');
  const node = new Registry();
  collectDefaultMetrics({ register: node });
  return async () => {
    // The bot keeps the totals, so its metrics are made afresh for each reading.
    const all = Registry.merge([node]);
    const add = (name: string, help: string, values: number | Figures, label = ''): void => {
      const options = { name: `viajero_${name}`, help, labelNames: label ? [label] : [], registers: [all] };
      const metric = name.endsWith('_total') ? new Counter(options) : new Gauge(options);
      if (typeof values === 'number') metric.inc(values);
      else for (const [key, value] of Object.entries(values)) metric.inc({ [label]: key }, value);
    };
    const { connected, open, behind, answerMs, discordErrors } = status.health();
    const { p50, p99, count, failed } = answerMs;
    const percentiles: Figures = p50 === null || p99 === null ? {} : { 50: p50 / SECOND_MS, 99: p99 / SECOND_MS };
    const backupS = Math.round((status.lastBackupAtMs() ?? 0) / SECOND_MS);
    add('info', 'The release that is running.', { [VERSION]: 1 }, 'version');
    add('connected', 'Whether every shard is connected.', Number(connected));
    add('ready', 'Whether people can play.', Number(status.notReady().length === 0));
    add('open_games', 'Games that have not ended.', open, 'kind');
    add('messages_behind', 'Messages that wait to be brought up to date.', behind);
    add('answer_seconds', 'Time to answer, over the last 1,000 answers.', percentiles, 'percentile');
    add('last_backup_timestamp_seconds', 'When the last daily backup was made, or 0.', backupS);
    add('answers_total', 'Commands and taps answered.', count);
    add('answers_failed_total', 'Commands and taps whose answer Discord did not take.', failed);
    add('discord_errors_total', 'Requests to Discord that failed.', discordErrors, 'code');
    return { status: 200, contentType: all.contentType, text: await all.metrics() };
  };
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Serves `/health`, `/ready` and `/metrics`. */
export async function serveHealth(host: string, port: number, status: Status): Promise<HealthServer> {
  const metrics = await metricsPage(status);
  const pageAt = async (path: string | undefined): Promise<Page> => {
    if (path === '/' || path === '/health' || path === '/healthz') return healthPage(status);
    if (path === '/ready' || path === '/readyz') return readyPage(status);
    if (path === '/metrics') return metrics();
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
  const boundPort = await listen(server, port, host).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot serve the health check on ${host}, port ${port} (${reasonOf(error)}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  });
  return { url: `${originOf(host, boundPort)}/health`, close: () => shutDown(server) };
}
