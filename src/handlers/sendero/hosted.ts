import { final, type HostedGame, live } from '../../discord/hosted.js';
import { loadRun } from '../../play/sendero/run.js';
import { runView } from '../../play/sendero/view.js';
import { runScreen } from '../../views/sendero/run.js';
import { textOf } from '../../views/text/text.js';

export const HOSTED_RUNS: HostedGame = {
  kind: 'run',
  countOpen: (store) => store.runs.countInProgress(),
  setAside: (store, id) => store.runs.setAside(id),
  prune: (store, endedBeforeMs, limit) => store.runs.prune(endedBeforeMs, limit),
  forget({ store }, userId) {
    for (const scope of store.names.scopesOf(userId)) {
      store.runs.forget(scope, userId);
      store.bests.forget(scope, userId);
    }
  },
  draw(store, id, { locale }) {
    const run = runView(store, loadRun(store, id));
    return (run.status === 'playing' ? live : final)(runScreen(run, textOf(locale ?? '')));
  },
};
