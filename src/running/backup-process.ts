import { reasonOf } from '../problems.js';
import { backUp } from '../store/backup.js';

// A daily backup runs here, in a process of its own, so that no tap waits for it.

const [path = '', file = ''] = process.argv.slice(2);
try {
  backUp(path, file);
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
