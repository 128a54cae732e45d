import { hardMove } from '../games/onepath/hard.js';
import { seededRandom } from '../random.js';
import { replyWith } from './reply.js';
import type { Question } from './workers.js';

replyWith(([rules, view, history, seed]: Question) => hardMove(rules, view, history, seededRandom(seed)));
