import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../clock.js';
import { hasCode } from '../problems.js';
import { Actions, furnish } from './actions.js';
import { telling } from './errors.js';
import { listen, shutDown } from './loopback.js';
import { MovableClock } from './movable-clock.js';
import { ScriptedPlayers } from './scripted.js';
import { createSite } from './site.js';
import { serveStandIn } from './stand-in/server.js';
import { keepSaved, loadStandIn } from './state-file.js';
import { Tabs } from './tabs.js';

/** Messages kept in each channel, with their pictures. It bounds the saved file. */
const HISTORY_LIMIT = 150;

export interface PlaygroundOptions {
  readonly port: number;
  readonly movePortIfBusy: boolean;
  /** Where players, messages, pictures and live interaction tokens are kept between runs. */
  readonly statePath: string;
  readonly clock: Clock;
  /** Command lines to offer as one-click buttons. */
  readonly suggestions: readonly string[];
}

interface Pacer {
  idle(): Promise<void>;
}

export interface Playground {
  /** The page's address. */
  readonly url: string;
  /** Where a bot logs in, with `token`. */
  readonly apiUrl: string;
  readonly token: string;
  /** The bot must run on this clock, which the page can move on. */
  readonly clock: Clock;
  /** Makes a clock that is being moved on wait for the bot at each step. */
  keepPaceWith(bot: Pacer): void;
  /** Stops both servers. */
  close(): Promise<void>;
}

/** Starts a stand-in for Discord, and a web page that shows it. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { statePath } = options;
  const clock = new MovableClock(options.clock);
  const token = randomUUID();
  const { standIn, setAside } = await loadStandIn(statePath, { clock, token, historyLimit: HISTORY_LIMIT });
  clock.aheadMs = standIn.state.aheadMs;
  const tabs = new Tabs(standIn, options.suggestions);
  if (setAside) tabs.warn(telling('playground-damaged', { path: setAside }));
  keepSaved(standIn, statePath, (error) => tabs.warn(telling('playground-not-saved', { reason: String(error) })));
  furnish(standIn);
  const scripted = new ScriptedPlayers(standIn);

  let pacer: Pacer | undefined;
  const settle = async (): Promise<void> => {
    do await nextTurn(await pacer?.idle());
    while ([...standIn.state.interactions.values()].some((each) => standIn.fate(each) === 'pending'));
  };
  const actions = new Actions(standIn, scripted, (aheadMs) => clock.moveTo(aheadMs, settle));
  const { server, sockets } = createSite(tabs, actions);
  const port = await listen(server, options.port).catch((error: unknown) => {
    if (!hasCode(error, 'EADDRINUSE')) throw error;
    if (options.movePortIfBusy) return listen(server, 0);
    throw new Error(`Port ${options.port} is already in use.`, { cause: error });
  });
  const api = await serveStandIn(standIn);
  scripted.start();
  return {
    url: `http://127.0.0.1:${port}`,
    apiUrl: api.apiUrl,
    token,
    clock,
    keepPaceWith: (bot) => void (pacer = bot),
    async close() {
      scripted.stop();
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([shutDown(server), api.close()]);
    },
  };
}
