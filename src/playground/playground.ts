import { randomUUID } from 'node:crypto';
import type { Clock } from '../clock.js';
import { Actions, furnish } from './actions.js';
import { listen, shutDown } from './loopback.js';
import { ScriptedPlayers } from './scripted.js';
import { createSite } from './site.js';
import { serveStandIn } from './stand-in/server.js';
import { hasCode, loadStandIn, StateFile } from './state-file.js';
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

export interface Playground {
  /** The page's address. */
  readonly url: string;
  /** Where a bot logs in, with `token`. */
  readonly apiUrl: string;
  readonly token: string;
  /** Stops both servers. */
  close(): Promise<void>;
}

/** Starts a stand-in for Discord, and a web page that shows its one server. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { statePath, clock } = options;
  const token = randomUUID();
  const { standIn, setAside } = await loadStandIn(statePath, { clock, token, historyLimit: HISTORY_LIMIT });
  const tabs = new Tabs(standIn, options.suggestions);
  if (setAside) tabs.warn((say) => say.damaged(setAside));
  new StateFile(standIn, statePath, (error) => tabs.warn((say) => say.notSaved(String(error)))).follow();
  furnish(standIn);
  const scripted = new ScriptedPlayers(standIn);

  const { server, sockets } = createSite(tabs, new Actions(standIn, scripted));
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
    async close() {
      scripted.stop();
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([shutDown(server), api.close()]);
    },
  };
}
