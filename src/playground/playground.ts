import { randomUUID } from 'node:crypto';
import type { Clock } from '../clock.js';
import { Chat } from './chat.js';
import { listen, shutDown } from './loopback.js';
import { createSite } from './site.js';
import { serveStandIn } from './stand-in/server.js';
import { Autosave, hasCode, loadStandIn } from './state-file.js';

/** Messages kept, with their pictures. It bounds the saved file. */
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
  /** Stops both servers and saves. */
  close(): Promise<void>;
}

/** Starts a stand-in for Discord, and a web page that shows one of its channels. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { statePath, clock } = options;
  const token = randomUUID();
  const { standIn, setAside } = await loadStandIn(statePath, { clock, token, historyLimit: HISTORY_LIMIT });
  const chat = new Chat(standIn, options.suggestions);
  if (setAside) chat.warn(`The saved channel was damaged, so this one starts afresh. The old file is ${setAside}.`);
  const autosave = new Autosave(standIn, statePath, (error) =>
    chat.warn(`The channel was not saved. ${String(error)}`),
  );
  chat.events.on('change', autosave.changed);

  const { server, sockets } = createSite(chat);
  const port = await listen(server, options.port).catch((error: unknown) => {
    if (!hasCode(error, 'EADDRINUSE')) throw error;
    if (options.movePortIfBusy) return listen(server, 0);
    throw new Error(`Port ${options.port} is already in use.`, { cause: error });
  });
  const api = await serveStandIn(standIn);
  return {
    url: `http://127.0.0.1:${port}`,
    apiUrl: api.apiUrl,
    token,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([shutDown(server), api.close()]);
      await autosave.flush();
    },
  };
}
