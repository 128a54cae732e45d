import { openStore } from '../../src/store/open.js';

/** What a closed database holds under the key `moves`, which these tests use to tell its versions apart. */
export function movesIn(path) {
  const { store, close } = openStore(path);
  const moves = store.meta.get('moves');
  close();
  return moves;
}
