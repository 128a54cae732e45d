import { reasonOf } from '../problems.js';
import { backUp, rebuild } from '../store/backup.js';

// Work on the whole database runs here, in a process of its own: a backup to a file or, with none named, a rebuild.

const [path = '', file] = process.argv.slice(2);
try {
  if (file) backUp(path, file);
  else rebuild(path);
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
