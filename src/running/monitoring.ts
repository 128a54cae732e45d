import { once } from 'node:events';
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { SECOND_MS } from '../clock.js';
import type { Health } from '../discord/bot.js';
import { VERSION } from '../files.js';
import { shutDown } from '../playground/loopback.js';
import { OperatorError, reasonOf } from '../problems.js';

/** The bot's figures and Node's own, in Prometheus's format. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #connected = this.#gauge('connected', 'Whether every shard is connected.');
  readonly #ready = this.#gauge('ready', 'Whether people can play.');
  readonly #games = this.#gauge('open_games', 'Games that have not ended.', 'kind');
  readonly #behind = this.#gauge('messages_behind', 'Messages that wait to be brought up to date.');
  readonly #answerTime = this.#gauge('answer_seconds', 'Time to answer, over the last 1,000 answers.', 'percentile');
  readonly #backupTime = this.#gauge('last_backup_timestamp_seconds', 'When the last daily backup was made, or 0.');
  readonly #answers = this.#counter('answers_total', 'Commands and taps answered.');
  readonly #unanswered = this.#counter('answers_failed_total', 'Commands and taps whose answer Discord did not take.');
  readonly #errors = this.#counter('discord_errors_total', 'Requests to Discord that failed.', 'code');

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
    this.#gauge('info', 'The release that is running.', 'version').set({ version: VERSION }, 1);
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  text(status: Status): Promise<string> {
    const { connected, open, behind, answerMs, discordErrors } = status.health();
    this.#connected.set(Number(connected));
    this.#ready.set(Number(status.notReady().length === 0));
    for (const [kind, count] of Object.entries(open)) this.#games.set({ kind }, count);
    this.#behind.set(behind);
    this.#backupTime.set(Math.round((status.lastBackupAtMs() ?? 0) / SECOND_MS));
    if (answerMs.p50 !== null) this.#answerTime.set({ percentile: '50' }, answerMs.p50 / SECOND_MS);
    if (answerMs.p99 !== null) this.#answerTime.set({ percentile: '99' }, answerMs.p99 / SECOND_MS);
    // The bot keeps the totals, and a counter can only be added to.
    for (const counter of [this.#answers, this.#unanswered, this.#errors]) counter.reset();
    this.#answers.inc(answerMs.count);
    this.#unanswered.inc(answerMs.failed);
    for (const [code, count] of Object.entries(discordErrors)) this.#errors.inc({ code }, count);
    return this.#registry.metrics();
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `viajero_${name}`, help, labelNames, registers: [this.#registry] });
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `viajero_${name}`, help, labelNames, registers: [this.#registry] });
  }
}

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
  const metrics = new (await import('./monitoring.js')).Metrics();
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
