import { final, type HostedGame, live } from '../../discord/hosted.js';
import { loadRun } from '../../play/sendero/run.js';
import { pruneRuns } from '../../play/sendero/runs.js';
import { runView } from '../../play/sendero/view.js';
import { serverSettings } from '../../play/server/settings.js';
import { summaryScreen } from '../../views/sendero/ending.js';
import { runScreen } from '../../views/sendero/run.js';
import { textOf } from '../../views/text/text.js';
import { SUMMARY } from './runs.js';

export const HOSTED_RUNS: HostedGame = {
  kind: 'run',
  countOpen: (store) => store.runs.countInProgress(),
  setAside: (store, id) => store.runs.setAside(id),
  prune: pruneRuns,
  forget({ store }, userId) {
    for (const scope of store.names.scopesOf(userId)) {
      store.runs.forget(scope, userId);
      store.bests.forget(scope, userId);
      store.dailies.forget(scope, userId);
    }
  },
  draw(store, id, message) {
    const stored = loadRun(store, id);
    const run = runView(store, stored);
    const chosen = message.private ? null : serverSettings(store, stored.scope).language;
    const text = textOf(chosen ?? message.locale ?? '');
    if (message.role === SUMMARY) return final(summaryScreen(run, text));
    return (run.status === 'playing' ? live : final)(runScreen(run, message.private, text));
  },
};
