// Loaded into a bot's process with --import, to answer the benchmark's questions and to end with it.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', ({ ask }) => {
    if (ask !== 'usage') return;
    const { user, system } = process.cpuUsage();
    const { idle, active } = performance.eventLoopUtilization();
    process.send({ cpuMs: (user + system) / 1000, idle, active, rssMb: process.memoryUsage.rss() / 1e6 });
  });
  process.on('disconnect', () => process.exit(1));
}
