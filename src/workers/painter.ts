import { paintPatch } from '../views/pictures/onepath/hand.js';
import { paint, paintEmoji } from '../views/pictures/paint.js';
import { replyWith } from './reply.js';
import type { Painted, PaintJob } from './workers.js';

replyWith((job: PaintJob): Painted => {
  if (job.kind === 'patches') return job.patches.map(paintPatch);
  return job.kind === 'emoji' ? paintEmoji(job) : paint(job);
});
