import { getPriority, setPriority } from 'node:os';
import { paint } from '../../views/pictures/paint.js';
import { replyWith } from './reply.js';

const NICENESS = 5;

// Lets taps have a core before pictures do. Elsewhere than on Linux this would slow the whole process.
if (process.platform === 'linux') {
  try {
    setPriority(Math.max(NICENESS, getPriority()));
  } catch {
    // A sandbox may forbid it, which costs only a little speed.
  }
}

replyWith(paint);
