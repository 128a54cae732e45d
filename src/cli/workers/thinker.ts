import { hardMove } from '../../games/onepath/hard.js';
import { seededRandom } from '../../random.js';
import { replyWith } from './reply.js';
import type { Question } from './workers.js';

replyWith(([view, history, seed]: Question) => hardMove(view, history, seededRandom(seed)));
