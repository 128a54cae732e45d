import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { SECOND_MS } from '../clock.js';
import type { Status } from './health.js';
import { VERSION } from './version.js';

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
    for (const counter of [this.#answers, this.#errors]) counter.reset();
    this.#answers.inc(answerMs.count);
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
