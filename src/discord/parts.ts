import type { Logger } from 'pino';
import type { Clock } from '../clock.js';
import { Changes } from '../play/changes.js';
import { Timekeeper } from '../play/timekeeper.js';
import { Problems } from '../problems.js';
import type { Store } from '../store/store.js';
import type { Handler, HostedGame } from './hosted.js';
import { Backlog } from './incoming/backlog.js';
import type { Command } from './incoming/command.js';
import { Guards } from './incoming/guards.js';
import { PrivateThreads } from './incoming/private-threads.js';
import { Probes } from './incoming/probes.js';
import { Router } from './incoming/router.js';
import { Watcher } from './incoming/watcher.js';
import { Access } from './outgoing/access.js';
import { Answers } from './outgoing/answers.js';
import { Budget } from './outgoing/budget.js';
import { CatchUp } from './outgoing/catch-up.js';
import { Ids } from './outgoing/components.js';
import { Exchanges } from './outgoing/exchanges.js';
import type { Http } from './outgoing/http.js';
import { Outbox } from './outgoing/outbox.js';
import { Payloads } from './outgoing/payload.js';
import { type Paint, PictureCache } from './outgoing/picture-cache.js';
import { Requests } from './outgoing/requests.js';
import { Responder } from './outgoing/responder.js';

/** What the bot is given. */
export interface BotParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly http: Http;
  readonly commands: readonly Command[];
  readonly buttons: Readonly<Record<string, Handler>>;
  readonly games: readonly HostedGame[];
  readonly beatMs: number;
  readonly newSeed: () => string;
  readonly paint: Paint;
}

/** What it makes from that. */
export interface Assembly {
  readonly ids: Ids;
  readonly problems: Problems;
  readonly changes: Changes;
  readonly timekeeper: Timekeeper;
  readonly requests: Requests;
  readonly budget: Budget;
  readonly answers: Answers;
  readonly outbox: Outbox;
  readonly catchUp: CatchUp;
  readonly guards: Guards;
  readonly privateThreads: PrivateThreads;
  readonly responder: Responder;
  readonly router: Router;
  readonly backlog: Backlog;
  readonly probes: Probes;
  readonly watcher: Watcher;
}

/** Each part knows only those made before it. */
export function assemble(given: BotParts): Assembly {
  const { store, clock, logger, games } = given;
  const ids = new Ids();
  const problems = new Problems(clock, logger);
  const changes = new Changes({ ...given, problems });
  const change = changes.run;
  const timekeeper = new Timekeeper({ store, clock, logger, games, gaps: changes.gaps, change });

  const requests = new Requests(given.http, clock, logger, problems);
  const budget = new Budget(clock);
  const access = new Access();
  const payloads = new Payloads(ids, new PictureCache(given.paint, clock, given.newSeed()));
  const answers = new Answers(requests, payloads, clock, problems);
  const exchanges = new Exchanges({ clock, ids, requests, answers, payloads, access });
  const outbox = new Outbox({ ...given, problems, change, budget, access, payloads, exchanges });
  const catchUp = new CatchUp(store, clock, budget, outbox);

  const guards = new Guards(clock, given.beatMs);
  const responder = new Responder({ store, change, answers, outbox, guards });
  const privateThreads = new PrivateThreads();
  const router = new Router({ ...given, guards, privateThreads, change });
  const backlog = new Backlog(change, clock, logger);
  const probes = new Probes(requests, budget, access, clock);
  const watcher = new Watcher({ store, clock, games, access, outbox, backlog, probes });
  return {
    ids,
    problems,
    changes,
    timekeeper,
    requests,
    budget,
    answers,
    outbox,
    catchUp,
    guards,
    privateThreads,
    responder,
    router,
    backlog,
    probes,
    watcher,
  };
}
