import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreAndErase } from '../../../src/cli/data.js';
import { reading } from '../../../src/store/backup.js';
import { listIn } from '../../../src/store/erasures.js';
import { Store } from '../../../src/store/store.js';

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
        if (!sim.forgotten.has(id) && !restored.has(id)) sim.fail(`A restore lost ${id}`);
      }
      sim.tally('restores after an erasure');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
