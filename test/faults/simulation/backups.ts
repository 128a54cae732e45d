import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { restoreAndErase } from '../../../src/cli/data.js';
import { reading } from '../../../src/store/backup.js';
import { listIn } from '../../../src/store/erasures.js';
import { Store } from '../../../src/store/store.js';

/** An offer names two people and goes with either, so someone who is known only by one goes too. */
function survivorsOf(bytes, forgotten) {
  const db = new Database(bytes);
  for (const id of forgotten) db.prepare('DELETE FROM offers WHERE ? IN (owner_id, user_id)').run(id);
  const held = new Store(db).erasures.everyone();
  db.close();
  return [...held].filter((id) => !forgotten.has(id));
}

/** Backups taken among the erasures. A restored one holds everyone whom it held, but for those erased since. */
export class Backups {
  #taken = [];

  constructor(sim) {
    this.sim = sim;
    this.erasures = new Store(sim.disk.db).erasures;
  }

  take() {
    this.#taken.push({ bytes: this.sim.disk.db.serialize(), held: this.erasures.everyone(), erased: new Set() });
  }

  /** A player is erased if they asked to be, and then a commit left no row of theirs. */
  committed() {
    if (this.#taken.length === 0 || this.sim.forgotten.size === 0) return;
    const count = this.sim.disk.db.prepare('SELECT count(*) FROM erasures').pluck().get();
    if (count === this.count) return;
    this.count = count;
    const held = this.erasures.everyone();
    const gone = [...this.sim.forgotten].filter((id) => !held.has(id));
    for (const { erased } of this.#taken) for (const id of gone) erased.add(id);
  }

  /** Restores one beside the evening's own database, by the operator's command and on real files. */
  checkRestore() {
    const { sim, erasures } = this;
    const backup = this.#taken.find(({ held, erased }) => [...erased].some((id) => held.has(id)));
    if (!backup) return;
    const folder = mkdtempSync(join(tmpdir(), 'viajero-'));
    try {
      const [file, databasePath] = [join(folder, 'backup.db'), join(folder, 'viajero.db')];
      writeFileSync(file, backup.bytes);
      erasures.lists.add(listIn(folder, databasePath));
      erasures.writeLists();
      restoreAndErase(file, { databasePath, beatMs: 0 });
      const restored = reading(databasePath, (db) => new Store(db).erasures.everyone());
      for (const id of backup.held) {
        if (backup.erased.has(id) && readFileSync(databasePath).includes(id)) sim.fail(`A restore brought ${id} back`);
      }
      for (const id of survivorsOf(backup.bytes, sim.forgotten))
        if (!restored.has(id)) sim.fail(`A restore lost ${id}`);
      sim.tally('restores after an erasure');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
